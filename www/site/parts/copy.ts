// A button that copies the text of a field.

import { languageOf } from "../../library/words";

/** How long a button says language.say("site-share-copied"). */
const CONFIRMATION_MS = 2000;

/** `piece` holds a label, a field and the button. The outcome is put into words in `status`. */
export function offerCopying(piece: Element, status: HTMLElement): void {
  const button = piece.querySelector("button") as HTMLButtonElement;
  const field = piece.querySelector("textarea") as HTMLTextAreaElement;

  button.addEventListener("click", async () => {
    const language = languageOf(piece);
    const name = piece.querySelector("label")?.textContent ?? "";
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = language.say("site-share-copied-status", { name });
      button.textContent = language.say("site-share-copied");
      setTimeout(() => button.replaceChildren(language.say("site-share-copy")), CONFIRMATION_MS);
    } catch {
      // A page served over plain HTTP has no clipboard, and any page may be refused it.
      field.focus();
      field.select();
      status.textContent = language.say("site-share-selected");
    }
  });
}
