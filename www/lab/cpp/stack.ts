// Where a running program is: its open calls, their variables, and the work done so far.

import type { Ending, Job, Value } from "../protocol";
import { type Form, type Memory, measured, Reader, type Spare } from "./memory";
import type { Plan, Routine, Site, Slot } from "./plan";

/** Thrown through the program to end its run. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

/** A variable of one call, or a global. */
export interface Binding {
  slot: number;
  declared: Slot;
  address: number;
  form: Form;
  isUnset: boolean;
}

export interface Frame {
  /** The globals' frame has none. */
  routine: number | undefined;
  site: Site | undefined;
  bindings: Binding[];
  result: Value;
  /** In C, the line at which it ended without the value that it should have. */
  unreturnedAt?: number;
}

/** Something that follows a run. Each is told after the stack has changed, but for `leave`. */
export interface Observer {
  bound(binding: Binding): void;
  /** What the innermost call was doing at `site` is done, or has made a call. */
  settle(site: Site): void;
  reach(site: Site, before: Site | undefined): void;
  leave(frame: Frame): void;
}

/** How much longer a program runs once its work is spent, to show which loop is still turning. */
const LAST_TICKS = 5000;

export class Stack {
  work = 0;
  readonly frames: Frame[] = [{ routine: undefined, site: undefined, bindings: [], result: null }];
  readonly observers: Observer[] = [];
  readonly calls: number[];
  top = this.frames[0] as Frame;
  /** The call that ended last. */
  left: Frame | undefined;
  private outermost = { depth: Infinity, line: 0 };
  private readonly forms: { form: Form; measures: number[] }[] = [];

  constructor(
    readonly plan: Plan,
    readonly memory: Memory,
    private readonly job: Job,
  ) {
    this.calls = plan.routines.map(() => 0);
  }

  get line(): number | null {
    return this.top.site?.line ?? null;
  }

  get routine(): Routine | undefined {
    return this.plan.routines[this.top.routine ?? -1];
  }

  halt(kind: Ending["kind"], more?: Partial<Ending>): never {
    throw new Halt({ kind, line: this.line, ...more });
  }

  reader(spare: Spare, room: number): Reader {
    return new Reader(this.memory, this.job.size, spare, room);
  }

  tick(work: number, line = this.line ?? 0): void {
    this.work += work;
    if (this.work <= this.job.mostWork) return;
    const depth = this.frames.length;
    if ((depth - this.outermost.depth || line - this.outermost.line) < 0)
      this.outermost = { depth, line };
    if (this.work > this.job.mostWork + LAST_TICKS)
      this.halt("work", { line: this.outermost.line });
  }

  enter(routine: number): void {
    this.settle();
    this.calls[routine] = (this.calls[routine] ?? 0) + 1;
    this.top = { routine, site: undefined, bindings: [], result: null };
    this.frames.push(this.top);
  }

  at(index: number): void {
    const site = this.plan.sites[index] as Site;
    const before = this.top.site;
    // What has gone out of scope may have been destroyed.
    this.dropWhile(({ scope }) => !!scope && (site.place < scope.start || site.place >= scope.end));
    this.settle();
    this.top.site = site;
    if (site.kind === "turn" || site.kind === "begin") this.tick(1, site.line);
    for (const observer of this.observers) observer.reach(site, before);
  }

  /** `measures` is the address of the numbers that `measuresOf` listed. */
  bind(slot: number, address: number, measures: number): void {
    const declared = this.plan.slots[slot] as Slot;
    const isArray = declared.layout.kind === "array";
    if (declared.scope && !isArray && this.observers.length === 0) return;
    const { bindings } = declared.scope ? this.top : (this.frames[0] as Frame);
    const isUnset = Boolean(declared.isUnset) && !isArray && declared.layout.kind !== "record";
    const binding = { slot, declared, address, form: this.formOf(slot, measures), isUnset };
    const place = bindings.findIndex((each) => each.slot === slot);
    bindings[place < 0 ? bindings.length : place] = binding;
    // A reference to a row of a grid must not shrink the grid.
    if (isArray && !declared.isReference) this.memory.blocks.set(address, binding.form.bytes);
    for (const observer of this.observers) observer.bound(binding);
  }

  leave(): void {
    const frame = this.top;
    const parameters =
      this.routine?.parameters.map(({ slot }) => this.plan.slots[slot ?? -1]) ?? [];
    // The call's own containers have been destroyed by now.
    const isGone = ({ declared, form }: Binding): boolean =>
      declared.name !== "this" &&
      !parameters.includes(declared) &&
      !/^(signed|unsigned|bool|char)$/.test(form.kind);
    if (this.observers.length > 0) {
      const all = frame.bindings;
      frame.bindings = all.filter((binding) => !isGone(binding));
      this.settle();
      for (const observer of this.observers) observer.leave(frame);
      frame.bindings = all;
    }
    this.dropWhile(() => true);
    this.left = this.frames.pop();
    this.top = this.frames.at(-1) as Frame;
  }

  settle(): void {
    const { site } = this.top;
    if (!site || this.observers.length === 0) return;
    for (const binding of this.top.bindings)
      binding.isUnset &&= !site.assigned.includes(binding.slot);
    for (const observer of this.observers) observer.settle(site);
  }

  private dropWhile(isOver: (declared: Slot) => boolean): void {
    const { bindings } = this.top;
    for (let last = bindings.at(-1); last && isOver(last.declared); last = bindings.at(-1)) {
      if (last.form.kind === "array" && !last.declared.isReference)
        this.memory.blocks.delete(last.address);
      bindings.pop();
    }
  }

  /** A slot's measures change only if it has an array whose length is a variable. */
  private formOf(slot: number, address: number): Form {
    const { view } = this.memory;
    const at = (index: number): number => view.getUint32(address + 4 * index, true);
    const known = this.forms[slot];
    if (known?.measures.every((measure, index) => measure === at(index))) return known.form;
    const measures: number[] = [];
    const next = (): number => measures[measures.push(at(measures.length)) - 1] as number;
    const form = measured((this.plan.slots[slot] as Slot).layout, next);
    this.forms[slot] = { form, measures };
    return form;
  }
}

/** A variable, or else its fields and theirs, each with a path such as `.board`. */
export function members(
  form: Form,
  address: number,
  memory: Memory,
  path = "",
): [string, Form, number][] {
  const depth = path.split(".").length - 1;
  if (form.kind === "pointer" && form.item?.kind === "record" && depth < 2) {
    const target = memory.word(address);
    const isOne = (memory.blocks.get(target) ?? 0) < 2 * form.item.bytes;
    const isInside = target > 0 && target + form.item.bytes <= memory.view.byteLength;
    if (isOne) return isInside ? members(form.item, target, memory, path) : [];
  }
  if (form.kind !== "record" || depth >= 2) return [[path, form, address]];
  return form.fields.flatMap((field) =>
    members(field.form, address + field.offset, memory, `${path}.${field.name}`),
  );
}
