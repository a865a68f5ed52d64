// Holds an element's DOM events until the wasm is no longer borrowed.

import type { NQueensEventMap } from "../../n-queens";

type EventType = keyof NQueensEventMap;

export class Outbox {
  readonly #host: HTMLElement;
  #waiting: [EventType, unknown][] = [];
  #isSending = false;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  post(type: EventType, detail: unknown): void {
    // Of two changes in a row, only the newer state is worth having.
    if (type === "nq-change" && this.#waiting.at(-1)?.[0] === type) this.#waiting.pop();
    this.#waiting.push([type, detail]);
  }

  /**
   * Events that a listener causes wait for a later task. A listener that steps on every change
   * then cannot freeze the page.
   */
  send(): void {
    if (this.#isSending) return;
    this.#isSending = true;
    for (const [type, detail] of this.#waiting.splice(0)) {
      this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    this.#isSending = false;
    if (this.#waiting.length > 0) setTimeout(() => this.send());
  }
}
