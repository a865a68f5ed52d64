// The site: one element, whose options and position live in the address.

import type { NQueensElement, State } from "../n-queens";
import { applyQuery, optionsOfMoment, queryOf } from "./site/address";
import { offerSharing } from "./site/share";

/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_GAP_MS = 350;

const element = document.querySelector("n-queens") as NQueensElement<State>;
let isWriting = false;
let isStale = false;

/** The page round the element shows its mode and takes its theme. */
function matchElement(): void {
  document.documentElement.dataset.theme = element.theme;
  for (const tab of document.querySelectorAll<HTMLElement>("nav [data-mode]")) {
    if (tab.dataset.mode === element.mode) tab.setAttribute("aria-current", "page");
    else tab.removeAttribute("aria-current");
  }
}

/** Writes at once, and then no more often than the gap allows. */
async function followElement(): Promise<void> {
  matchElement();
  isStale = true;
  if (isWriting) return;
  isWriting = true;
  while (isStale) {
    // A link keeps its `at` until that is reached, and a wrong one stays as it was typed.
    await element.ready.catch(() => {});
    isStale = false;
    try {
      history.replaceState(null, "", queryOf(optionsOfMoment(element)) + location.hash);
    } catch {
      // A sandboxed frame has no history to write to.
    }
    await new Promise((resolve) => setTimeout(resolve, ADDRESS_GAP_MS));
  }
  isWriting = false;
}

applyQuery(element, location.search);
matchElement();
offerSharing(element);
element.addEventListener("nq-change", followElement);
new MutationObserver(followElement).observe(element, { attributes: true });
