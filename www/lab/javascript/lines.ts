// `__lab` for a run that is recorded line by line, as well as traced.

import type { Change, LineLog, LineStep, Shown, StepKind } from "../protocol";
import { type Frame, UNBOUND } from "./meter";
import { Tracer } from "./tracer";
import { encoder } from "./values";

const MOST_SHOWN = 200;
/** How many of the innermost calls are read at each step. Any others catch up later. */
const MOST_READ = 24;

/** Reads each variable that a statement can see in its own function. */
type Readers = Record<string, () => unknown>;

/** An open call, or the top level. */
interface Level {
  readers: Readers;
  /** Each variable's value, as the log last gave it. */
  logged: Map<string, number>;
  line: number;
}

export class LineRecorder extends Tracer {
  private readonly steps: LineStep[] = [];
  private readonly shown: Shown[] = [];
  private readonly places = new Map<string, number>();
  private readonly levels: Level[] = [{ readers: {}, logged: new Map(), line: 0 }];
  private readonly untraced = new WeakSet<object>();

  log(): LineLog {
    return { steps: this.steps, values: this.shown };
  }

  /** These are the variables of the innermost call, or of the top level. */
  see(readers: Readers): void {
    Object.assign(this.levels.at(-1) ?? {}, { readers });
  }

  /** A line is about to run. */
  step(line: number, readers: Readers): void {
    Object.assign(this.levels.at(-1) ?? {}, { line, readers });
    this.record("line", line);
    if (this.steps.length >= (this.job.watch?.lines ?? 0)) this.halt("entries");
  }

  /** A function has been entered, and has its arguments. */
  stepIn(line: number, index: number, readers: Readers): void {
    Object.assign(this.levels.at(-1) ?? {}, { line, readers });
    this.record("call", line, { name: this.scopes.all[index]?.shown || "(anonymous)" });
  }

  override enter(index: number, given: unknown[] = []): Frame {
    this.levels.push({ readers: {}, logged: new Map(), line: 0 });
    return super.enter(index, given);
  }

  /** A callback that has steps but no entries, so that the trace is the same as with no lines. */
  enterUntraced(index: number): Frame {
    const { length } = this.entries;
    const frame = this.enter(index);
    this.entries.length = length;
    this.untraced.add(frame);
    return frame;
  }

  override leave(frame: Frame): void {
    const { length } = this.entries;
    const isInnermost = this.frames.at(-1) === frame;
    super.leave(frame);
    if (isInnermost && this.untraced.has(frame)) this.entries.length = length;
  }

  protected override endInnermost(): void {
    const [frame, line] = [this.frames.at(-1), this.levels.at(-1)?.line ?? 0];
    if (frame?.value !== UNBOUND)
      this.record("return", line, { value: this.placeOf(frame?.value) });
    else this.record("throw", line, { value: this.placeOf(this.thrown?.error) });
    this.levels.pop();
    super.endInnermost();
  }

  private record(kind: StepKind, line: number, more: Partial<LineStep> = {}): void {
    if (this.ending || line === 0) return;
    const known = new Map<unknown, number>();
    this.steps.push({
      kind,
      line,
      depth: this.levels.length - 1,
      name: null,
      value: null,
      changes: this.levels.flatMap((level, depth, { length }) =>
        depth === 0 || depth >= length - MOST_READ ? this.changesIn(level, depth, known) : [],
      ),
      traced: this.entries.length / 3,
      printed: this.watching.output.printed,
      ...more,
    });
  }

  /** `known` spares reading a list once for each open call that shares it. */
  private changesIn(
    { readers, logged }: Level,
    depth: number,
    known: Map<unknown, number>,
  ): Change[] {
    const changes: Change[] = [];
    const gone = new Set(logged.keys());
    for (const [name, read] of Object.entries(readers)) {
      const held = valueIn(read);
      if (held === UNBOUND || typeof held === "function") continue;
      // Some languages have nothing to show for a variable that is not yet set.
      if (held === undefined && !this.watching.dialect.textOf(held)) continue;
      const value = known.get(held) ?? this.placeOf(held);
      known.set(held, value);
      gone.delete(name);
      if (logged.get(name) !== value) changes.push({ depth, name, value });
      logged.set(name, value);
    }
    for (const name of gone) {
      logged.delete(name);
      changes.push({ depth, name, value: null });
    }
    return changes;
  }

  private placeOf(held: unknown): number {
    const { dialect } = this.watching;
    const value = encoder(1500, dialect)(held);
    // What cannot be a board, such as a fraction, is sent as null, and only its text tells it apart.
    const json = JSON.stringify(value);
    const isWhole = !json.includes("null") && !(held instanceof Error);
    const key = isWhole ? json : json + dialect.textOf(held);
    if (!this.places.has(key)) {
      const text = dialect.textOf(held);
      const cut = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
      this.places.set(key, this.shown.push({ text: cut.toWellFormed(), value }) - 1);
    }
    return this.places.get(key) ?? 0;
  }
}

/** A variable cannot be read before its declaration has run. */
function valueIn(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return UNBOUND;
  }
}
