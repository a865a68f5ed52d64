// Options in an address.

import { OPTION_NAMES } from "./options";

/** Options as text, by name. */
export type OptionTexts = Record<string, string>;

/** The options that a query names. Its other parameters are ignored. */
export function optionsIn(query: string | URLSearchParams): OptionTexts {
  const named = [...new URLSearchParams(query)].map(([name, value]) => [
    name.trim().toLowerCase(),
    value,
  ]);
  return Object.fromEntries(named.filter(([name]) => OPTION_NAMES.some((known) => known === name)));
}

/** Gives an element these options. One that is undefined is removed. */
export function setOptions(element: Element, options: Partial<OptionTexts>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
