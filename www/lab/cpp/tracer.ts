// Notes each call, and each change to the watched variables.

import { AT, BIND, CALL, CHANGE, type RawTrace, RETURN, type Value, type Watch } from "../protocol";
import type { Output } from "../sandbox/output";
import type { Site } from "./plan";
import { type Binding, type Frame, members, type Observer, type Stack } from "./stack";
import { isScalar } from "./variables";

const NO_VALUE = -1;
const ROOM = 1500;
/** A longer collection than this is left out of a call's label. */
const MOST_LISTED = 32;

/** A slot stands for its latest binding, and for the caller's again when a call ends. */
export class Tracer implements Observer {
  readonly entries: number[] = [];
  private readonly watched: Set<number> | undefined;
  /** Bound, and not yet noted. */
  private fresh: Binding[] = [];
  /** For each slot, the value last noted of each of its variables. */
  private readonly noted = new Map<number, Map<number, number>>();
  private readonly variables = new Map<string, number>();
  private readonly values = new Map<string, number>();
  private readonly arguments = new Map<string, number>();

  constructor(
    private readonly stack: Stack,
    private readonly watch: Watch,
    private readonly output: Output,
  ) {
    this.watched = watch.variables
      ? new Set(watch.variables.map((key) => Number.parseInt(key, 10)))
      : undefined;
  }

  trace(): RawTrace {
    const { slots, routines } = this.stack.plan;
    const parsed = (table: Map<string, number>) =>
      [...table.keys()].map((text) => JSON.parse(text));
    return {
      entries: this.entries,
      values: parsed(this.values),
      arguments: parsed(this.arguments),
      functions: routines.map(({ name, parameters }) => ({
        name,
        parameters: parameters.map((each) => each.name),
      })),
      variables: [...this.variables.keys()].map((key) => ({
        key,
        name: key.replace(/^\d+/, (slot) => slots[Number(slot)]?.name ?? "").replace(/^this\./, ""),
      })),
    };
  }

  bound(binding: Binding): void {
    if (this.isWatched(binding.slot) && !binding.declared.isOfDriver) this.fresh.push(binding);
  }

  settle(site: Site): void {
    const length = this.entries.length;
    // A loop's own variables are noted as its body starts, and so never past the last turn.
    const isHead = site.kind === "head";
    if (site.kind === "statement") this.noteFresh();
    if (!isHead && site.kind !== "turn") this.noteAssigned(site);
    if (
      site.effect !== "none" ||
      site.assigned.some((slot) => !isScalar(this.stack.plan.slots[slot]))
    )
      this.poll();
    // A write may change nothing and still place a queen, if the entry was stale.
    if (this.entries.length > length || site.effect === "write") this.at(site.line);
  }

  reach(site: Site): void {
    const length = this.entries.length;
    if (site.kind === "begin") {
      this.begin(site);
    } else if (site.kind === "turn") {
      this.noteFresh();
      this.noteAssigned(site);
      if (this.entries.length > length) this.at(site.line);
    } else if (
      site.kind === "return" ||
      (site.kind === "test" && this.isOfInterest(this.stack.top))
    ) {
      // These tell which test turned a square down.
      this.at(site.line);
    }
  }

  leave(frame: Frame): void {
    const { frames, plan } = this.stack;
    this.entries.push(RETURN, numberIn(this.values, JSON.stringify(frame.result)), 0);
    const { start, end } = plan.routines[frame.routine ?? 0]?.scope ?? { start: 0, end: 0 };
    for (const [slot, noted] of this.noted) {
      const scope = plan.slots[slot]?.scope;
      const isOwn = scope && scope.start >= start && scope.end <= end;
      if (!isOwn && !frame.bindings.some((binding) => binding.slot === slot)) continue;
      const outer = this.latest(slot, frames.length - 2);
      if (outer && !outer.isUnset) {
        this.note(outer, CHANGE);
      } else {
        for (const variable of noted.keys()) this.entries.push(CHANGE, variable, NO_VALUE);
        this.noted.delete(slot);
      }
    }
    this.at(frames.at(-2)?.site?.line ?? 0);
  }

