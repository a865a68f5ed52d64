// What a program finds around it: as much of Node and of a page as a solver is likely to use.

import type { Job } from "../protocol";
import { format } from "./format";

type Callback = (...given: unknown[]) => unknown;

export interface Ending {
  kind: string;
  line?: number | null;
  message?: string;
}

/** Thrown to end a run. If the program catches it, the run is over all the same. */
const HALT = Object.freeze({});

export class Surroundings {
  output = "";
  /** How many code points have been printed. */
  printed = 0;
  isRandom = false;
  ending: Ending | undefined;
  /** Timers and input, in the order due. No time passes while a program waits. */
  readonly tasks = new Map<number, () => unknown>();
  private taskCount = 0;
  private readonly lines: string[];

  constructor(
    private readonly job: Job,
    private readonly currentLine: () => number,
  ) {
    this.lines = job.input.split("\n").slice(0, -1);
  }

  halt(kind: string, line = this.currentLine(), message = ""): never {
    this.ending ??= { kind, line: line || null, message };
    throw HALT;
  }

  globals(): Record<string, unknown> {
    const log = (...values: unknown[]): void => this.write(`${format(...values)}\n`);
    const quiet = (): void => {};
    const printers = { log, info: log, debug: log, dir: log, table: log };
    const module = { exports: {} };
    const process = {
      argv: ["node", "program.js", ...this.job.arguments],
      env: {},
      exit: () => this.halt("finished"),
      hrtime: Object.assign(() => [0, 0], { bigint: () => 0n }),
      nextTick: (task: Callback) => this.later(task),
      stdout: { write: (text: unknown) => this.write(String(text)) },
      stderr: { write: quiet },
      stdin: this.stream("data", () => [this.job.input]),
    };
    const page = { write: (html: unknown) => this.write(String(html).replace(/<br\W*>/gi, "\n")) };
    const cancel = (task: number): boolean => this.tasks.delete(task);
    return {
      console: new Proxy(printers, { get: (known, name) => Reflect.get(known, name) ?? quiet }),
      print: log,
      alert: log,
      document: new Proxy(page, {
        get: (known, name) =>
          Reflect.get(known, name) ?? this.halt("module", undefined, "document"),
      }),
      prompt: () => this.readLine(),
      window: globalThis,
      global: globalThis,
      module,
      exports: module.exports,
      process,
      require: Object.assign((name: string) => this.require(name, process), { main: module }),
      setTimeout: (task: Callback, _: number, ...given: unknown[]) =>
        this.later(() => task(...given)),
      setImmediate: (task: Callback) => this.later(task),
      setInterval: (task: Callback) => this.repeatedly(task),
      clearTimeout: cancel,
      clearInterval: cancel,
    };
  }

  /** A stand-in for `Math.random` that follows the seed (Mulberry32). */
  random(): () => number {
    let state = this.job.seed;
    return () => {
      this.isRandom = true;
      state = (state + 0x6d2b79f5) | 0;
      let mixed = Math.imul(state ^ (state >>> 15), state | 1);
      mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
      return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    };
  }

  private write(text: string): void {
    if (this.printed + text.length > this.job.mostOutput) this.halt("output");
    this.output += text;
    this.printed += [...text].length;
  }

  private readLine(): string {
    return this.lines.shift() ?? this.halt("input");
  }

  private later(task: () => unknown): number {
    this.tasks.set(++this.taskCount, task);
    return this.taskCount;
  }

  private repeatedly(task: () => unknown): number {
    const turn = (): void => {
      this.tasks.set(id, turn);
      task();
    };
    const id = this.later(turn);
    return id;
  }

  /** An emitter that gives each of `pieces` as the event `name`, and then ends. */
  private stream(name: string, pieces: () => string[]): object {
    const same = (): object => stream;
    const on = (event: string, listener: Callback): object => {
      if (event === name) for (const piece of pieces()) this.later(() => listener(piece));
      if (event === "end" || event === "close") this.later(() => this.later(listener));
      return stream;
    };
    const question = (_: string, listener?: Callback): unknown =>
      listener ? this.later(() => listener(this.readLine())) : this.readLine();
    const stream = { on, once: on, question, resume: same, setEncoding: same, close: same };
    return stream;
  }

  private require(name: string, process: object): unknown {
    switch (name.replace(/^node:|\/promises$/g, "")) {
      case "process":
        return process;
      case "assert":
      case "assert/strict":
        // The lab is the judge, and a program's own tests would hold it to their sizes.
        return new Proxy(() => {}, { get: (ignore) => ignore });
      case "perf_hooks":
        return { performance };
      case "fs":
        return { readFileSync: () => this.job.input };
      case "readline":
        return { createInterface: () => this.stream("line", () => this.lines) };
      case "readline-sync":
        return { question: () => this.readLine(), questionInt: () => Number(this.readLine()) };
      case "prompt-sync":
        return () => () => this.readLine();
      default:
        return this.halt("module", undefined, name);
    }
  }
}
