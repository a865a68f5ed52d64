// `__lab` for an unwatched run: it counts the program's work, and stops it at its limits.

import type { CallCount, End, Ending, Job } from "../protocol";
import { MOST_MEMORY, MOST_SILENCE } from "../sandbox/limits";
import type { Scopes } from "./scopes";

/** How much longer a program runs once its work is spent, to show which loop is still turning. */
const LAST_TICKS = 5000;
/** How much work passes between two looks at the real clock. */
const STRETCH = 1024;
/** A run may take this long, and so much more for each unit of work: a hundred times the usual. */
const [GRACE_MS, MS_FOR_WORK] = [5000, 0.005];
/** So many items of a list, copied or searched, are a unit of work. That bounds its memory too. */
const ITEMS_IN_WORK = 4;
/** The same for the characters of a text that `+` makes. */
const CHARACTERS_IN_WORK = 32;

/** Thrown to end a run. If the program catches it, its next loop or call throws it again. */
const HALT = Object.freeze({});

export const UNBOUND = Symbol();

const realNow = performance.now.bind(performance);

export interface Frame {
  /** The line of the call. */
  line: number;
  depth: number;
  /** What it returns, or UNBOUND if it throws. Only a watched run sets it. */
  value: unknown;
}

export class Meter {
  line = 0;
  work = 0;
  ending: Ending | undefined;
  /** The last error that a function let out, and the line that threw it. */
  thrown: { error: unknown; line: number } | undefined;
  /** Each slot's latest value. Those of the top level are kept, as an answer may be left in one. */
  readonly held: unknown[];
  protected readonly frames: Frame[] = [];
  private readonly counts: number[];
  private nextCheck = 0;
  private lastTicks = 0;
  private outermost = { depth: Infinity, line: 0 };
  private readonly began = realNow();
  private lastHeard = -Infinity;

  constructor(
    protected readonly job: Job,
    protected readonly scopes: Scopes,
    private readonly allow: (seconds: number) => void,
  ) {
    this.held = scopes.slots.map(() => UNBOUND);
    this.counts = scopes.all.map(() => 0);
  }

  halt(kind: End, message = "", line = this.line): never {
    this.ending ??= { kind, line: line || null, message };
    this.nextCheck = 0;
    throw HALT;
  }

  calls(): CallCount[] {
    const counted = this.scopes.all.map(({ shown }, index) => ({
      name: shown,
      count: this.counts[index] ?? 0,
    }));
    return counted.filter(({ name, count }) => name && count > 0);
  }

  /** A call, as brackets could join it to the line before. */
  sizePlus(offset: number): number {
    return this.job.size + offset;
  }

  tick(line: number): void {
    if (++this.work >= this.nextCheck) this.check(line);
  }

  /** Counts the work of going through a collection, or of making one of this length. */
  bulk<T>(value: T): T {
    const length = lengthOf(value);
    if (length > MOST_MEMORY / 8) this.halt("memory");
    if (length > 4 * ITEMS_IN_WORK) this.spend(Math.floor(length / ITEMS_IN_WORK));
    return value;
  }

  sum<T>(value: T): T {
    if (typeof value === "string") this.spend(Math.floor(value.length / CHARACTERS_IN_WORK));
    return value;
  }

  /** Counts work that the program has done by other means than a loop or a call. */
  spend(work: number): void {
    this.work += work;
    if (this.work >= this.nextCheck) this.check(this.line);
  }

  bind(slot: number, value: unknown): void {
    this.held[slot] = value;
  }

  poll<T>(_line: number, result: T): T {
    return result;
  }

  enter(index: number, _given?: unknown[]): Frame {
    this.counts[index] = (this.counts[index] ?? 0) + 1;
    const frame = { line: this.line, depth: this.frames.length, value: undefined };
    this.frames.push(frame);
    return frame;
  }

  threw(error: unknown, frame: Frame): unknown {
    frame.value = UNBOUND;
    if (!this.thrown || this.thrown.error !== error) this.thrown = { error, line: this.line };
    return error;
  }

  /** A generator that was never finished may still lie above this frame, and ends with it. */
  leave(frame: Frame): void {
    while (this.frames[frame.depth] === frame) this.endInnermost();
    this.line = frame.line;
  }

  protected endInnermost(): void {
    this.frames.pop();
  }

  private check(line: number): void {
    if (this.ending) throw HALT;
    const { mostWork, watch } = this.job;
    if (this.work > mostWork) {
      this.windDown(line);
      return;
    }
    this.nextCheck = Math.min(this.work + STRETCH, mostWork + 1);
    const elapsed = realNow() - this.began;
    // Watching takes time that is no work of the program's, and has its own limit.
    if (!watch && elapsed > GRACE_MS + this.work * MS_FOR_WORK) this.halt("timeout", "", line);
    if (elapsed - this.lastHeard > 1000) {
      this.lastHeard = elapsed;
      this.allow(MOST_SILENCE);
    }
  }

  private windDown(line: number): void {
    const depth = this.frames.length;
    if ((depth - this.outermost.depth || line - this.outermost.line) < 0) {
      this.outermost = { depth, line };
    }
    if (++this.lastTicks > LAST_TICKS || this.work > 1.1 * this.job.mostWork + LAST_TICKS) {
      this.halt("work", "", this.outermost.line);
    }
  }
}

/** Reads no getter of the program's. `{ length: n }` counts, as `Array.from` takes it. */
function lengthOf(value: unknown): number {
  if (Array.isArray(value) || typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 0;
  if (value instanceof Set || value instanceof Map) return value.size;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return value.byteLength / 8;
  return Number(Object.getOwnPropertyDescriptor(value, "length")?.value) || 0;
}
