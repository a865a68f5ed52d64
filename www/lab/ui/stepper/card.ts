// The stepper as it is seen: a button that opens it, and then its controls, sentence and variables.

import type { Language } from "../../../library/words";
import type { Move, Order, Scene } from "../../lines/types";
import { sayPhrase } from "../../phrases";
import type { Phrase, Progress } from "../../types";
import { fill, h, patch } from "../dom";
import { progressOf } from "../verdict";
import { sayChanges, unseen, Variables } from "./variables";

/** Each move's key, and its picture on a 20 by 20 grid. A dot stands for a call. */
const MOVES: Record<Move, { key: string; path: string }> = {
  "back-over": { key: "ArrowUp", path: "M17 12C16 4 6 3 3.5 11M2.5 6.5l1 5 4.5-2M10 15.5h.01" },
  back: { key: "ArrowLeft", path: "M16 10H4M8.5 5.5 4 10l4.5 4.5" },
  into: { key: "ArrowRight", path: "M10 2.5v9M6 8l4 4 4-4M10 16.5h.01" },
  over: { key: "ArrowDown", path: "M3 12c1-8 11-9 13.5-1M17.5 6.5l-1 5-4.5-2M10 15.5h.01" },
  out: { key: "Shift+ArrowDown", path: "M10 12.5v-9M6 7l4-4 4 4M10 16.5h.01" },
};
const CROSS = "M5 5l10 10M15 5 5 15";

/** All that the card can have to show. */
export interface CardState {
  /** Whether there is a run to step through, or one that is too large. */
  offer?: "ready" | "too-large";
  isOpen?: boolean;
  progress?: Progress;
  scene?: Scene;
  /** Whether the scene only follows the board, whose own sentence is then the one to hear. */
  isFollowing?: boolean;
  /** Why the learner cannot step. */
  trouble?: Phrase;
}

export interface CardListeners {
  open(): void;
  close(): void;
  order(order: Order): void;
}

export class Card {
  readonly dom: HTMLElement;
  readonly #opener = h("button", { type: "button" });
  readonly #tip = h("span");
  readonly #offer = h("div", { className: "offer" }, this.#opener, this.#tip);
  readonly #title = h("b");
  readonly #lineName = h("span");
  readonly #line = h("input", { type: "text", inputMode: "numeric", enterKeyHint: "go" });
  readonly #closer = h("button", { type: "button", className: "icon" }, iconOf(CROSS));
  readonly #moves = new Map<Move, HTMLButtonElement>();
  readonly #sentence = h("p", { className: "said", role: "status" });
  readonly #progress = h("div", { className: "notes" });
  readonly #variables = new Variables();
  readonly #card: HTMLElement;

  constructor({ open, close, order }: CardListeners) {
    const rocker = h("div", { className: "moves" });
    for (const [move, { key, path }] of Object.entries(MOVES) as [Move, typeof MOVES.into][]) {
      const button = h(
        "button",
        { type: "button", ariaKeyShortcuts: key },
        iconOf(path),
        h("span"),
      );
      button.onclick = () => button.ariaDisabled || order(move);
      this.#moves.set(move, rocker.appendChild(button));
    }
    const finder = h("form", {}, h("label", {}, this.#lineName, this.#line));
    finder.onsubmit = (event) => {
      event.preventDefault();
      // A Chinese keyboard may give full-width digits.
      const digits = this.#line.value.normalize("NFKC").match(/\d{1,6}/);
      if (digits) order({ line: Number(digits[0]) });
      this.#line.select();
    };
    const head = h("div", { className: "head" }, this.#title, finder, this.#closer);
    const parts = [head, rocker, this.#progress, this.#sentence, this.#variables.dom];
    this.#card = h("div", { className: "card", role: "group" }, ...parts);
    this.#card.onkeydown = (event) => this.#handleKey(event);
    this.dom = h("div", { className: "stepper" }, this.#offer, this.#card);

    this.#opener.onclick = () => {
      open();
      this.focus();
    };
    this.#closer.onclick = () => {
      close();
      this.#opener.focus();
    };
  }

  /** Puts the keyboard on the main button. */
  focus(): void {
    this.#moves.get("into")?.focus({ preventScroll: true });
  }

  show(state: CardState, words: Language): void {
    const { offer, isOpen = false, progress, scene, trouble } = state;
    this.dom.hidden = !offer && !isOpen;
    this.dom.classList.toggle("open", isOpen);
    this.#offer.hidden = isOpen;
    this.#card.hidden = !isOpen;
    this.#opener.hidden = offer !== "ready";
    patch(this.#opener, words.say("lab-lines-title"));
    patch(
      this.#tip,
      offer === "ready" ? words.say("lab-lines-tip") : words.say("lab-lines-too-large"),
    );
    if (!isOpen) return;

    this.#card.ariaLabel = words.say("lab-lines-title");
    patch(this.#title, this.#card.ariaLabel);
    patch(this.#lineName, words.say("lab-lines-go-to"));
    this.#line.disabled = Boolean(trouble);
    this.#closer.ariaLabel = this.#closer.title = words.say("lab-lines-close");
    for (const [move, button] of this.#moves) {
      const canGo = move.startsWith("back") ? scene?.canGoBack : scene?.canGoOn;
      button.ariaDisabled = canGo && !trouble ? null : "true";
      button.title = words.say(`lab-lines-help-${move}`);
      patch(button.lastChild as Element, words.say(`lab-lines-move-${move}`));
    }
    patch(this.#progress, progress && progressOf(progress, words));
    this.#showSentence(state, words);
    this.#variables.show(scene, words);
  }

  /** A screen reader also hears what has changed, and the line itself. */
  #showSentence({ scene, trouble, isFollowing }: CardState, words: Language): void {
    const sentences = trouble ? [trouble] : (scene?.sentences ?? []);
    const said = h("span", {}, sentences.map((each) => sayPhrase(each, words)).join(" "));
    if (scene && !trouble) {
      said.prepend(unseen(`${sayChanges(scene, words).join(" ")} `));
      said.append(unseen(` ${scene.text}`));
    }
    this.#sentence.ariaLive = isFollowing ? "off" : "polite";
    if (!said.isEqualNode(this.#sentence.firstChild)) fill(this.#sentence, said);
  }

  /** On a button, the arrows step by line. Anywhere else in the element they step by event. */
  #handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.shiftKey ? `Shift+${event.key}` : event.key;
    const isOnButton = (event.target as Element).matches("button");
    const named = [...this.#moves.values()].find((button) => button.ariaKeyShortcuts === key);
    const button = key === "Escape" ? this.#closer : isOnButton && named;
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    button.click();
  }
}

function iconOf(outline: string): SVGElement {
  const make = (tag: string): SVGElement =>
    document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [icon, path] = [make("svg"), make("path")];
  icon.setAttribute("viewBox", "0 0 20 20");
  icon.ariaHidden = "true";
  path.setAttribute("d", outline);
  icon.append(path);
  return icon;
}
