// Answers the lab's questions, for a runner that can outline a program and run it.

import type { Job, Outcome, Outline, Question, Splice } from "../protocol";

type Eventually<T> = T | Promise<T>;

/** Takes a `Question` as JSON, and gives the reply as JSON. */
export type Answer = (question: string) => Eventually<string>;

export interface Runner {
  /** A program that cannot be run at all has only an `ending`. */
  outline(source: string): Eventually<Partial<Outline>>;
  run(source: string, job: Job): Eventually<Partial<Outcome>>;
  /** For a runner that has a quicker way than to outline and run each copy. */
  runCopies?(source: string, job: Job, copies: Splice[][]): Eventually<Partial<Outcome>[]>;
}

export function answerWith(runner: Runner): Answer {
  const reply = ({ source, job, copies }: Question): Eventually<object> => {
    if (!job) return runner.outline(source);
    if (!copies) return runner.run(source, job);
    return runner.runCopies?.(source, job, copies) ?? runEach(runner, source, job, copies);
  };
  return async (question) => JSON.stringify(await reply(JSON.parse(question)));
}

export async function runEach(
  runner: Runner,
  source: string,
  job: Job,
  copies: Splice[][],
): Promise<Partial<Outcome>[]> {
  const original = await runner.outline(source);
  const outcomes = [];
  for (const splices of copies) {
    const copy = edited(source, splices);
    const outline = await runner.outline(copy.text);
    if (outline.ending) outcomes.push({ ending: outline.ending });
    else outcomes.push(await runner.run(copy.text, jobFor(job, original, outline, copy.lineOf)));
  }
  return outcomes;
}

/** A copy's text, and the line in it to which each line of the source has moved. */
export function edited(
  source: string,
  splices: Splice[],
): { text: string; lineOf(line: number): number } {
  const bytes = new TextEncoder().encode(source);
  const part = (start: number, end?: number): string =>
    new TextDecoder().decode(bytes.subarray(start, end));
  const breaksIn = (text: string): number => text.split("\n").length - 1;
  const shifts: [from: number, by: number][] = [];
  let [text, done] = ["", 0];
  for (const splice of [...splices].sort((a, b) => a.start - b.start)) {
    text += part(done, splice.start) + splice.text;
    done = splice.end;
    // The line on which a splice ends moves only if the splice leaves all its code alone.
    const before = part(0, splice.end);
    const from = breaksIn(before) + (/(^|\n)[ \t]*$/.test(before) ? 1 : 2);
    shifts.push([from, breaksIn(splice.text) - breaksIn(part(splice.start, splice.end))]);
  }
  return {
    text: text + part(done),
    lineOf: (line) => shifts.reduce((moved, [from, by]) => moved + (line >= from ? by : 0), line),
  };
}

/** The same job in terms of a copy's outline. A number that the edit has taken away is left out. */
function jobFor(
  job: Job,
  { numbers: oldNumbers = [], functions: oldFunctions = [] }: Partial<Outline>,
  { numbers = [], functions = [] }: Partial<Outline>,
  lineOf: (line: number) => number,
): Job {
  const placesOf = (all: Outline["numbers"], value: number, line: number): number[] =>
    all.flatMap((each, place) => (each.value === value && each.line === line ? place : []));
  const moved = job.numbers.flatMap(([index, offset]): Job["numbers"] => {
    const { value = 0, line = 0 } = oldNumbers[index] ?? {};
    const among = placesOf(oldNumbers, value, line).indexOf(index);
    const place = placesOf(numbers, value, lineOf(line))[among];
    return place === undefined ? [] : [[place, offset]];
  });
  const called = job.call && oldFunctions[job.call.function];
  const place = functions.findIndex((f) => f.name === called?.name && f.class === called.class);
  return { ...job, numbers: moved, call: job.call && { ...job.call, function: place } };
}
