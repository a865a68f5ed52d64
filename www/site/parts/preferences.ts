// How the reader likes things shown. These go along from page to page in the address, and a choice
// also holds for the pages that Back and Forward lead to.

import { type OptionTexts, optionsIn } from "../../library/query";
import { readable } from "./address";
import { currentEntry, session, writeEntry } from "./session";

export const PREFERENCES = ["labels", "fill", "theme", "lang"];

/** Every choice so far, in order. An empty value is a return to the default. */
const choices = (): URLSearchParams => new URLSearchParams(session.get("choices"));

export const choiceCount = (): number => [...choices()].length;

/** Notes a choice that the reader has made. */
export function choose(name: string, value = ""): void {
  const made = choices();
  made.append(name, value);
  session.set("choices", String(made));
}

/** Brings the address up to date with the choices made since it was written. Gives its query. */
export function catchUpWithChoices(): URLSearchParams {
  const address = new URL(location.href);
  for (const [name, value] of [...choices()].slice(currentEntry().choices ?? Infinity)) {
    setPreference(address, name, value);
  }
  writeEntry({ choices: choiceCount() }, address.href);
  return address.searchParams;
}

export function preferencesIn(query: URLSearchParams): OptionTexts {
  const named = Object.entries({ ...optionsIn(query), lang: query.get("lang") ?? "" });
  return Object.fromEntries(named.filter(([name, value]) => PREFERENCES.includes(name) && value));
}

/** With no `value`, takes it out. */
export function setPreference(address: URL, name: string, value?: string): void {
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  address.search = readable(address.searchParams);
}
