// The site: one element, whose options and position are kept in the store and shown in the address.

import type { NQueensElement, State } from "../n-queens";
import { optionsOfMoment } from "./parts/address";
import { Follower, openEntry } from "./parts/history";
import { followLanguage, offerLanguages } from "./parts/language";
import { showTabs } from "./parts/masthead";
import { catchUpWithChoices } from "./parts/preferences";
import { offerSharing } from "./parts/share";
import { offerWelcome } from "./parts/welcome";

const element = document.querySelector("n-queens") as NQueensElement<State>;
const matchTabs = (): void => showTabs(element.mode, optionsOfMoment(element));

/** Until the address is read in full, nothing may write another. */
function start(sheet: string): void {
  const follower = new Follower(element, sheet);
  const matchWelcome = offerWelcome(element);
  const matchElement = (): void => {
    follower.follow();
    matchTabs();
    matchWelcome();
  };
  offerLanguages(document.documentElement, matchElement);
  offerSharing(element);
  new MutationObserver(matchElement).observe(element, { attributes: true });
  matchTabs();
}

const query = catchUpWithChoices();
followLanguage(document.documentElement, query.get("lang"));
void openEntry(element, query).then(start);
