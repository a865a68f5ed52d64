// Between an element and an address. Options are in its query, but a program is in its fragment.

import { attributesOf } from "../../library/options";
import type { OptionTexts } from "../../library/query";
import { languageOf } from "../../library/words";
import type { NQueensElement, State } from "../../n-queens";
import { pack, unpack } from "./packing";

/** Gives an element the program in the page's fragment, if there is one, or says why it cannot. */
export async function applyProgramInAddress(element: HTMLElement): Promise<void> {
  const packed = new URLSearchParams(location.hash.slice(1)).get("source");
  if (packed === null) return;
  try {
    element.setAttribute("source", await unpack(packed));
  } catch (error) {
    // The starter program would pass for the one that was meant.
    element.setAttribute("source", "");
    const alert = Object.assign(document.createElement("p"), { className: "alert", role: "alert" });
    const [isTooLong, language] = [error instanceof RangeError, languageOf(element)];
    alert.dataset.say = isTooLong ? "site-link-too-long" : "site-link-damaged";
    alert.textContent = isTooLong
      ? language.say("site-link-too-long")
      : language.say("site-link-damaged");
    element.before(alert);
    element.addEventListener("input", () => alert.remove());
  }
}

/** A quiz has no panels, and goes to its own questions whatever `at` says. */
export function isQuiz(element: NQueensElement<State>): boolean {
  return element.mode === "predict" && element.questions !== null;
}

/** The options that show what an element shows now, in its language, with the version first. */
export function optionsOfMoment(element: NQueensElement<State>): OptionTexts {
  const options: OptionTexts = { v: "1", ...attributesOf(element) };
  const { lang } = document.documentElement;
  if (lang !== "en") options.lang = lang;
  const { state } = element;
  // A program that waits for Run has no positions yet, and keeps its `at` for when it has.
  if (state && "position" in state && !(element.mode === "program" && state.end === 0)) {
    if (state.position > 0 && !isQuiz(element)) options.at = String(state.position);
    else delete options.at;
  }
  return options;
}

/** The query and the fragment that open these options. */
export async function addressOf({ source, ...options }: OptionTexts): Promise<string> {
  const fragment = source === undefined ? "" : `#source=${await pack(source)}`;
  return `?${readable(new URLSearchParams(options))}${fragment}`;
}

/** Keeps commas as they are. */
export function readable(query: URLSearchParams): string {
  return query.toString().replaceAll("%2C", ",");
}
