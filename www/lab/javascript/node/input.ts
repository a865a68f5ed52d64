// Node's ways of reading input: `process.stdin` and `readline`.

import type { Surroundings } from "../surroundings";
import type { Callback, EventLoop } from "./loop";

export class EventEmitter {
  #listeners = new Map<string, Callback[]>();

  on(event: string, listener: Callback): this {
    this.#listeners.set(event, [...this.listeners(event), listener]);
    return this;
  }

  addListener(event: string, listener: Callback): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Callback): this {
    const first: Callback = (...given) => this.off(event, first) && listener(...given);
    return this.on(event, first);
  }

  off(event: string, listener: Callback): this {
    const others = this.listeners(event).filter((each) => each !== listener);
    this.#listeners.set(event, others);
    return this;
  }

  removeListener(event: string, listener: Callback): this {
    return this.off(event, listener);
  }

  listeners(event: string): Callback[] {
    return this.#listeners.get(event) ?? [];
  }

  emit(event: string, ...given: unknown[]): boolean {
    const listeners = this.listeners(event);
    for (const listener of listeners) listener.apply(this, given);
    return listeners.length > 0;
  }
}

/** A pipe, which gives all that is in it as one piece, and then ends. */
export function standardInput(surroundings: Surroundings, loop: EventLoop): object {
  const read = (): string | null => surroundings.readRest() || null;
  const flow = (): void => {
    stream.emit("readable");
    const piece = stream.listeners("data").length > 0 && read();
    if (piece) stream.emit("data", piece);
    loop.later(() => ["end", "close"].map((event) => stream.emit(event)));
  };
  let isFlowing = false;
  const same = (): object => stream;
  const stream: EventEmitter = Object.assign(new EventEmitter(), {
    fd: 0,
    read,
    resume: same,
    pause: same,
    destroy: same,
    setEncoding: same,
    on(event: string, listener: Callback) {
      if (!isFlowing) loop.later(flow);
      isFlowing = true;
      return EventEmitter.prototype.on.call(stream, event, listener);
    },
    async *[Symbol.asyncIterator]() {
      yield surroundings.readRest();
    },
  });
  return stream;
}

/** What `readline.createInterface` gives. Lines come one at a time, as if each were typed. */
export function lineReader(surroundings: Surroundings, loop: EventLoop): object {
  const reader = new EventEmitter();
  const questions: Callback[] = [];
  let [isClosed, isDue] = [false, false];
  const close = (): void => {
    if (isClosed) return;
    isClosed = true;
    reader.emit("close");
  };
  const deliver = (): void => {
    isDue = false;
    if (isClosed || questions.length + reader.listeners("line").length === 0) return;
    const [line, answer] = [surroundings.readLine(), questions.shift()];
    expect();
    if (line === undefined && answer) surroundings.halt("input");
    else if (line === undefined) close();
    else if (answer) answer(line);
    else reader.emit("line", line);
  };
  const expect = (): void => {
    if (!isDue) loop.later(deliver);
    isDue = true;
  };
  const quiet = (): object => reader;
  return Object.assign(reader, {
    close,
    prompt: quiet,
    setPrompt: quiet,
    pause: quiet,
    resume: quiet,
    on(event: string, listener: Callback) {
      expect();
      return EventEmitter.prototype.on.call(reader, event, listener);
    },
    /** With no callback, it is the one of `readline/promises`. */
    question(...given: unknown[]) {
      const callback = given.find((each) => typeof each === "function") as Callback | undefined;
      expect();
      if (!callback) return new Promise((resolve) => questions.push(resolve));
      questions.push(callback);
      return undefined;
    },
    async *[Symbol.asyncIterator]() {
      while (!isClosed) {
        const line = surroundings.readLine();
        if (line === undefined) close();
        else yield line;
      }
    },
  });
}
