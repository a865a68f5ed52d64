// Node's event loop, on the run's own clock.

import type { Surroundings } from "../surroundings";

export type Callback = (...given: unknown[]) => unknown;

/** The work of one turn of the loop, which takes far longer than a call. */
const TURN_WORK = 100;
/** Reading input takes a few turns, which are no sign of a search. */
const FREE_TURNS = 4;

/** What `setTimeout` gives. */
class Timer {
  isLive = true;
  holdsTheLoop = true;

  constructor(readonly task: () => unknown) {}

  ref(): this {
    return Object.assign(this, { holdsTheLoop: true });
  }

  unref(): this {
    return Object.assign(this, { holdsTheLoop: false });
  }
}

export class EventLoop {
  /** In the order due. */
  private readonly queue: { due: number; timer: Timer }[] = [];
  private readonly ticks: (() => unknown)[] = [];
  private turns = 0;
  private failure: { error: unknown } | undefined;

  constructor(private readonly surroundings: Surroundings) {}

  later(task: () => unknown, delay = 0): Timer {
    return this.schedule(new Timer(task), delay);
  }

  nextTick(task: Callback, ...given: unknown[]): void {
    if (this.ticks.push(() => task(...given)) === 1) queueMicrotask(() => this.attempt(() => {}));
  }

  timers(): Record<string, unknown> {
    const atLeastOne = (delay: unknown): number => Math.max(Number(delay) || 1, 1);
    const cancel = (timer: unknown): void => {
      if (timer instanceof Timer) timer.isLive = false;
    };
    return {
      setTimeout: (task: Callback, delay: unknown, ...given: unknown[]) =>
        this.later(() => task(...given), atLeastOne(delay)),
      setImmediate: (task: Callback, ...given: unknown[]) => this.later(() => task(...given)),
      setInterval: (task: Callback, delay: unknown, ...given: unknown[]) => {
        const timer: Timer = this.later(() => {
          this.schedule(timer, atLeastOne(delay));
          return task(...given);
        }, atLeastOne(delay));
        return timer;
      },
      requestAnimationFrame: (task: Callback) =>
        this.later(() => task(this.surroundings.elapsed), 16),
      clearTimeout: cancel,
      clearImmediate: cancel,
      clearInterval: cancel,
      cancelAnimationFrame: cancel,
    };
  }

  /** Starts the program, and serves its timers until it has none left or has failed. */
  async run(start: () => unknown): Promise<{ error: unknown } | undefined> {
    const { meter } = this.surroundings;
    globalThis.onunhandledrejection = (event) => {
      event.preventDefault();
      this.fail(event.reason);
    };
    this.attempt(start);
    await promisesSettled();
    while (!this.failure && !meter.ending && this.isHeld()) {
      const { due, timer } = this.queue.shift() as (typeof this.queue)[number];
      if (!timer.isLive) continue;
      this.surroundings.wait(due - this.surroundings.elapsed);
      this.attempt(() => {
        meter.spend(++this.turns > FREE_TURNS ? TURN_WORK : 0);
        return timer.task();
      });
      await promisesSettled();
    }
    // A rejection that nothing handles is reported in a task of its own.
    await promisesSettled();
    return this.failure;
  }

  private isHeld(): boolean {
    return this.queue.some(({ timer }) => timer.isLive && timer.holdsTheLoop);
  }

  private schedule(timer: Timer, delay: number): Timer {
    const due = this.surroundings.elapsed + delay;
    let place = this.queue.length;
    while ((this.queue[place - 1]?.due ?? -1) > due) place--;
    this.surroundings.meter.spend((this.queue.length - place) >> 4);
    this.queue.splice(place, 0, { due, timer });
    return timer;
  }

  /** What a task leaves for `process.nextTick` is run before its promises are. */
  private attempt(task: () => unknown): void {
    try {
      Promise.resolve(task()).catch((error: unknown) => this.fail(error));
      for (const tick of this.ticks) tick();
    } catch (error) {
      this.fail(error);
    }
    this.ticks.length = 0;
  }

  private fail(error: unknown): void {
    this.failure ??= { error };
  }
}

let channel: MessageChannel | undefined;

/** A message arrives only once no promise has anything left to do. */
function promisesSettled(): Promise<unknown> {
  channel ??= new MessageChannel();
  const { port1, port2 } = channel;
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}
