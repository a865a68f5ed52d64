// The row above the editor: Run, the examples, the learner's own programs, Open and the language.

import type { Language } from "../../library/words";
import { LANGUAGES } from "../protocol";
import { h, patch } from "./dom";
import type { Draft } from "./draft";
import { EXAMPLES, type Example, STARTER } from "./examples";

export interface ToolbarListeners {
  /** Run was pressed, or Stop. */
  toggle(): void;
  load(source: string): void;
  open(file: File): void;
  /** Empty if the language is to be told from the text. */
  chooseLanguage(language: string): void;
}

export class Toolbar {
  readonly dom: HTMLElement;
  readonly #run = h("button", { type: "button", className: "primary" });
  readonly #examples = h("select");
  readonly #open = h("button", { type: "button" });
  readonly #language = h("select");
  /** What each choice of `#examples` loads. */
  #sources = new Map<string, string>();

  constructor(saved: HTMLElement, listeners: ToolbarListeners) {
    const picker = h("input", { type: "file", hidden: true });
    this.dom = h("div", { className: "row" }, this.#run, this.#examples, saved, this.#open, picker);
    this.dom.append(this.#language);

    // A double click on Run would otherwise press Stop.
    this.#run.toggleAttribute("data-once");
    this.#run.onclick = listeners.toggle;
    this.#open.onclick = () => picker.click();
    picker.onchange = () => {
      if (picker.files?.[0]) listeners.open(picker.files[0]);
      // Or the same file could not be opened again, once it is mended.
      picker.value = "";
    };
    this.#examples.onchange = () => {
      const source = this.#sources.get(this.#examples.value);
      if (source !== undefined) listeners.load(source);
    };
    this.#language.onchange = () => listeners.chooseLanguage(this.#language.value);
  }

  /** An author's exercise, with less than full controls, offers no other programs. */
  show(words: Language, draft: Draft, language: string, isRunning: boolean, isFull: boolean): void {
    this.#run.textContent = isRunning ? words.say("lab-stop") : words.say("lab-run");
    this.#run.title = isRunning ? "" : words.say("lab-run-keys");
    this.#open.textContent = words.say("lab-open");
    this.#open.hidden = this.#language.hidden = !isFull;
    this.#showExamples(words, draft, isFull);

    this.#language.ariaLabel = words.say("lab-language");
    patch(
      this.#language,
      new Option(words.say("lab-language-auto"), ""),
      ...Object.entries(LANGUAGES)
        .filter(([id]) => id !== "log")
        .map(([id, { name }]) => new Option(name, id)),
      new Option(words.say("lab-language-log"), "log"),
    );
    this.#language.value = language;
  }

  #showExamples(words: Language, { text, original }: Draft, isFull: boolean): void {
    const chosen = this.#examples.value;
    this.#sources.clear();
    const offer = (id: string, source: string, suffix = ""): HTMLOptionElement => {
      this.#sources.set(id, source);
      return new Option(words.say(`lab-example-${id}`) + suffix, id);
    };
    const example = ({ id, source, language }: Example): HTMLOptionElement =>
      offer(id, source, language === "log" ? "" : ` (${LANGUAGES[language].name})`);
    const group = ([id, members]: [string, Example[]]): HTMLElement =>
      h("optgroup", { label: words.say(`lab-example-${id}`) }, ...members.map(example));

    const title = isFull ? words.say("lab-examples") : words.say("lab-versions");
    this.#examples.ariaLabel = title;
    patch(
      this.#examples,
      new Option(title, ""),
      original !== STARTER && original !== text && offer("original", original),
      ...(isFull ? Object.entries(EXAMPLES).map(group) : []),
    );
    this.#examples.hidden = this.#sources.size === 0;
    // With the keyboard, each arrow chooses, so the choice must stay for the next to go on from.
    this.#examples.value = this.#sources.get(chosen) === text ? chosen : "";
  }
}
