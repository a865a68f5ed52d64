// `__lab` for a watched run: it notes each call, and each change to the watched variables.

import { AT, BIND, CALL, CHANGE, type Job, type RawTrace, RETURN } from "../protocol";
import type { Output } from "../sandbox/output";
import type { Dialect } from "./dialect";
import { type Frame, Meter, UNBOUND } from "./meter";
import type { Scopes } from "./scopes";
import { encoder, members } from "./values";

const NO_VALUE = -1;
/** How many values are sent of a variable, and of what a call returns. */
const [VARIABLE_ROOM, RETURN_ROOM] = [1500, 200];
/** A longer collection than this is no board, and is left out of a call's label. */
const MOST_LISTED = 32;
/** No board takes this many characters. A trace ends once it has so many values that do. */
const [LARGE, MOST_LARGE] = [5000, 1000];

export interface Watching {
  isWatched(slot: number): boolean;
  output: Output;
  dialect: Dialect;
}

/** It holds each variable's latest value, and puts back the caller's when a call ends. */
export class Tracer extends Meter {
  protected readonly entries: number[] = [];
  /** For each open call, what its slots held before it. */
  private readonly saved: [slot: number, value: unknown][][] = [];
  private readonly containers = new Map<number, unknown>();
  private readonly noted = new Map<number, Map<number, number>>();
  private readonly variables = new Map<string, number>();
  private readonly values = new Map<string, number>();
  private readonly arguments = new Map<string, number>();
  private lengthWhenThrown = 0;
  private largeValues = 0;

  constructor(
    job: Job,
    scopes: Scopes,
    allow: (seconds: number) => void,
    protected readonly watching: Watching,
  ) {
    super(job, scopes, allow);
  }

  /** All that was noted, up to where `error` was thrown. */
  trace(error: unknown): RawTrace {
    const { nameOf } = this.watching.dialect;
    const wasThrown = this.thrown && this.thrown.error === error;
    return {
      entries: this.entries.slice(0, wasThrown ? this.lengthWhenThrown : undefined),
      values: [...this.values.keys()].map((text) => JSON.parse(text)),
      variables: [...this.variables.keys()].map((key) => {
        const name = this.scopes.slots[Number.parseInt(key, 10)]?.name ?? "";
        return { key, name: key.replace(/^\d+/, () => nameOf(name) ?? name) };
      }),
      functions: this.scopes.all.map(({ shown, parameters }) => ({
        name: shown || "(anonymous)",
        parameters: parameters.map((name) => nameOf(name) ?? name),
      })),
      arguments: [...this.arguments.keys()].map((text) => JSON.parse(text)),
    };
  }

  at(line: number): void {
    if (this.ending || line === 0) return;
    const length = this.entries.push(AT, line, this.watching.output.printed);
    const isLong = length > 3 * (this.job.watch?.entries ?? 0);
    if (isLong || this.largeValues > MOST_LARGE) this.halt("entries");
  }

  override bind(slot: number, value: unknown): void {
    if (this.watching.isWatched(slot)) this.hold(slot, value, BIND);
    else super.bind(slot, value);
  }

  show<T>(line: number, slot: number, value: T): T {
    this.note(slot, value, BIND);
    this.at(line);
    return value;
  }

  override poll<T>(line: number, result: T): T {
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

  override enter(index: number, given: unknown[] = []): Frame {
    const { dialect, isWatched } = this.watching;
    const shown = encoder(VARIABLE_ROOM, dialect)(given.map((each) => listed(dialect.plain(each))));
    this.entries.push(CALL, index, numberIn(this.arguments, JSON.stringify(shown)));
    const scope = this.scopes.all[index];
    const saved: [number, unknown][] = [];
    for (const slot of scope?.slots.values() ?? []) {
      // A closure may keep a variable after the call.
      const outlives = scope?.hasClosures && this.held[slot] === UNBOUND;
      if (isWatched(slot) && !outlives) saved.push([slot, this.held[slot]]);
    }
    this.saved.push(saved);
    return super.enter(index);
  }

  override threw(error: unknown, frame: Frame): unknown {
    if (!this.thrown || this.thrown.error !== error) this.lengthWhenThrown = this.entries.length;
    return super.threw(error, frame);
  }

  override leave(frame: Frame): void {
    const isOpen = this.frames[frame.depth] === frame;
    super.leave(frame);
    if (isOpen) this.at(frame.line);
  }

  protected override endInnermost(): void {
    const returned = this.frames.pop()?.value;
    const number = returned === UNBOUND ? NO_VALUE : this.numberOf(returned, RETURN_ROOM);
    this.entries.push(RETURN, number, 0);
    for (const [slot, value] of this.saved.pop() ?? []) {
      if (this.held[slot] !== value) this.hold(slot, value, CHANGE);
    }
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
    for (const [path, member] of members(whole, this.watching.dialect)) {
      if (this.job.watch?.variables?.includes(`${slot}${path}`) === false) continue;
      const variable = numberIn(this.variables, `${slot}${path}`);
      const value = this.numberOf(member, VARIABLE_ROOM);
      if (kind === BIND || noted.get(variable) !== value) this.entries.push(kind, variable, value);
      noted.set(variable, value);
    }
  }

  private numberOf(value: unknown, room: number): number {
    const text = JSON.stringify(encoder(room, this.watching.dialect)(value));
    if (text.length > LARGE && !this.values.has(text)) this.largeValues++;
    return numberIn(this.values, text);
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
