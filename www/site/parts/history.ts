// Keeps the address, and the current tab's memory, in step with the element.

import type { NQueensElement, State } from "../../n-queens";
import { addressOf, optionsOfMoment } from "./address";
import { keepTab, keptTab } from "./masthead";
import { keep, kept } from "./visit";

/**
 * Each address that is written enters the browser's history of visited pages, so one is written
 * only when the element has stood still for this long.
 */
const REST_MS = 300;

const written = (): string => location.search + location.hash;

/**
 * A reload, or Back, comes to the address that was last written. If the reader went on from there
 * before leaving, this goes on to where they were. Gives their program, if they left before its
 * last edit was packed.
 */
export function catchUpAddress(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const mode = new URLSearchParams(location.search).get("mode")?.trim().toLowerCase() ?? "watch";
  const address = keptTab(mode);
  if (!address || navigation?.type === "navigate" || kept(`written:${mode}`) !== written()) return;
  write("replaceState", address);
  return kept(`unpacked:${mode}`) || undefined;
}

/** Whoever is typing a program pauses often. The way to the address bar leads out of the editor. */
function isInEditor({ mode, shadowRoot }: NQueensElement<State>): boolean {
  const focused = document.hasFocus() ? shadowRoot?.activeElement : null;
  return mode === "program" && focused?.part.contains("code") === true;
}

function write(method: "pushState" | "replaceState", address: string): void {
  try {
    history[method](null, "", address);
  } catch {
    // A sandboxed frame has no history to write to.
  }
}

/** Gives a function to call whenever the address may have changed. */
export function followInAddress(element: NQueensElement<State>, onNewMode: () => void): () => void {
  let [mode, address, lastWritten] = [element.mode, written(), written()];
  let timer: number | undefined;
  // Packing a program takes a moment, and only the newest address is wanted.
  let turns = 0;
  let packedSource: string | undefined;

  const save = (): void => {
    keepTab(mode, address);
    keep(`written:${mode}`, lastWritten);
  };
  const flush = (): void => {
    if (address !== lastWritten) write("replaceState", address);
    lastWritten = address;
    save();
  };
  const flushAtRest = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => (element.playing || isInEditor(element) ? flushAtRest() : flush()),
      REST_MS,
    );
  };
  const follow = async (): Promise<void> => {
    // A link keeps its `at` until that is reached, and a wrong one stays as it was typed.
    await element.ready.catch(() => {});
    const turn = ++turns;
    const options = optionsOfMoment(element);
    const latest = await addressOf(options);
    if (turn !== turns) return;
    const isNewMode = element.mode !== mode;
    if (isNewMode) flush();
    [mode, address, packedSource] = [element.mode, latest, options.source];
    if (isNewMode) {
      // Another mode is another page, so that Back returns to the one before.
      write("pushState", address);
      lastWritten = address;
      onNewMode();
    }
    flushAtRest();
  };

  element.addEventListener("nq-change", follow);
  addEventListener("pagehide", () => {
    save();
    const source = element.getAttribute("source") ?? "";
    keep(`unpacked:${mode}`, source === packedSource ? "" : source);
  });
  addEventListener("popstate", () => {
    clearTimeout(timer);
    element.removeEventListener("nq-change", follow);
    location.reload();
  });
  return follow;
}
