// What the library needs from whoever runs a program, and what it keeps for the length of a run.

/** How a run can end, other than by finishing or by an exception. */
export type Stop = "finished" | "input" | "unsupported" | "syntax";

export interface Host {
  input: string;
  write(text: string): void;
  /** A number from 0 up to 1. Each draw, even from a seeded `Random`, calls it. */
  random(): number;
  /** The time, in milliseconds. */
  now(): number;
  sleep(milliseconds: number): void;
  /** The line that is running. */
  line(): number;
  /** Ends the run by throwing what no program can catch. */
  stop(why: Stop, message?: string, line?: number): never;
  /** Throws that again, if the run has been ended. */
  goOn(): void;
}

export class Run {
  /** How much of the input has been read. */
  position = 0;
  /** Whether it was told that its input had ended, where a person would have typed more. */
  isStarved = false;
  /** The strings that were made as it ran, if it compares any by `==`. */
  readonly computed = new Set<string>();
  /** Whatever stands for a class that is being or has been initialised, by its name. */
  readonly initialisers = new Map<string, () => void>();
  identities = 0;

  constructor(readonly host: Host) {}
}

export let run: Run;

export function begin(host: Host): Run {
  run = new Run(host);
  return run;
}

/** Ends the run, as what it does next cannot be done here just as Java would. */
export function unsupported(what = "", line?: number): never {
  return run.host.stop("unsupported", what, line);
}
