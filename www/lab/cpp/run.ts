// One run of a compiled program.

import type { Ending, Job, Outcome, Value } from "../protocol";
import type { Built } from "./compiler";
import { isElsewhere } from "./diagnostics";
import { RETURNED, RETURNED_LENGTH } from "./driver";
import { LineRecorder } from "./lines";
import { Memory } from "./memory";
import type { Program } from "./program";
import { Halt, members, Stack } from "./stack";
import { Surroundings } from "./surroundings";
import { Tracer } from "./tracer";
import { undefinedHooks } from "./undefined";

const ROOM = 100_000;
/** With this many calls open, a trap is the end of the stack. */
const DEEP = 500;
/** Where an exception is made. It is the far end of the stack, and nothing is ever caught. */
const EXCEPTION = 1024;

export class Run {
  private instance: WebAssembly.Instance | undefined;
  private readonly memory = new Memory(() => this.instance?.exports.memory as WebAssembly.Memory);
  private readonly stack: Stack;
  private readonly surroundings: Surroundings;
  private readonly outcome: Partial<Outcome> = {};
  private readonly tracer: Tracer | undefined;
  private readonly recorder: LineRecorder | undefined;
  private callsMade = 0;

  constructor(
    private readonly program: Program,
    private readonly built: Built,
    private readonly job: Job,
  ) {
    this.stack = new Stack(built.plan, this.memory, job);
    this.surroundings = new Surroundings(job, this.stack);
    const { watch } = job;
    if (!watch) return;
    const { output } = this.surroundings;
    this.tracer = new Tracer(this.stack, watch, output);
    this.stack.observers.push(this.tracer);
    if (!watch.lines) return;
    this.recorder = new LineRecorder(this.stack, this.tracer, output, watch.lines);
    this.stack.observers.push(this.recorder);
  }

  async finish(): Promise<Partial<Outcome>> {
    const { stack, surroundings, program } = this;
    let ending = await this.start().catch((error) => this.endingOf(error));
    // A program that is given too little does not wait: it goes on with what it has.
    const isStarved = surroundings.starvedAt !== undefined && !program.readsToTheEnd;
    if (isStarved && ending.kind !== "entries")
      ending = { kind: "input", line: surroundings.starvedAt };
    const calls = stack.calls.map((count, index) => ({
      name: stack.plan.routines[index]?.name ?? "",
      count,
    }));
    return {
      ending,
      work: stack.work,
      calls: calls.filter(({ count }) => count > 0),
      isRandom: surroundings.isRandom || program.hasGenerator,
      inputsRead: surroundings.inputsRead,
      errors: surroundings.errors.result().output,
      trace: this.tracer?.trace(),
      lines: this.recorder?.log,
      ...surroundings.output.result(),
      ...this.outcome,
    };
  }

