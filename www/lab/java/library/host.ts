// What the library needs from whoever runs a program, and what it keeps for the length of a run.

/** How a run can end, other than by finishing or by an exception. */
export type Stop = "finished" | "input" | "unsupported" | "syntax";

export interface Host {
  /** The next line of the input, without its end. */
  readLine(): string | undefined;
  write(text: string): void;
  writeError(text: string): void;
  /** A number from 0 up to 1. Each draw, even from a seeded `Random`, calls it. */
  random(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Milliseconds since some other moment, with fractions. */
  clock(): number;
  sleep(milliseconds: number): void;
  /** Counts the work of making a copy of these items. */
  copied<T>(items: T[]): T[];
  /** The line that is running. */
  line(): number;
  /** Ends the run by throwing what no program can catch. */
  stop(why: Stop, message?: string, line?: number): never;
  /** Throws that again, if the run has been ended. */
  goOn(): void;
}

class Run {
  /** What has been typed, but not yet read. */
  unread = "";
  /** The array that `main` was given. */
  words: unknown;
  /** Whether it came to the end of its input or of those words, where a person would give more. */
  isStarved = false;
  /** The strings that were made as it ran, if it compares any by `==`. */
  readonly computed = new Set<string>();
  /** What sets each of its classes' static fields, by the class's name. */
  readonly initialisers = new Map<string, () => void>();
  identities = 0;

  constructor(readonly host: Host) {}
}

export let run: Run;

export function begin(host: Host): void {
  run = new Run(host);
}

/** Ends the run, as what it does next cannot be done here just as Java would. */
export function unsupported(what = "", line?: number): never {
  return run.host.stop("unsupported", what, line);
}
