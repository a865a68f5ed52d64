// Says how the program was started and what was read as its board, and lets the learner overrule it.

import type { Language } from "../../library/words";
import { sayPhrase } from "../phrases";
import type { Choice, Examination, ExamineOptions } from "../types";
import { fill, h } from "./dom";

export type Chosen = Pick<ExamineOptions, "launch" | "board">;

export class Choices {
  readonly dom: HTMLDetailsElement;
  /** What the learner has chosen. The rest is left to the lab. */
  chosen: Chosen = {};
  readonly #summary = h("summary");
  readonly #launch = new Field();
  readonly #board = new Field();

  constructor(onChoice: () => void) {
    this.dom = h("details", {}, this.#summary, this.#launch.dom, this.#board.dom);
    const choose = (chosen: Chosen): void => {
      this.chosen = chosen;
      onChoice();
    };
    // Started another way, a program may have other variables.
    this.#launch.select.onchange = () => choose({ launch: this.#launch.select.value });
    this.#board.select.onchange = () => choose({ ...this.chosen, board: this.#board.select.value });
  }

  show(examination: Examination | undefined, words: Language): void {
    this.dom.hidden = !examination?.launches.options.length;
    if (!examination) return;
    this.#launch.show(words.say("lab-choice-launch"), examination.launches, words);
    this.#board.show(words.say("lab-choice-board"), examination.boards, words);
    const board = this.#board.select.selectedOptions[0]?.text ?? "";
    this.#summary.textContent = words.say("lab-choices", { board });
  }
}

/** A labelled select, which stays in the page so that it keeps the focus. */
class Field {
  readonly select = h("select");
  readonly #name = h("span");
  readonly dom = h("label", {}, this.#name, this.select);

  show(name: string, { chosen, options }: Choice, words: Language): void {
    this.#name.textContent = name;
    fill(
      this.select,
      chosen === null && h("option", { value: "", disabled: true }, words.say("lab-choice-none")),
      ...options.map(({ id, description }) => new Option(sayPhrase(description, words), id)),
    );
    this.select.value = chosen ?? "";
  }
}
