// What another language brings when it is translated to JavaScript and run here.

import type { Ending } from "../protocol";
import type { Meter } from "./meter";
import type { Surroundings } from "./surroundings";

export interface Dialect {
  /** For each line of the script, the source's. Line 0 is plumbing: it has no steps or calls. */
  lines?: number[];
  /** A variable's or a function's name in the source, or nothing to hide it. */
  nameOf(name: string): string | undefined;
  /** A value as an array, a set, a map or a plain object. It is asked of each item in turn. */
  plain(value: unknown): unknown;
  /** A value on one line, as the language writes it. It must run none of the program's code. */
  textOf(value: unknown): string;
  /** Whether a call of this name may change a collection. */
  mutates(callee: string): boolean;
  /** Whether a call of this name stands for `list[index] = value`. */
  writes(callee: string): boolean;
  globals(surroundings: Surroundings): Record<string, unknown>;
  /** Takes over from the job's call, with what the script returned. */
  start?(result: unknown, meter: Meter): Started | Promise<Started>;
  /** The ending for an error that the program let out at this line. */
  endingOf(error: unknown, line: number | null): Ending;
}

/** What running a program gave, besides its output. */
export interface Started {
  returned?: unknown;
  /** Values in which an answer may have been left, besides the script's own globals. */
  kept?: [name: string, value: unknown][];
  /** Makes the call once more, if the job asks for that. */
  again?(): unknown;
}
