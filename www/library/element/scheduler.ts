// One animation frame for all the elements on a page. They share its time, so twenty busy
// elements cost no more than one.

/** The work allowed in each frame, in milliseconds. */
const FRAME_ALLOWANCE = 10;
/** After a stall, playing carries on from where it was, and does not rush to catch up. */
const LONGEST_ELAPSED = 100;

export interface Client {
  tick(elapsed: number, allowance: number): void;
}

/** A frame for what is on screen; a timer for a seek that must go on without one. */
export type Need = "frame" | "timer" | null;

class Queue {
  readonly #clients = new Set<Client>();
  readonly #request: (run: () => void) => number;
  readonly #cancel: (handle: number) => void;
  #handle: number | undefined;
  #lastRun = 0;

  constructor(request: (run: () => void) => number, cancel: (handle: number) => void) {
    this.#request = request;
    this.#cancel = cancel;
  }

  set(client: Client, isWanted: boolean): void {
    if (isWanted && this.#clients.size === 0) this.#lastRun = performance.now();
    if (isWanted) this.#clients.add(client);
    else this.#clients.delete(client);

    if (this.#clients.size > 0) {
      this.#handle ??= this.#request(() => this.#run());
    } else if (this.#handle !== undefined) {
      this.#cancel(this.#handle);
      this.#handle = undefined;
    }
  }

  #run(): void {
    this.#handle = undefined;
    const now = performance.now();
    const elapsed = Math.min(now - this.#lastRun, LONGEST_ELAPSED);
    this.#lastRun = now;
    const allowance = FRAME_ALLOWANCE / this.#clients.size;
    for (const client of [...this.#clients]) {
      try {
        client.tick(elapsed, allowance);
      } catch (error) {
        // One element's failure must not cost the others their turn.
        reportError(error);
      }
    }
  }
}

const frames = new Queue(
  (run) => requestAnimationFrame(run),
  (handle) => cancelAnimationFrame(handle),
);
const timers = new Queue(
  (run) => window.setTimeout(run),
  (handle) => clearTimeout(handle),
);

/** A client says what it needs after every change, and after every tick. */
export function schedule(client: Client, need: Need): void {
  frames.set(client, need === "frame");
  timers.set(client, need === "timer");
}
