// A button that copies the text of a field.

/** How long a button says "Copied". */
const CONFIRMATION_MS = 2000;

/** `piece` holds a label, a field and the button. The outcome is put into words in `status`. */
export function offerCopying(piece: Element, status: HTMLElement): void {
  const button = piece.querySelector("button") as HTMLButtonElement;
  const field = piece.querySelector("textarea") as HTMLTextAreaElement;
  const name = piece.querySelector("label")?.textContent;

  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = `${name} copied.`;
      button.textContent = "Copied";
      setTimeout(() => button.replaceChildren("Copy"), CONFIRMATION_MS);
    } catch {
      // A page served over plain HTTP has no clipboard, and any page may be refused it.
      field.focus();
      field.select();
      status.textContent = "The browser would not copy it. It is selected for you to copy.";
    }
  });
}
