// Records a run line by line, with each change to a variable, as a debugger would show it.

import type { Change, LineLog, LineStep, Shown, Value } from "../protocol";
import type { Output } from "../sandbox/output";
import type { Form } from "./memory";
import type { Site } from "./plan";
import { type Frame, members, type Observer, type Stack } from "./stack";
import type { Tracer } from "./tracer";

const ROOM = 1500;
const LONGEST_TEXT = 200;

export class LineRecorder implements Observer {
  readonly log: LineLog = { steps: [], values: [] };
  private readonly places = new Map<string, number>();
  /** For each open call, the value last given for each name. */
  private readonly shown: Map<string, number>[] = [];
  /** Whether anything may have changed in the calls that are waiting. */
  private isStale = true;

  constructor(
    private readonly stack: Stack,
    private readonly tracer: Tracer,
    private readonly output: Output,
    private readonly mostSteps: number,
  ) {}

  bound(): void {}

  settle({ effect, assigned }: Site): void {
    this.isStale ||= effect !== "none" || assigned.length > 0;
  }

  reach(site: Site, before: Site | undefined): void {
    if (site.kind === "begin") this.step("call", site.line, this.stack.routine?.name ?? null, null);
    else if (site.kind !== "turn" || before?.kind !== "head")
      this.step("line", site.line, null, null);
  }

  leave({ site, result }: Frame): void {
    const line = site?.kind === "return" ? site.line : (this.stack.routine?.lastLine ?? 0);
    this.step(
      "return",
      line,
      null,
      result === null ? null : this.placeOf({ text: String(result), value: result }),
    );
    this.shown.pop();
  }

  private step(
    kind: LineStep["kind"],
    line: number,
    name: string | null,
    value: number | null,
  ): void {
    if (this.log.steps.length >= this.mostSteps) this.stack.halt("entries");
    const { frames } = this.stack;
    const depth = frames.length - 1;
    const changes = frames.flatMap((frame, at) =>
      this.isStale || at === depth ? this.changesIn(frame, at, kind) : [],
    );
    this.isStale = false;
    const traced = this.tracer.entries.length / 3;
    this.log.steps.push({
      kind,
      line,
      depth,
      name,
      value,
      changes,
      traced,
      printed: this.output.printed,
    });
  }

  private changesIn({ bindings }: Frame, depth: number, kind: LineStep["kind"]): Change[] {
    const before = this.shown[depth] ?? new Map<string, number>();
    // A call that is ending keeps the last values of what has been destroyed.
    const isEnding = kind === "return" && depth === this.stack.frames.length - 1;
    const now = new Map(isEnding ? before : []);
    for (const { declared, form, address, isUnset } of bindings) {
      if (isUnset || declared.isOfDriver) continue;
      for (const [path, member, at] of members(form, address, this.stack.memory)) {
        const name = `${declared.name}${path}`.replace(/^this\./, "this->");
        now.set(name, this.placeOf(this.show(member, at)));
      }
    }
    this.shown[depth] = now;
    const names = new Set([...now.keys(), ...before.keys()]);
    const changed = [...names].filter((name) => now.get(name) !== before.get(name));
    return changed.map((name) => ({ depth, name, value: now.get(name) ?? null }));
  }

  private show(form: Form, address: number): Shown {
    const reader = this.stack.reader("cropped", ROOM);
    const value = reader.value(form, address);
    const isReal = form.kind === "float";
    const whole = isReal
      ? String(Number(reader.real(form, address).toPrecision(6)))
      : written(value, form);
    const isCut = whole.length > LONGEST_TEXT || reader.isCropped;
    return { text: isCut ? `${whole.slice(0, LONGEST_TEXT).replace(/}$/, ", ")}…` : whole, value };
  }

  private placeOf(shown: Shown): number {
    const key = JSON.stringify(shown);
    if (!this.places.has(key)) this.places.set(key, this.log.values.push(shown) - 1);
    return this.places.get(key) as number;
  }
}

/** As an initialiser would have it. */
function written(value: Value, form: Form | undefined): string {
  if (value === null) return form?.kind === "pointer" ? "NULL" : "?";
  if (typeof value === "string")
    return form?.kind === "char" ? `'${value}'` : JSON.stringify(value);
  if (typeof value !== "object") return String(value);
  if (!Array.isArray(value) && "map" in value) {
    const isRecord = (form?.kind === "pointer" ? form.item : form)?.kind === "record";
    const entry = ([key, each]: [Value, Value]): string =>
      isRecord ? `.${key} = ${written(each, undefined)}` : written([key, each], undefined);
    return `{${value.map.map(entry).join(", ")}}`;
  }
  const items = Array.isArray(value) ? value : "set" in value ? value.set : value.long[1];
  return `{${items.map((item) => written(item, form?.item)).join(", ")}}`;
}
