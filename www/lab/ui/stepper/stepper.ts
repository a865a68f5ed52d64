// Steps through the program by line, and keeps the board and the editor's marks at the same moment.

import { languageOf } from "../../../library/words";
import type { NQueensElement } from "../../../n-queens";
import { LabError } from "../../error";
import { LineRun } from "../../lines/run";
import type { Order, Scene } from "../../lines/types";
import type { Examination } from "../../types";
import { Card, type CardState } from "./card";

/** `LINES_SIZE` of `crates/lab/src/limits.rs`. */
const LARGEST = 8;

export class Stepper {
  readonly #element: NQueensElement;
  readonly #markLines: () => void;
  readonly #card: Card;
  #state: CardState = {};
  #plan: string | undefined;
  /** Made when it is first needed, and kept for as long as the run is on the board. */
  #run: LineRun | undefined;
  /** The board's position, as far as the stepper has moved it or followed it. */
  #position = 0;
  /** How many orders have not been answered yet. */
  #waiting = 0;

  /** `markLines` is called whenever `lines` may have changed. */
  constructor(element: NQueensElement, markLines: () => void) {
    [this.#element, this.#markLines] = [element, markLines];
    this.#card = new Card({
      open: () => this.#open(),
      close: () => this.#show({ offer: this.#state.offer }),
      order: (order) => void this.#obey(order),
    });
  }

  get dom(): HTMLElement {
    return this.#card.dom;
  }

  /** The lines to mark, while it is the stepper that says which. */
  get lines(): Pick<Scene, "line" | "lineBefore"> | undefined {
    return this.#state.scene;
  }

  /** Follows the board until `signal` aborts. */
  mount(signal: AbortSignal): void {
    this.#element.addEventListener("nq-change", () => this.#follow(), { signal });
    signal.addEventListener("abort", () => {
      this.#endRun();
      this.#show({ offer: this.#state.offer });
    });
  }

  /** Offers to step through the run that is now on the board, if there is one. */
  offer(examination?: Examination): void {
    this.#endRun();
    this.#plan = examination?.plan;
    const isTooLarge = examination && examination.language !== "log" && examination.size > LARGEST;
    this.#show({ offer: this.#plan ? "ready" : isTooLarge ? "too-large" : undefined });
  }

  /** The text has changed. The values stay in sight, since the learner is mending it by them. */
  outdate(): void {
    if (!this.#state.offer) return;
    this.#endRun();
    this.#plan = undefined;
    const { isOpen, scene } = this.#state;
    this.#show({ isOpen, scene, trouble: { id: "lab-lines-edited", args: {} } });
  }

  goToLine(line: number): void {
    if (this.#open()) void this.#obey({ line });
  }

  /** Goes to the line that decides what the board now shows. */
  goToFault(): void {
    if (!this.#plan) return;
    this.#show({ ...this.#state, isOpen: true, trouble: undefined });
    this.#card.focus();
    void this.#obey({ fault: this.#boardPosition() });
  }

  /** Says it all again, in the reader's language. */
  speak(): void {
    this.#card.show(this.#state, languageOf(this.#element));
  }

  #open(): boolean {
    if (!this.#plan) return false;
    if (this.#state.isOpen) return true;
    this.#show({ offer: "ready", isOpen: true });
    this.#element.pause();
    void this.#obey({ position: this.#boardPosition() });
    return true;
  }

  /** While the board plays, positions that pass during one order are skipped. */
  #follow(): void {
    const { scene, trouble } = this.#state;
    const position = this.#boardPosition();
    if (!scene || trouble || this.#waiting > 0 || position === this.#position) return;
    void this.#obey({ position }, true);
  }

  async #obey(order: Order, isFollowing = false): Promise<void> {
    if (!this.#plan) return;
    this.#run ??= new LineRun(this.#plan, (progress) => this.#show({ ...this.#state, progress }));
    const run = this.#run;
    if (!isFollowing && this.#element.playing) this.#element.pause();
    this.#waiting++;
    try {
      const scene = await run.obey(order);
      if (run !== this.#run || !this.#state.isOpen) return;
      this.#position = scene.position;
      this.#show({ offer: "ready", isOpen: true, scene, isFollowing });
      const isElsewhere = scene.position !== this.#boardPosition();
      if (isElsewhere && !isFollowing) await this.#element.seek(scene.position);
    } catch (error) {
      if (run !== this.#run) return;
      this.#endRun();
      const { phrase } = error instanceof LabError ? error : new LabError("lab-lines-none");
      this.#show({ offer: "ready", isOpen: this.#state.isOpen, trouble: phrase });
    } finally {
      this.#waiting--;
    }
    this.#follow();
  }

  #boardPosition(): number {
    return this.#element.state?.position ?? 0;
  }

  #endRun(): void {
    this.#run?.end();
    this.#run = undefined;
  }

  #show(state: CardState): void {
    this.#state = state;
    // The editor measures the page, which costs least before anything in it has changed.
    this.#markLines();
    this.dom.classList.toggle("later", Boolean(state.scene?.isBoardEarlier && !state.trouble));
    this.speak();
  }
}
