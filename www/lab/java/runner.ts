// Runs a translated program on the JavaScript runner, in Java's terms.

import type { Started } from "../javascript/dialect";
import { run as runScript } from "../javascript/run";
import type { Surroundings } from "../javascript/surroundings";
import { parseProgram } from "../javascript/syntax";
import type { Ending, Job, Outcome } from "../protocol";
import type { Runner } from "../sandbox/answer";
import { library } from "./library";
import { isFullStack } from "./library/classes";
import { begin, type Host, run } from "./library/host";
import { array, Throwable } from "./library/objects";
import type { Problem } from "./parse";
import { nameOf, plain, textOf } from "./showing";
import type { Translation, Translator } from "./translator";

/** What a translated program returns. Given the command line, it prepares the call to make. */
type Start = (words: string[]) => [method: () => unknown, object: unknown, given: unknown[]];

/** The methods of the library that change a collection, an array or a `StringBuilder`. */
const MUTATORS =
  /^(add|append|arraycopy|clear|compute|delete|fill|flip|getAnd|increment|insert|merge|poll|pop|push|put|remove|replace|retain|reverse|set|shuffle|sort|swap)[A-Za-z]*$/;

/** Engines look names up quickly in a large object only if it is a prototype. */
const GLOBALS = { $: Object.create(library) };

export function javaRunner(translator: Translator, allow: (seconds: number) => void): Runner {
  return {
    outline(source) {
      const reply = translator.outline(source);
      return "done" in reply ? reply.done : { ending: named(refusal(reply.problem), source) };
    },
    async run(source, job) {
      const numbers = job.numbers.map(([place, offset]) => [place, job.size + offset] as const);
      const reply = translator.translate(source, { numbers, call: job.call });
      const outcome =
        "done" in reply
          ? await runTranslation(reply.done, job, allow)
          : { ending: refusal(reply.problem) };
      return { ...outcome, ending: named(outcome.ending, source) };
    },
  };
}

function refusal({ kind, line, message }: Problem): Ending {
  return { kind: kind === "mistake" ? "syntax" : "unsupported", line, message };
}

/** What is unsupported and has no name is shown by its line. */
function named(ending: Ending, source: string): Ending {
  if (ending.kind !== "unsupported" || ending.message) return ending;
  const line = source.split("\n")[(ending.line ?? 0) - 1];
  return { ...ending, message: line?.trim().toWellFormed() ?? "Java" };
}

async function runTranslation(
  translation: Translation,
  job: Job,
  allow: (seconds: number) => void,
): Promise<Partial<Outcome> & { ending: Ending }> {
  const lines = [0, ...translation.lines];
  try {
    parseProgram(translation.code, lines);
  } catch (error) {
    const line = lines[(error as { loc?: { line: number } }).loc?.line ?? 0];
    return { ending: { kind: "unsupported", line } };
  }
  const started: Started = {};
  const outcome = await runScript(
    translation.code,
    { ...job, numbers: [] },
    {
      ...{ allow, lines, nameOf, plain, textOf, endingOf },
      mutates: (callee) => MUTATORS.test(callee),
      writes: (callee) => callee === "store",
      globals(surroundings) {
        begin(hostIn(surroundings));
        return GLOBALS;
      },
      start: (start) => (start ? call(start as Start, job, started) : started),
    },
  );
  // What follows the end of the input would not have happened with a person at the keyboard.
  const isStarved = run.isStarved && /^(exception|work|stack)$/.test(outcome.ending.kind);
  return isStarved ? { ...outcome, ending: { kind: "input", line: outcome.ending.line } } : outcome;
}

function call(start: Start, job: Job, started: Started): Started {
  const once = (kept: NonNullable<Started["kept"]>): unknown => {
    const words = array("[Ljava.lang.String;", job.arguments.map(library.computed));
    run.words = words;
    const [method, object, given] = start(words);
    // What a call is given may be where it leaves its answer.
    if (job.call)
      for (const [place, each] of given.entries()) kept.push([`argument ${place}`, each]);
    kept.push(["this", object]);
    return Reflect.apply(method, object, given);
  };
  started.kept = [];
  started.again = () => once([]);
  started.returned = once(started.kept);
  return started;
}

function hostIn(surroundings: Surroundings): Host {
  const { meter } = surroundings;
  return {
    readLine: () => surroundings.readLine(),
    write: (text) => surroundings.write(text),
    writeError: (text) => surroundings.writeError(text),
    random: () => surroundings.random(),
    date: () => surroundings.readDate(),
    clock: () => surroundings.readClock() + surroundings.job.seed,
    sleep: (milliseconds) => surroundings.wait(milliseconds),
    copied: (items) => meter.bulk(items),
    line: () => meter.line,
    stop: (why, message, line) => meter.halt(why, message, line),
    goOn: () => meter.spend(0),
  };
}

/** An error of JavaScript's own is a gap in the translation, and never the program's fault. */
function endingOf(error: unknown, line: number | null): Ending {
  if (error instanceof Throwable) {
    const message = [error.$class, error.$message ?? []].flat().join(": ").toWellFormed();
    return { kind: "exception", line: error.$line || line, message };
  }
  if (isFullStack(error)) return { kind: "stack", line, message: "java.lang.StackOverflowError" };
  return { kind: "unsupported", line };
}
