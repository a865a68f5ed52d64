// The masthead of a page that is for reading: the tutorial, or one of the docs. These are in
// English. Only the masthead, and a note that says so, follow the language.

import type { OptionTexts } from "../../library/query";
import { followLanguage, offerLanguages, speak } from "./language";
import { showTabs } from "./masthead";
import { catchUpWithChoices, choose, preferencesIn } from "./preferences";

/** Gives the reader's preferences as the page opens. */
export function offerMasthead(tab: string): OptionTexts {
  const masthead = document.querySelector(".masthead") as HTMLElement;
  const parts = [masthead, document.getElementById("only-english") as HTMLElement];
  const match = (): OptionTexts => {
    const preferences = preferencesIn(catchUpWithChoices());
    for (const part of parts) speak(part, preferences.lang);
    showTabs(tab, preferences);
    return preferences;
  };
  for (const part of parts) followLanguage(part);
  const preferences = match();
  offerLanguages(masthead, () => {
    choose("lang", masthead.lang === "en" ? "" : masthead.lang);
    match();
  });
  // A link to a heading makes a history entry of its own.
  addEventListener("popstate", match);
  return preferences;
}