  private begin(site: Site): void {
    const { top, frames, routine } = this.stack;
    const caller = frames.at(-2)?.site?.line ?? site.line;
    // The globals are there before `main` is called.
    if (this.fresh.some(({ declared }) => !declared.scope)) {
      for (const binding of this.fresh) if (!binding.declared.scope) this.note(binding, BIND);
      this.fresh = this.fresh.filter(({ declared }) => declared.scope);
      this.at(caller);
    }
    const given = routine?.parameters.map(({ slot }) => {
      const binding = top.bindings.find((each) => each.slot === slot);
      if (!binding || binding.form.item?.item) return null;
      return listed(
        this.stack.reader("cropped", 4 * MOST_LISTED).value(binding.form, binding.address),
      );
    });
    this.entries.push(CALL, top.routine ?? 0, numberIn(this.arguments, JSON.stringify(given)));
    this.noteFresh();
    this.at(caller);
  }

  private isWatched(slot: number): boolean {
    return this.watched?.has(slot) ?? true;
  }

  private isOfInterest({ bindings }: Frame): boolean {
    return bindings.some(({ slot }) => this.isWatched(slot));
  }

  private at(line: number): void {
    const length = this.entries.push(AT, line, this.output.printed);
    if (length > 3 * this.watch.entries) this.stack.halt("entries");
  }

  private latest(slot: number, depth = this.stack.frames.length - 1): Binding | undefined {
    for (let index = depth; index >= 0; index--) {
      const binding = this.stack.frames[index]?.bindings.find((each) => each.slot === slot);
      if (binding) return binding;
    }
    return undefined;
  }

  /** Those that have gone out of scope since they were bound may be gone from memory too. */
  private noteFresh(): void {
    for (const binding of this.fresh.splice(0)) {
      if (!binding.isUnset && this.latest(binding.slot) === binding) this.note(binding, BIND);
    }
  }

  private noteAssigned({ assigned }: Site): void {
    for (const slot of assigned) {
      const binding = this.isWatched(slot) ? this.latest(slot) : undefined;
      if (binding) this.note(binding, BIND);
    }
  }

  private poll(): void {
    for (const slot of this.noted.keys()) {
      const binding = isScalar(this.stack.plan.slots[slot]) ? undefined : this.latest(slot);
      if (binding) this.note(binding, CHANGE);
    }
  }

  private note({ slot, form, address }: Binding, kind: number): void {
    const noted = this.noted.get(slot) ?? new Map<number, number>();
    this.noted.set(slot, noted);
    for (const [path, member, at] of members(form, address, this.stack.memory)) {
      if (this.watch.variables?.includes(`${slot}${path}`) === false) continue;
      const variable = numberIn(this.variables, `${slot}${path}`);
      const value = numberIn(
        this.values,
        JSON.stringify(this.stack.reader("cropped", ROOM).value(member, at)),
      );
      if (kind === BIND || noted.get(variable) !== value) this.entries.push(kind, variable, value);
      noted.set(variable, value);
    }
  }
}

/** An argument, if a call's label may show it: a number, or a few numbers or pairs. */
function listed(value: Value): Value {
  const items = value && typeof value === "object" && "set" in value ? value.set : value;
  if (!Array.isArray(items)) return typeof value === "number" ? value : null;
  const isPlain = (item: Value): boolean =>
    typeof item === "number" || (Array.isArray(item) && item.length === 2);
  return items.length <= MOST_LISTED && items.every(isPlain) ? value : null;
}

/** Numbers each distinct text in the order met. */
export function numberIn(table: Map<string, number>, text: string): number {
  const number = table.get(text) ?? table.size;
  table.set(text, number);
  return number;
}