  private async start(): Promise<Ending> {
    const { module } = this.built;
    const env = { ...this.surroundings.library(), ...this.hooks() };
    const offered = new Map([
      ["env", env],
      ["wasi_snapshot_preview1", this.surroundings.system()],
    ]);
    // A program can name any import that it likes, and is given nothing but what is on offer.
    const imports: WebAssembly.Imports = Object.create(null);
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      const known = offered.get(from) ?? {};
      const given = Object.hasOwn(known, name) ? known[name] : undefined;
      imports[from] = { ...imports[from], [name]: given ?? this.missing(name) };
    }
    this.instance = await WebAssembly.instantiate(module, imports);
    this.surroundings.wasi.start(this.instance as never);
    return { kind: "finished" };
  }

  private hooks(): WebAssembly.ModuleImports {
    const { stack, memory, job } = this;
    const offsets = new Map(job.numbers);
    const given = [...(job.call?.constructor ?? []), ...(job.call?.arguments ?? [])];
    return {
      ...undefinedHooks(stack, this.built, this.program.dialect),
      __lab_enter: (routine: number) => stack.enter(routine),
      __lab_leave: () => stack.leave(),
      __lab_at: (site: number) => stack.at(site),
      __lab_bind: (slot: number, address: number, measures: number) =>
        stack.bind(slot, address, measures),
      __lab_result: (value: number) => {
        stack.top.result = stack.routine?.returnsFlag ? value !== 0 : value;
        return value;
      },
      __lab_number: (index: number, written: number) => {
        const offset = offsets.get(index);
        return offset === undefined ? written : job.size + offset;
      },
      __lab_allocated: (address: number, bytes: number) => {
        if (address === 0 && bytes !== 0) stack.halt("memory");
        memory.blocks.set(address, bytes);
      },
      __lab_freed: (address: number) => memory.blocks.delete(address),
      __lab_next_call: () => this.callsMade < (job.call?.again ? 2 : 1),
      __lab_argument: (index: number) => given[index],
      __lab_called: () => this.called(),
      __lab_exit: () => {
        stack.settle();
        if (!job.call) this.outcome.kept = this.kept();
      },
      __cxa_allocate_exception: () => EXCEPTION,
      __cxa_throw: (_: number, type: number) => {
        const name = memory.text(memory.word(type + 4));
        throw new Halt(
          this.thrown(
            /^(St)?\d/.test(name) ? name.replace(/^St/, "std::").replace(/\d+/, "") : "throw",
          ),
        );
      },
    };
  }

  /** The linker lets a function be missing, so that the hooks can be. */
  private missing(symbol: string): () => never {
    const name = /^_ZN?K?(?:\d+[A-Za-z_]\w*?)??(\d+)(\w+)$/.exec(symbol);
    const plain = name ? (name[2] as string).slice(0, Number(name[1])) : symbol;
    const { lacking, text } = this.program;
    const isTheirs =
      !lacking &&
      !isElsewhere(plain) &&
      !text.whole.includes("conio.h") &&
      text.code.includes(plain);
    const message = isTheirs ? `undefined reference to '${plain}'` : plain;
    return () => this.stack.halt(isTheirs ? "exception" : "unsupported", { message });
  }

  private called(): void {
    const all = new Map(this.globals());
    const [whole = null, length] = [all.get(RETURNED), all.get(RETURNED_LENGTH)];
    const items = Array.isArray(whole)
      ? whole
      : whole && typeof whole === "object" && "long" in whole
        ? whole.long[1]
        : [];
    const returned: Value =
      typeof length !== "number"
        ? whole
        : length > items.length
          ? { long: [length, items] }
          : items.slice(0, length);
    const printed = this.surroundings.output.result();
    if (this.callsMade++ === 0) {
      Object.assign(this.outcome, printed, { returned, kept: this.kept() });
    } else {
      this.outcome.again = { returned, output: printed.output.slice(this.outcome.output?.length) };
    }
  }

  private globals(): [string, Value][] {
    const reader = this.stack.reader("trimmed", ROOM);
    const bindings = this.stack.frames[0]?.bindings.toReversed() ?? [];
    return bindings.flatMap(({ declared, form, address }) =>
      members(form, address, this.memory).map(([path, member, at]): [string, Value] => [
        declared.name + path,
        reader.value(member, at),
      ]),
    );
  }

  private kept(): [string, Value][] {
    const isOwn = ([name]: [string, Value]): boolean =>
      name !== RETURNED && name !== RETURNED_LENGTH;
    return this.job.watch ? [] : this.globals().filter(isOwn).reverse();
  }

  private thrown(message: string): Ending {
    const line = this.stack.line;
    return this.program.catches
      ? { kind: "unsupported", line, message: "catch" }
      : { kind: "exception", line, message };
  }

  private endingOf(error: unknown): Ending {
    if (error instanceof Halt) return error.ending;
    const line = this.stack.line;
    if (this.stack.frames.length > DEEP) return { kind: "stack", line };
    if (!(error instanceof WebAssembly.RuntimeError))
      return { kind: "crash", line, message: String(error) };
    if (/out of bounds/i.test(error.message))
      return { kind: "undefined-behaviour", line, undefined: { what: "pointer" } };
    // `abort` was called, perhaps by `assert`, or by the library in place of a throw.
    const said = this.surroundings.errors.result().output.trim().split("\n").at(-1) ?? "";
    const exception = /^(\w+) was thrown/.exec(said)?.[1];
    if (exception) return this.thrown(`std::${exception}`);
    const assertion = /^Assertion failed: .*(?= \()/.exec(said)?.[0];
    return assertion
      ? { kind: "exception", line, message: assertion }
      : { kind: "crash", line, message: error.message };
  }
}
