// What a program finds around it, whatever its language: input, output, a clock and a seed.

import type { End, Job, Outcome } from "../protocol";
import { Output } from "../sandbox/output";
import type { Meter } from "./meter";

/** The clock moves with the program's work, so it reads the same on every computer. */
const MS_FOR_WORK = 0.0001;
/** When every run starts, in milliseconds since 1970, but for its seed. */
const EPOCH = Date.UTC(2026, 0, 1);
/** So many characters printed are a unit of work. */
const CHARACTERS_IN_WORK = 32;
const MOST_ERRORS = 100_000;

export class Surroundings {
  output: Output;
  /** The run's meter, which is made once there is an output for it to watch. */
  meter!: Meter;
  private readonly errors = new Output(MOST_ERRORS);
  private readonly lines: string[];
  private inputsRead = 0;
  private isRandom = false;
  private state: number;
  private waited = 0;
  private workAtLastReading = -Infinity;

  constructor(readonly job: Job) {
    this.output = new Output(job.mostOutput);
    this.lines = job.input.match(/.*\n|.+/g) ?? [];
    this.state = job.seed;
  }

  /** Its fields of an `Outcome`, but for the output. */
  result(): Pick<Outcome, "errors" | "inputsRead" | "isRandom"> {
    const { inputsRead, isRandom } = this;
    return { errors: this.errors.result().output, inputsRead, isRandom };
  }

  halt(kind: End, message?: string): never {
    return this.meter.halt(kind, message);
  }

  write(text: string, to = this.output): void {
    if (!this.meter.ending) to.write(text);
    this.meter.spend(2 + Math.floor(text.length / CHARACTERS_IN_WORK));
  }

  writeError(text: string): void {
    this.write(text, this.errors);
  }

  /** The next line without its end, or nothing if the input is used up. */
  readLine(): string | undefined {
    const line = this.lines[this.inputsRead];
    if (line !== undefined) this.inputsRead++;
    return line?.replace(/\n$/, "");
  }

  readRest(): string {
    const rest = this.lines.slice(this.inputsRead).join("");
    this.inputsRead = this.lines.length;
    return rest;
  }

  /** From 0 up to 1, following the seed (Mulberry32). */
  random(): number {
    this.isRandom = true;
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  /** Milliseconds since the run began. */
  get elapsed(): number {
    return this.waited + this.meter.work * MS_FOR_WORK;
  }

  /** No real time passes while a program waits. */
  wait(milliseconds: number): void {
    this.waited += Math.max(milliseconds, 0);
  }

  /** `elapsed`, for the program. One that does nothing but read the clock is waiting on it. */
  readClock(): number {
    this.wait(this.meter.work - this.workAtLastReading <= 1 ? 1 : 0.001);
    this.workAtLastReading = this.meter.work;
    return this.elapsed;
  }

  /** Milliseconds since 1970. */
  readDate(): number {
    return Math.floor(EPOCH + this.job.seed + this.readClock());
  }
}
