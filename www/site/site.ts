// The site: one element, whose options and position live in the address.

import type { NQueensElement, State } from "../n-queens";
import { applyAddress, optionsOfMoment } from "./parts/address";
import { catchUpAddress, followInAddress } from "./parts/history";
import { offerLanguages } from "./parts/language";
import { showTabs } from "./parts/masthead";
import { offerSharing } from "./parts/share";
import { offerWelcome } from "./parts/welcome";

const element = document.querySelector("n-queens") as NQueensElement<State>;
const matchTabs = (): void => showTabs(element.mode, new URLSearchParams(optionsOfMoment(element)));

/** Until the address is read in full, nothing may write another. */
function start(): void {
  const matchAddress = followInAddress(element, matchTabs);
  const matchWelcome = offerWelcome(element);
  const matchElement = (): void => {
    matchTabs();
    matchAddress();
    matchWelcome();
  };
  offerLanguages(document.documentElement, matchElement);
  offerSharing(element);
  new MutationObserver(matchElement).observe(element, { attributes: true });
  // Back may bring this page out of the browser's cache, after other tabs have moved on.
  addEventListener("pageshow", matchTabs);
  matchTabs();
}

const unpacked = catchUpAddress();
void applyAddress(element, unpacked).then(start);
