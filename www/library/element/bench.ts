// Lends an element to the lab's editor, for `mode="program"`. The lab is loaded on first use.

import type { Bench } from "../../lab/ui/bench";
import type { BenchHost } from "../../lab/ui/host";
import { messageOf } from "../engine";
import { loadLab } from "../lab";
import { nextTask } from "../work/slices";

export class BenchSlot {
  readonly #host: BenchHost;
  readonly #onFailure: (message: string) => void;
  #bench: Bench | undefined;
  /** The place that the wasm has left for it. */
  #holder: HTMLElement | null = null;

  constructor(host: BenchHost, onFailure: (message: string) => void) {
    this.#host = host;
    this.#onFailure = onFailure;
  }

  async bench(): Promise<Bench> {
    const lab = await loadLab();
    if (!this.#bench) {
      // Loading the lab, making the editor and showing it would together be one long task.
      await nextTask();
      this.#bench ??= new lab.Bench(this.#host);
      await nextTask();
    }
    return this.#bench;
  }

  /** Moves the bench to a new place or, given none, out of the page. */
  moveTo(holder: HTMLElement | null): void {
    if (holder === this.#holder) return;
    this.#holder = holder;
    if (holder) this.#fill(holder);
    else this.#bench?.unmount();
  }

  #fill(holder: HTMLElement): void {
    this.bench().then(
      (bench) => holder === this.#holder && bench.mount(holder),
      (error) => {
        const problem = Object.assign(document.createElement("p"), { className: "problem" });
        problem.role = "alert";
        problem.textContent = messageOf(error);
        holder.replaceChildren(problem);
        this.#onFailure(messageOf(error));
      },
    );
  }
}
