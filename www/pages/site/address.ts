// Between an element and a query string.

import type { NQueensElement, State } from "../../n-queens";
import { attributesOf, OPTION_NAMES } from "../../src/options";

/** Copies the options in a query string to an element. Other parameters are ignored. */
export function applyQuery(element: HTMLElement, query: string): void {
  for (const [name, value] of new URLSearchParams(query)) {
    const option = OPTION_NAMES.find((known) => known === name.trim().toLowerCase());
    if (option) element.setAttribute(option, value);
  }
}

/** The options that show what an element shows now, with the format version first. */
export function optionsOfMoment(element: NQueensElement<State>): Record<string, string> {
  const options: Record<string, string> = { v: "1", ...attributesOf(element) };
  const { state } = element;
  if (state && "position" in state) {
    if (state.position > 0) options.at = String(state.position);
    else delete options.at;
  }
  return options;
}

/** A query string that keeps commas readable. */
export function queryOf(options: Record<string, string>): string {
  return `?${new URLSearchParams(options).toString().replaceAll("%2C", ",")}`;
}
