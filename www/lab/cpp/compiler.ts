// From a learner's text to a module that can be run. Clang is slow, so whatever it gives is kept.

import type { Ending, Job } from "../protocol";
import {
  compileCommand,
  type Dialect,
  linkCommand,
  PRELUDE,
  parseCommand,
  SOURCE,
} from "./commands";
import { endingOf, errorsIn } from "./diagnostics";
import { canCall } from "./driver";
import { instrument, type Rewriting } from "./instrument";
import { firstDraft, mended, withoutHeader } from "./mend";
import type { Numeral } from "./numbers";
import { HOOKS, type Plan } from "./plan";
import { Program } from "./program";
import type { Toolchain, ToolResult } from "./toolchain";
import { readTree } from "./tree";

export interface Built {
  module: WebAssembly.Module;
  /** The text that was compiled, to which clang's own checks point. */
  code: string;
  plan: Plan;
}

/** Gives a toolchain that has the dialect's library. */
export type Tools = (dialect: Dialect) => Promise<Toolchain>;

const MOST_DRAFTS = 6;
/** How many programs, and how many modules, are kept. */
const MOST_KEPT = 32;

export class Compiler {
  private readonly programs = new Map<string, Program | Ending>();
  private readonly modules = new Map<string, WebAssembly.Module | Ending>();

  constructor(
    private readonly tools: Tools,
    private readonly dialect: Dialect,
  ) {}

  parse(source: string): Promise<Program | Ending> {
    return remembered(this.programs, source, async () => {
      const parsed = await this.parseAs(this.dialect, source);
      if (parsed instanceof Program || !this.mayBeCpp(parsed)) return parsed;
      const other = await this.parseAs("cpp", source);
      const isFurther = other instanceof Program || (other.line ?? 0) > (parsed.line ?? 0);
      return isFurther ? other : parsed;
    });
  }

  /** Only a size that the compiler must know, as it must an array's length, needs a new module. */
  async build(program: Program, job: Job): Promise<Built | Ending> {
    const { call } = job;
    const definition = call ? program.definitions[call.function] : undefined;
    if (call && !(definition && canCall(definition, call))) {
      return { kind: "unsupported", message: `${definition?.node.name}(…)` };
    }
    const values = new Map<Numeral, number>();
    for (const [index, offset] of job.numbers) {
      const numeral = program.numerals[index];
      const value = job.size + offset;
      if (numeral && numeral.value !== value) values.set(numeral, value);
    }
    const entry = call && definition ? { ...definition, call } : undefined;
    const thorough = await this.buildAs(program, { values, entry, isThorough: true });
    // If the hooks cannot go into this text, a verdict may still be had.
    return "kind" in thorough && thorough.kind === "unsupported"
      ? this.buildAs(program, { values, entry, isThorough: false })
      : thorough;
  }

  /** Much that looks like C is only ever given to g++. An edited copy is as its source was. */
  private mayBeCpp({ kind, message = "" }: Ending): boolean {
    const isC = (each: Program | Ending): boolean =>
      each instanceof Program && each.dialect === "c";
    if (this.dialect === "cpp" || [...this.programs.values()].some(isC)) return false;
    return kind !== "module" && !/^expected ('}'|';' after (expression|return))/.test(message);
  }

  private async parseAs(dialect: Dialect, source: string): Promise<Program | Ending> {
    let draft = firstDraft(source, dialect);
    for (let drafts = 1; ; drafts++) {
      const files = { [SOURCE]: draft.text.whole, [PRELUDE]: draft.prelude };
      const { succeeded, output, errors } = await this.run(dialect, parseCommand(dialect), files);
      if (succeeded) {
        const program = new Program(draft, readTree(output, draft.text));
        return program.obstacle ?? program;
      }
      const diagnostics = errorsIn(errors);
      const ending = endingOf(diagnostics);
      const next =
        ending.kind === "module" ? withoutHeader(draft, ending) : mended(draft, diagnostics);
      if (!next || drafts === MOST_DRAFTS) return draft.lacking ?? ending;
      draft = next;
    }
  }

  private async buildAs(program: Program, rewriting: Rewriting): Promise<Built | Ending> {
    const { dialect, prelude } = program;
    const { code, plan } = instrument(program, rewriting);
    const module = await remembered(this.modules, dialect + prelude + code, async () => {
      const compiled = await this.run(dialect, compileCommand(dialect), {
        [SOURCE]: code,
        [PRELUDE]: HOOKS + prelude,
      });
      if (!compiled.succeeded) {
        // Clang accepted the text as it was written, so the fault is in what was done to it.
        const [error] = errorsIn(compiled.errors);
        return {
          kind: "unsupported",
          line: error?.line || null,
          message: error?.message,
        } satisfies Ending;
      }
      const { succeeded, errors, made } = await this.run(dialect, linkCommand(dialect), {
        [SOURCE]: compiled.made,
      });
      const message = /(?:undefined symbol|signature mismatch): (.*)/.exec(errors)?.[1];
      if (succeeded && !message) return WebAssembly.compile(made);
      return { kind: "unsupported", message: message ?? errors } satisfies Ending;
    });
    return module instanceof WebAssembly.Module ? { module, code, plan } : module;
  }

  private async run(
    dialect: Dialect,
    command: string[],
    files: Record<string, string | Uint8Array>,
  ): Promise<ToolResult> {
    const toolchain = await this.tools(dialect);
    const encoder = new TextEncoder();
    const encoded = Object.entries(files).map(
      ([name, contents]) =>
        [name, typeof contents === "string" ? encoder.encode(contents) : contents] as const,
    );
    return toolchain.run(command, encoded);
  }
}

/** The least recently used is the first to go. */
async function remembered<T>(
  kept: Map<string, T>,
  key: string,
  make: () => Promise<T>,
): Promise<T> {
  const value = kept.get(key) ?? (await make());
  kept.delete(key);
  kept.set(key, value);
  const [oldest = ""] = kept.keys();
  if (kept.size > MOST_KEPT) kept.delete(oldest);
  return value;
}
