// Opens the current history entry in the element, and then keeps its sheet and address in step.

import { programsOfSite } from "../../lab/ui/saved/programs";
import { attributesOf } from "../../library/options";
import { type OptionTexts, optionsIn, setOptions } from "../../library/query";
import type { NQueensElement, State } from "../../n-queens";
import { addressOf, applyProgramInAddress, isQuiz, optionsOfMoment } from "./address";
import { choiceCount, choose, PREFERENCES } from "./preferences";
import { currentEntry, session, writeEntry } from "./session";
import {
  giveToTab,
  newSheet,
  readSheet,
  sheetOfTab,
  split,
  takePressed,
  writeSheet,
} from "./sheets";

type SiteElement = NQueensElement<State>;

/**
 * Each address that is written enters the browser's history of visited pages, so one is written
 * only when the element has stood still for this long.
 */
const REST_MS = 300;

/** Gives the element the work that this entry refers to, or else its link's. Gives the sheet. */
export async function openEntry(element: SiteElement, query: URLSearchParams): Promise<string> {
  const pressed = takePressed();
  const sheet = currentEntry().sheet ?? pressed ?? newSheet();
  writeEntry({ sheet });
  const { work, showing } = split(optionsIn(query));
  const kept = readSheet(sheet);
  setOptions(element, { ...(kept ?? work), ...showing });
  if (!kept && location.hash) await applyProgramInAddress(element);
  // A shared link has `v`, and if it holds no program then it means the starter.
  if (element.mode === "program" && element.source === null && !showing.v) {
    setOptions(element, { source: programsOfSite().list()[0]?.source });
  }
  return sheet;
}

/** Follows the element. Call `follow` whenever its options, or the language, may have changed. */
export class Follower {
  readonly #element: SiteElement;
  #sheet: string;
  #page: Page;
  /** What the element last showed. */
  #options: OptionTexts;
  /** The work that this page last stored. Another page may have stored newer since. */
  #saved = "";
  #hasArrived = false;
  /** Until a sheet has arrived, and has ended any playing that it began with, no change is an act. */
  #isOpening = true;
  /** Whether the next address that is written starts a history entry. */
  #needsEntry = false;
  #isLeaving = false;
  #timer: number | undefined;

  constructor(element: SiteElement, sheet: string) {
    [this.#element, this.#sheet, this.#page] = [element, sheet, pageOf(element)];
    this.#options = optionsOfMoment(element);
    element.addEventListener("nq-change", () => this.follow());
    // An answer is work too, though in a quiz it changes no option.
    element.addEventListener("nq-answer", () => giveToTab(this.#page.mode, this.#sheet));
    addEventListener("pagehide", () => {
      this.follow();
      this.#save();
    });
    addEventListener("popstate", () => {
      // The address is another entry's now.
      this.#isLeaving = true;
      location.reload();
    });
    void this.#awaitArrival();
  }

  follow(): void {
    const page = pageOf(this.#element);
    if (page.mode !== this.#page.mode || page.isQuiz !== this.#page.isQuiz) this.#turnTo(page);
    const options = optionsOfMoment(this.#element);
    // A link keeps its `at` until that is reached.
    if (!this.#hasArrived) Object.assign(options, attributesOf(this.#element));
    for (const name of PREFERENCES) {
      if (options[name] !== this.#options[name]) choose(name, options[name]);
    }
    this.#options = options;
    if (!this.#element.playing) this.#save();
    if (this.#needsEntry) void this.#writeAddress();
    else this.#awaitRest();
  }

  async #awaitArrival(): Promise<void> {
    [this.#hasArrived, this.#isOpening] = [false, true];
    const sheet = this.#sheet;
    await this.#element.ready.catch(() => {});
    if (sheet !== this.#sheet) return;
    this.#hasArrived = true;
    this.follow();
  }

  /** Another mode, or a quiz, is another sheet and another entry, so Back leads to the one before. */
  #turnTo(page: Page): void {
    this.#save();
    const isSameTab = page.mode === this.#page.mode;
    [this.#sheet, this.#page, this.#saved, this.#needsEntry] = [newSheet(), page, "", true];
    if (isSameTab) giveToTab(page.mode, this.#sheet);
    void this.#awaitArrival();
  }

  #save(): void {
    const { work } = split(this.#options);
    const text = JSON.stringify(work);
    const isChanged = text !== this.#saved;
    if (isChanged) writeSheet(this.#sheet, work);
    this.#saved = text;
    // A link with a wrong option is no place for a tab to lead back to.
    const isFirst = !sheetOfTab(this.#page.mode) && this.#element.state !== null;
    if (isFirst || (isChanged && !this.#isOpening)) giveToTab(this.#page.mode, this.#sheet);
    if (this.#hasArrived && !this.#element.playing) this.#isOpening = false;
  }

  #awaitRest(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      // With no storage, the address is all that would bring a program through a reload.
      const isTyping = isInEditor(this.#element) && session.isLasting;
      if (this.#element.playing || isTyping) return this.#awaitRest();
      this.#save();
      void this.#writeAddress();
    }, REST_MS);
  }

  async #writeAddress(): Promise<void> {
    const options = this.#options;
    const address = await addressOf(options);
    // Packing a program takes a moment, and only the newest address is wanted.
    if (options !== this.#options || this.#isLeaving) return;
    const entry = { sheet: this.#sheet, choices: choiceCount() };
    const isNew = this.#needsEntry;
    this.#needsEntry = false;
    if (isNew || address !== location.search + location.hash) writeEntry(entry, address, isNew);
  }
}

interface Page {
  mode: string;
  isQuiz: boolean;
}

function pageOf(element: SiteElement): Page {
  return { mode: element.mode, isQuiz: isQuiz(element) };
}

/** Whoever is typing a program pauses often. The way to the address bar leads out of the editor. */
function isInEditor({ mode, shadowRoot }: SiteElement): boolean {
  const focused = document.hasFocus() ? shadowRoot?.activeElement : null;
  return mode === "program" && focused?.part.contains("code") === true;
}
