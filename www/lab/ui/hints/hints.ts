// The second hint and the third, each on request: the line to change, and then the edit.

import type { Language } from "../../../library/words";
import type { Options } from "../../../n-queens";
import { LabError } from "../../error";
import { examine } from "../../examine";
import { sayPhrase } from "../../phrases";
import type { Examination, ExamineOptions, Fix, Phrase } from "../../types";
import { fill, h } from "../dom";
import { diffOf } from "./diff";

export interface HintActions {
  /** Gives a line the red underline. Line 0 takes it away. */
  markLine(line: number): void;
  /** Puts this text in the editor, as an edit of the reader's own, and runs it. */
  runText(text: string): void;
}

/** What the hints are about. */
interface Subject extends Pick<ExamineOptions, "language" | "goal" | "launch" | "seed"> {
  source: string;
}

/** What the bench looks like now. */
interface View {
  words: Language;
  text: string;
  most: Options["hints"];
}

export class Hints {
  readonly dom: HTMLElement;
  /** A screen reader hears each hint as it comes, but not every tick of progress. */
  readonly #said = h("div", { role: "status" });
  readonly #progress = h("span", { className: "progress" });
  /** One button leads through all the steps, so that it keeps the focus. */
  readonly #button = h("button", { type: "button" });
  readonly #actions: HintActions;
  #view: View | undefined;
  #subject: Subject | undefined;
  #isFaulty = false;
  #searching: AbortController | undefined;
  #tried = 0;
  #fix: Fix | undefined;
  #trouble: Phrase | undefined;
  #showsEdit = false;
  #applied: { before: string; after: string } | undefined;
  /** Undo has a button of its own, as the edited program may need a hint too. */
  readonly #undo = h("button", { type: "button" });

  constructor(actions: HintActions) {
    this.#actions = actions;
    const row = h("div", { className: "hint-buttons" }, this.#button, this.#undo, this.#progress);
    this.dom = h("div", { className: "hints", hidden: true }, this.#said, row);
    // The second click of a double click would give away the next hint.
    this.#button.onclick = ({ detail }) => void (detail < 2 && this.#nextStep()?.act());
    this.#undo.onclick = ({ detail }) => void (detail < 2 && this.#takeBack());
  }

  /** A run has started. Hints stay if it is of the same program, such as at another size. */
  follow(subject: Subject | undefined): void {
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    this.stop();
    this.#subject = subject;
    this.#fix = this.#trouble = undefined;
    this.#isFaulty = this.#showsEdit = false;
    this.#actions.markLine(0);
  }

  /** That run has ended. */
  offer({ verdict, language }: Examination): void {
    this.#isFaulty = (verdict === "wrong" || verdict === "failed") && language !== "log";
  }

  stop(): void {
    this.#searching?.abort();
    this.#searching = undefined;
  }

  show(view = this.#view): void {
    this.#view = view;
    if (!view) return;
    const { words, text, most } = view;
    if (this.#isEdited() || most === "cause") this.stop();
    const step = this.#nextStep();
    const hadFocus = this.dom.matches(":focus-within");
    this.#button.hidden = !step;
    this.#button.textContent = step?.caption ?? "";
    this.#undo.hidden = this.#applied?.after !== text;
    this.#undo.textContent = words.say("lab-hint-undo");
    const progress = this.#tried
      ? words.say("lab-hint-trying", { count: this.#tried })
      : words.say("lab-hint-starting");
    this.#progress.textContent = this.#searching ? progress : "";

    const hints = this.#hints(view);
    if (!hints.isEqualNode(this.#said.firstChild)) fill(this.#said, hints);
    this.dom.hidden = !step && this.#undo.hidden && !hints.hasChildNodes();
    if (hadFocus && !step && this.#undo.hidden) this.dom.parentElement?.focus();
    else if (hadFocus && !step) this.#undo.focus({ preventScroll: true });
  }

  #isEdited(): boolean {
    return this.#view?.text !== this.#subject?.source;
  }

  /** They stay in sight while the reader makes the change by hand. */
  #hints({ words, most, text }: View): HTMLElement {
    const paragraph = (phrases: Phrase[]): HTMLElement =>
      h("p", {}, phrases.map((each) => sayPhrase(each, words)).join(" "));
    const fix = most === "cause" ? undefined : this.#fix;
    const change = most === "edit" && this.#showsEdit && fix?.change;
    return h(
      "div",
      {},
      this.#applied?.after === text && h("p", {}, words.say("lab-hint-applied")),
      this.#trouble && paragraph([this.#trouble]),
      fix && !change && paragraph(fix.place),
      change && paragraph([...fix.place.slice(1), ...change.sentences]),
      change && diffOf(change.hunks, words),
    );
  }

  #nextStep(): { caption: string; act(): void } | undefined {
    if (!this.#view || !this.#isFaulty || this.#isEdited()) return undefined;
    const { words, most } = this.#view;
    const change = most === "edit" && this.#fix?.change;
    if (most === "cause") return undefined;
    if (this.#searching) return { caption: words.say("lab-hint-stop"), act: () => this.#giveUp() };
    if (!this.#fix) return { caption: words.say("lab-hint-line"), act: () => void this.#search() };
    if (!change) return undefined;
    return this.#showsEdit
      ? { caption: words.say("lab-hint-apply"), act: () => this.#apply(change.source) }
      : { caption: words.say("lab-hint-edit"), act: () => this.#reveal() };
  }

  async #search(): Promise<void> {
    if (!this.#subject) return;
    const { source, ...options } = this.#subject;
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    [this.#tried, this.#trouble] = [0, undefined];
    this.show();
    const onEditing = (tried: number): void => {
      this.#tried = tried;
      this.show();
    };
    try {
      const { fix } = await examine(source, { ...options, fix: true, signal, onEditing });
      signal.throwIfAborted();
      this.#fix = fix ?? { line: null, place: [{ id: "lab-fix-unknown", args: {} }], change: null };
      this.#actions.markLine(this.#fix.line ?? 0);
    } catch (error) {
      if (signal.aborted) return;
      const known = error instanceof LabError;
      this.#trouble = (known ? error : new LabError("lab-broken", { error: String(error) })).phrase;
    }
    this.#searching = undefined;
    this.#showInSight();
  }

  #giveUp(): void {
    this.stop();
    this.show();
  }

  #reveal(): void {
    this.#showsEdit = true;
    this.#showInSight();
  }

  /** A reader who has moved on is left in peace. */
  #showInSight(): void {
    const isAttended = this.dom.matches(":focus-within, :hover");
    this.show();
    if (isAttended) this.dom.scrollIntoView({ block: "nearest" });
    // The report has grown, and the editor has shrunk.
    if (!this.#isEdited()) this.#actions.markLine(this.#fix?.line ?? 0);
  }

  #apply(source: string): void {
    const before = this.#view?.text ?? "";
    // The editor has only one kind of line end.
    this.#applied = { before, after: source.replace(/\r\n?/g, "\n") };
    this.#actions.runText(this.#applied.after);
  }

  #takeBack(): void {
    const before = this.#applied?.before;
    this.#applied = undefined;
    if (before !== undefined) this.#actions.runText(before);
  }
}
