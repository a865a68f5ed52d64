// The reader's work on the site. One rule: only their own act changes it, and a visit never does.
//
// A sheet is one piece of work: a run, a board, a quiz or a program, as the element's options.
// A link opens a new sheet. A tab opens the sheet of its mode that the reader last changed or, if
// they have changed none, the first that they opened. History entries only refer to sheets, so Back
// and Forward show each as it is now.

import { type OptionTexts, optionsIn } from "../../library/query";
import { PREFERENCES } from "./preferences";
import { session } from "./session";

/** A link's author chose these. They stay in its address, and a tab does not take them on. */
const STAGING = ["v", "controls", "autoplay", "loop"];
/** As many as a browser's history holds. Entries whose sheet has gone fall back on their address. */
const MOST_SHEETS = 50;

/** Parts options into the work itself, and how it is shown. */
export function split(options: OptionTexts): { work: OptionTexts; showing: OptionTexts } {
  const [work, showing]: [OptionTexts, OptionTexts] = [{}, {}];
  for (const [name, value] of Object.entries(options)) {
    ([...STAGING, ...PREFERENCES].includes(name) ? showing : work)[name] = value;
  }
  return { work, showing };
}

/** Gives an id for a new sheet, and makes room for it. Ids sort by age. */
export function newSheet(): string {
  const ofTabs = session.keys("tab:").map((key) => session.get(key));
  const others = session.keys("sheet:").filter((key) => !ofTabs.includes(key));
  for (const key of others.sort().slice(0, -MOST_SHEETS)) session.set(key, "");
  return `sheet:${Date.now() + Math.random()}`;
}

export function readSheet(sheet: string): OptionTexts | undefined {
  const query = session.get(sheet);
  return query ? optionsIn(query) : undefined;
}

export function writeSheet(sheet: string, work: OptionTexts): void {
  // If there is no room, an older text must not pass for it: the address is then the better guide.
  if (!session.set(sheet, `?${new URLSearchParams(work)}`)) session.set(sheet, "");
}

/** Empty if the tab has none yet. */
export function sheetOfTab(tab: string): string {
  return session.get(`tab:${tab}`);
}

export function giveToTab(tab: string, sheet: string): void {
  session.set(`tab:${tab}`, sheet);
}

/** Tells the next page that its address is a tab's, and not a link to a new sheet. */
export function notePressed(tab: string, address: string): void {
  session.set("pressed", `${address} ${sheetOfTab(tab)}`);
}

/** The sheet of the tab that was pressed to come here, if one was. */
export function takePressed(): string | undefined {
  const [address, sheet] = session.get("pressed").split(" ");
  session.set("pressed", "");
  return (address === location.href && sheet) || undefined;
}
