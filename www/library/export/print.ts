// Hands a sheet to the browser's print window, which can also save it as a PDF.

/**
 * Prints from an unseen frame in `parent`, so that nothing of the page gets on the paper. Gives
 * whether the print window is known to have opened: a sandbox may forbid it.
 */
export async function printSheet(file: File, parent: Element): Promise<boolean> {
  const text = await file.text();
  parent.querySelector("iframe")?.remove();
  const frame = parent.appendChild(document.createElement("iframe"));
  const paper = frame.contentDocument;
  if (!paper) return false;
  // The title names the PDF.
  paper.title = file.name.replace(".svg", "");
  paper.body.style.margin = "0";
  const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  paper.head.append(...sheet.querySelectorAll("style"));
  paper.body.append(...pagesOf(sheet));
  let hasOpened = false;
  frame.contentWindow?.addEventListener("beforeprint", () => (hasOpened = true));
  frame.contentWindow?.print();
  return hasOpened;
}

/** Not every browser breaks a tall picture across pages, so each page becomes a picture. */
function pagesOf(sheet: HTMLElement): HTMLElement[] {
  // The steps of one page are moved down by the same amount.
  const pages = new Map<string | null, HTMLElement>();
  for (const step of sheet.querySelectorAll(":scope > g")) {
    const offset = step.getAttribute("transform");
    const page = pages.get(offset) ?? (sheet.cloneNode() as HTMLElement);
    page.append(...step.childNodes);
    pages.set(offset, page);
  }
  const height = Number(sheet.getAttribute("height")) / pages.size;
  for (const page of pages.values()) {
    page.setAttribute("viewBox", `0 0 ${sheet.getAttribute("width")} ${height}`);
    page.setAttribute("height", `${height}`);
    page.style.cssText = "display: block; max-width: 100%; max-height: 100vh";
  }
  return [...pages.values()];
}
