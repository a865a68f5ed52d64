// What the site keeps for as long as the browser's tab is open, and the history entry that leads to it.

import { Store } from "../../library/store";
import { siteFile } from "./folder";

export const session = new Store("sessionStorage", `n-queens-site ${siteFile(".").pathname} `);

/** A history entry holds no work, since it would go stale. It says where in the store to look. */
export interface Entry {
  /** The id of the sheet that it shows. */
  sheet?: string;
  /** How many of the reader's choices of language, theme and notation its address reflects. */
  choices?: number;
}

export function currentEntry(): Entry {
  return history.state ?? {};
}

export function writeEntry(entry: Entry, address = location.href, isNew = false): void {
  try {
    history[isNew ? "pushState" : "replaceState"]({ ...currentEntry(), ...entry }, "", address);
  } catch {
    // A sandboxed frame has no history to write to.
  }
}

// A link to the very address that is open inherits its entry, and must still show what it says.
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (navigation?.type === "navigate") writeEntry({ sheet: undefined, choices: undefined });

// A page that Back brings out of the browser's cache knows nothing of what was done since.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && session.isLasting) location.reload();
});
