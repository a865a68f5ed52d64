// The site: one element, whose options and position live in the address.

import type { NQueensElement, State } from "../n-queens";
import { applyQuery, optionsOfMoment, queryOf } from "./site/address";
import { offerSharing } from "./site/share";

/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_GAP_MS = 350;

/** These say how the reader likes things shown, so they go along to the other modes. */
const PREFERENCES = ["labels", "fill", "theme"];

const element = document.querySelector("n-queens") as NQueensElement<State>;
applyQuery(element, location.search);

let modeInAddress = element.mode;
let isWriting = false;
let isStale = false;
let isLeaving = false;

/** The page round the element shows its mode and takes its theme. */
function matchElement(): void {
  document.documentElement.dataset.theme = element.theme;
  for (const tab of document.querySelectorAll<HTMLAnchorElement>("nav [data-mode]")) {
    if (tab.dataset.mode === element.mode) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
    const query = new URLSearchParams(tab.search);
    for (const name of PREFERENCES) {
      const value = element.getAttribute(name);
      if (value === null) query.delete(name);
      else query.set(name, value);
    }
    tab.search = query.toString();
  }
}

/** Another mode is another page, so that Back returns to the one before. */
function writeAddress(): void {
  const write = element.mode === modeInAddress ? "replaceState" : "pushState";
  modeInAddress = element.mode;
  try {
    history[write](null, "", queryOf(optionsOfMoment(element)) + location.hash);
  } catch {
    // A sandboxed frame has no history to write to.
  }
}

/** Writes at once, and then no more often than the gap allows. */
async function followElement(): Promise<void> {
  isStale = true;
  if (isWriting) return;
  isWriting = true;
  while (isStale) {
    // A link keeps its `at` until that is reached, and a wrong one stays as it was typed.
    await element.ready.catch(() => {});
    isStale = false;
    if (!isLeaving) writeAddress();
    await new Promise((resolve) => setTimeout(resolve, ADDRESS_GAP_MS));
  }
  isWriting = false;
}

matchElement();
offerSharing(element);
element.addEventListener("nq-change", followElement);
new MutationObserver(() => {
  matchElement();
  followElement();
}).observe(element, { attributes: true });
addEventListener("popstate", () => {
  isLeaving = true;
  location.reload();
});
