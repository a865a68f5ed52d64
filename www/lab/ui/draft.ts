// The program in the editor. Whatever the learner types or opens also goes into their saved programs.

import { STARTER } from "./examples";
import type { BenchHost } from "./host";
import { programsOfSite, SavedPrograms } from "./saved/programs";
import { sourceOf } from "./source";

export class Draft {
  /** What the author or the link gave. */
  readonly original: string;
  readonly programs: SavedPrograms;
  readonly isOnSite: boolean;
  readonly #host: BenchHost;
  /** What the editor holds. */
  text: string;

  constructor(host: BenchHost) {
    this.#host = host;
    this.isOnSite = host.element.hasAttribute("data-site");
    this.programs = this.isOnSite ? programsOfSite() : new SavedPrograms(host.memory());
    this.text = sourceOf(host.element);
    const isOwn = this.isOnSite && this.programs.list().some(({ source }) => source === this.text);
    this.original = isOwn ? STARTER : this.text;
    const memory = host.memory();
    if (memory.get("original") === this.original) this.#write(memory.get("draft"));
  }

  /** The learner has changed the text. */
  edit(text: string): void {
    this.programs.edit(this.text, text);
    this.load(text);
  }

  /** The learner has chosen another text. */
  load(text: string): void {
    this.#write(text);
    // The site keeps its element's options, and with them the text.
    if (this.isOnSite) return;
    this.#host.memory().set("original", this.original);
    this.#host.memory().set("draft", text);
  }

  /** Writes the starter out, since a link to its run must not depend on what a later one is. */
  pin(): void {
    if (this.text === STARTER) this.#write(STARTER);
  }

  /** Takes on a `source` that someone else has set. Returns whether there was one. */
  follow(): boolean {
    const before = this.text;
    this.text = sourceOf(this.#host.element);
    return this.text !== before;
  }

  #write(text: string): void {
    this.text = text;
    this.#host.element.setAttribute("source", text);
  }
}
