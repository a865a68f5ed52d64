// Bounds the wasm memory of searches that nobody frees.
//
// The garbage collector frees a search's side in the wasm, but gets no turn during a loop that
// never yields. So all but the newest searches are put away as their states. One that turns out to
// be wanted is run again to where it was, and is then left to the collector.

import { SearchCore } from "#wasm";
import type { Progress } from "../n-queens";

const MOST_NEW = 32;
const newest = new Set<HeldSearch>();

export class HeldSearch {
  readonly #options: string[];
  #core: SearchCore | undefined;
  /** How far it had come when it was put away. */
  #progress: Progress | undefined;

  constructor(options: string[]) {
    this.#options = options;
    this.#core = new SearchCore(options);
    const [oldest] = newest.add(this);
    if (oldest && newest.size > MOST_NEW) oldest.#putAway();
  }

  get core(): SearchCore {
    if (this.#core) return this.#core;
    if (!this.#progress) throw new Error("This search has been freed.");
    const { end, position } = this.#progress;
    this.#core = new SearchCore(this.#options);
    // An end that was known must stay known.
    if (end !== null) this.#core.seek(Infinity);
    this.#core.seek(position);
    return this.#core;
  }

  free(): void {
    newest.delete(this);
    this.#core?.free();
    this.#core = this.#progress = undefined;
  }

  #putAway(): void {
    const progress = this.core.state();
    this.free();
    this.#progress = progress;
  }
}
