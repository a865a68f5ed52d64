// "My programs": the button, the list that it opens, and the warning that they will not last.

import { download } from "../../../library/element/exports";
import type { Language } from "../../../library/words";
import { LANGUAGES } from "../../protocol";
import { fill, h } from "../dom";
import type { Draft } from "../draft";
import { looksLike } from "../editor";
import type { SavedProgram } from "./programs";

/** More of a first line than any row has room for. */
const LONGEST_TITLE = 120;

export class SavedList {
  readonly button = h("button", { type: "button", ariaHasPopup: "dialog" });
  readonly warning = h("p", { className: "unsaved", role: "status" });
  readonly dialog = h("dialog", { className: "saved" });
  readonly #draft: Draft;
  readonly #open: (program: SavedProgram) => void;

  constructor(draft: Draft, open: (program: SavedProgram) => void) {
    [this.#draft, this.#open] = [draft, open];
    // The element would take the arrows and Escape for its own.
    this.dialog.onkeydown = (event) => event.stopPropagation();
  }

  show(words: Language): void {
    const { programs, isOnSite } = this.#draft;
    this.button.textContent = words.say("lab-saved");
    this.button.hidden = !isOnSite && programs.list().length === 0;
    this.button.onclick = () => this.#showDialog(words);
    const warning = isOnSite && !programs.areLasting ? words.say("lab-saved-refused") : "";
    // Written afresh, it would be read out at every keystroke.
    if (this.warning.textContent !== warning) this.warning.textContent = warning;
  }

  /** The list is read now, since another tab may have changed it. */
  #showDialog(words: Language): void {
    const { programs, isOnSite } = this.#draft;
    const rows = programs.list().map((program) => this.#row(program, words));
    const close = button(words.say("lab-saved-close"), () => this.dialog.close());
    const lasting = isOnSite ? words.say("lab-saved-in-browser") : words.say("lab-saved-in-tab");
    this.dialog.ariaLabel = words.say("lab-saved");
    this.dialog.onclose = () => this.show(words);
    fill(
      this.dialog,
      h("div", { className: "heading" }, h("h2", {}, words.say("lab-saved")), close),
      h("p", {}, programs.areLasting ? lasting : words.say("lab-saved-refused")),
      rows.length > 0 ? h("ul", {}, ...rows) : h("p", {}, words.say("lab-saved-none")),
    );
    this.dialog.showModal();
  }

  /** A deleted program keeps its row until the list closes, so that Delete can be undone. */
  #row(program: SavedProgram, words: Language): HTMLElement {
    const { source, name, time } = program;
    const firstLine = source.trimStart().slice(0, LONGEST_TITLE).split("\n")[0];
    const lines = source.trimEnd().split("\n").length;
    const when = new Date(time).toLocaleString(words.tag, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const open = button("", () => {
      this.dialog.close();
      this.#open(program);
    });
    open.className = "reopen";
    if (source === this.#draft.text) open.ariaCurrent = "true";
    const details = h("small", {}, words.say("lab-saved-details", { lines, when }));
    fill(open, h("code", {}, name ?? firstLine), details);

    const save = button(words.say("lab-saved-download"), () => {
      const file = name ?? `queens.${LANGUAGES[looksLike(source)].extensions[0]}`;
      download(file, new Blob([source], { type: "application/octet-stream" }));
    });
    const remove = button(words.say("lab-saved-delete"), () => {
      const isDeleted = !open.disabled;
      if (isDeleted) this.#draft.programs.remove(program);
      else this.#draft.programs.restore(program);
      open.disabled = save.disabled = isDeleted;
      remove.textContent = isDeleted ? words.say("lab-saved-undo") : words.say("lab-saved-delete");
    });
    remove.toggleAttribute("data-once");
    const row = h("div", { role: "group", ariaLabel: name ?? firstLine }, open, save, remove);
    return h("li", {}, row);
  }
}

function button(text: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", onclick }, text);
}
