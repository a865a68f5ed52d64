// `__lab`: counts a program's work, and notes each call and each change to the watched variables.

import { AT, BIND, CALL, CHANGE, type Job, RETURN } from "../protocol";
import type { Scopes } from "./scopes";
import type { Surroundings } from "./surroundings";
import { encoder, members } from "./values";

const NO_VALUE = -1;
const UNBOUND = Symbol();

/** How much longer a program runs once its work is spent, to show which loop is still turning. */
const LAST_TICKS = 5000;

/** A longer collection than this is no board, and is left out of a call's label. */
const MOST_LISTED = 32;

interface Frame {
  /** The line of the call. */
  line: number;
  depth: number;
  saved: [slot: number, value: unknown][];
}

/** It holds each variable's latest value, and puts back the caller's when a call ends. */
export class Tracer {
  line = 0;
  work = 0;
  readonly size: number;
  /** The last error that a function let out, and how things stood when it was thrown. */
  thrown: { error: unknown; line: number; length: number } | undefined;
  readonly held: unknown[];
  private readonly entries: number[] = [];
  private readonly frames: Frame[] = [];
  private readonly containers = new Map<number, unknown>();
  private readonly noted = new Map<number, Map<number, number>>();
  private readonly variables = new Map<string, number>();
  private readonly values = new Map<string, number>();
  private readonly arguments = new Map<string, number>();
  private outermost = { depth: Infinity, line: 0 };

  constructor(
    private readonly job: Job,
    private readonly scopes: Scopes,
    private readonly isWatched: (slot: number) => boolean,
    private readonly surroundings: Surroundings,
  ) {
    this.size = job.size;
    this.held = scopes.slots.map(() => UNBOUND);
  }

  /** All that was noted, up to where `error` was thrown. */
  trace(error: unknown): object {
    const wasThrown = this.thrown && this.thrown.error === error;
    return {
      entries: this.entries.slice(0, wasThrown ? this.thrown?.length : undefined),
      values: [...this.values.keys()].map((text) => JSON.parse(text)),
      functions: this.scopes.all.map(({ name, parameters }) => ({
        name: name || "function",
        parameters,
      })),
      arguments: [...this.arguments.keys()].map((text) => JSON.parse(text)),
      variables: [...this.variables.keys()].map((key) => {
        const slot = this.scopes.slots[Number.parseInt(key, 10)];
        return { key, name: key.replace(/^\d+/, () => slot?.name ?? "") };
      }),
    };
  }

  /** A call, as brackets could join it to the line before. */
  sizePlus(offset: number): number {
    return this.size + offset;
  }

  tick(line: number): void {
    if (++this.work <= this.job.mostWork) return;
    const depth = this.frames.length;
    if ((depth - this.outermost.depth || line - this.outermost.line) < 0) {
      this.outermost = { depth, line };
    }
    if (this.work > this.job.mostWork + LAST_TICKS) {
      this.surroundings.halt("work", this.outermost.line);
    }
  }

  at(line: number): void {
    if (!this.job.watch) return;
    const length = this.entries.push(AT, line, this.surroundings.printed);
    if (length > 3 * this.job.watch.entries) this.surroundings.halt("entries");
  }

  bind(slot: number, value: unknown): void {
    if (this.isWatched(slot)) this.hold(slot, value, BIND);
    else this.held[slot] = value;
  }

  show<T>(line: number, slot: number, value: T): T {
    this.note(slot, value, BIND);
    this.at(line);
    return value;
  }

  poll<T>(line: number, result: T): T {
    if (!this.job.watch) return result;
    for (const [slot, value] of this.containers) this.note(slot, value, CHANGE);
    if ((this.entries.at(-3) ?? AT) !== AT) this.at(line);
    return result;
  }

  /** A write may change nothing and still place a queen, if the entry was stale. */
  write<T>(line: number, result: T): T {
    const length = this.entries.length;
    this.poll(line, result);
    if (this.entries.length === length) this.at(line);
    return result;
  }

  enter(index: number, given: unknown[]): Frame {
    const frame: Frame = { line: this.line, depth: this.frames.length, saved: [] };
    this.frames.push(frame);
    const scope = this.job.watch && this.scopes.all[index];
    if (!scope) return frame;
    const shown = JSON.stringify(encoder(1500)(given.map(listed)));
    this.entries.push(CALL, index, numberIn(this.arguments, shown));
    for (const slot of scope.slots.values()) {
      // A closure may keep a variable after the call.
      const outlives = scope.hasClosures && this.held[slot] === UNBOUND;
      if (this.isWatched(slot) && !outlives) frame.saved.push([slot, this.held[slot]]);
    }
    return frame;
  }

  begin(): void {
    this.at(this.line);
  }

  threw(error: unknown): unknown {
    if (!this.thrown || this.thrown.error !== error) {
      this.thrown = { error, line: this.line, length: this.entries.length };
    }
    return error;
  }

  leave(frame: Frame): void {
    this.line = frame.line;
    if (this.frames[frame.depth] !== frame) return;
    // A generator that was never finished may still lie above this frame.
    while (this.frames.length > frame.depth) {
      const left = this.frames.pop();
      if (!left || !this.job.watch) continue;
      this.entries.push(RETURN, NO_VALUE, 0);
      for (const [slot, value] of left.saved) {
        if (this.held[slot] !== value) this.hold(slot, value, CHANGE);
      }
    }
    this.at(frame.line);
  }

  private hold(slot: number, value: unknown, kind: number): void {
    this.held[slot] = value;
    if (typeof value === "object" && value !== null) this.containers.set(slot, value);
    else this.containers.delete(slot);
    this.note(slot, value, kind);
  }

  private note(slot: number, whole: unknown, kind: number): void {
    const noted = this.noted.get(slot) ?? new Map<number, number>();
    this.noted.set(slot, noted);
    if (whole === UNBOUND) {
      for (const variable of noted.keys()) this.entries.push(CHANGE, variable, NO_VALUE);
      noted.clear();
      return;
    }
    for (const [path, member] of members(whole)) {
      if (this.job.watch?.variables?.includes(`${slot}${path}`) === false) continue;
      const variable = numberIn(this.variables, `${slot}${path}`);
      const value = numberIn(this.values, JSON.stringify(encoder(1500)(member)));
      if (kind === BIND || noted.get(variable) !== value) this.entries.push(kind, variable, value);
      noted.set(variable, value);
    }
  }
}

/** An argument, if a call's label may show it: a number, or a few numbers or pairs. */
function listed(value: unknown): unknown {
  const items: unknown = value instanceof Set ? [...value] : value;
  if (!Array.isArray(items)) return typeof value === "number" ? value : null;
  const isPlain = (item: unknown): boolean =>
    typeof item === "number" || (Array.isArray(item) && item.length === 2);
  return items.length <= MOST_LISTED && items.every(isPlain) ? value : null;
}

/** Numbers each distinct text in the order met. */
function numberIn(table: Map<string, number>, text: string): number {
  const number = table.get(text) ?? table.size;
  table.set(text, number);
  return number;
}
