// What is said under the editor: first the verdict, and then the cause.

import type { Language } from "../../library/words";
import { sayPhrase } from "../phrases";
import type { Examination, Progress, Summary } from "../types";
import { h } from "./dom";

/** So that colour is not the only sign. */
const SIGNS = { correct: "✓", wrong: "✗", failed: "✗", unclear: "?" };

/** The one line to add to a program that cannot run here. */
const LOG_LINES = {
  Java: 'System.out.println("place " + row + " " + col);',
  "C++": 'std::cout << "place " << row << " " << col << "\\n";',
};

export function verdictOf({ verdict, sizes }: Summary, words: Language): HTMLElement {
  const sign = h("span", { className: "sign", ariaHidden: "true" }, SIGNS[verdict]);
  const heading = h("p", { className: verdict }, sign, words.say(`lab-verdict-${verdict}`));
  return h("div", { className: "verdict" }, heading, sizes.length > 0 && tableOf(sizes, words));
}

function tableOf(sizes: Summary["sizes"], words: Language): HTMLElement {
  const numbers = new Intl.NumberFormat(words.tag);
  const row = (name: string, cells: HTMLElement[]): HTMLElement =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  const found = sizes.map(({ found, expected }) =>
    h("td", { className: found === expected ? "" : "wrong" }, numbers.format(found)),
  );
  return h(
    "table",
    {},
    row(
      words.say("lab-sizes-size"),
      sizes.map(({ size }) => h("th", { scope: "col" }, `${size}×${size}`)),
    ),
    row(words.say("lab-sizes-found"), found),
    row(
      words.say("lab-sizes-expected"),
      sizes.map(({ expected }) => h("td", {}, numbers.format(expected))),
    ),
  );
}

/** The cause in a sentence, and a button that goes there if there is a place to go. */
export function causeOf(
  { finding, seeks, recording }: Examination,
  words: Language,
  labels: string,
  goThere: () => void,
): HTMLElement {
  if (!finding) return h("p", {}, words.say(`lab-seeks-${seeks}`));
  const { position, line, message } = finding;
  const caption =
    position !== null && recording
      ? words.say("lab-show-moment")
      : line !== null && words.say("lab-show-line", { line });
  return h(
    "div",
    { className: "cause" },
    h("p", {}, sayPhrase(message, words, labels)),
    caption && h("button", { type: "button", onclick: goThere }, caption),
  );
}

export function progressOf(progress: Progress, words: Language): HTMLElement {
  const size = "size" in progress ? progress.size : 0;
  const text =
    progress.stage === "downloading"
      ? words.say("lab-downloading", {
          name: progress.name,
          megabytes: Math.ceil(progress.bytes / 1e5) / 10,
        })
      : words.say(`lab-stage-${progress.stage}`, { size });
  const bar = h("progress", { ariaLabel: text });
  if (progress.stage === "downloading") bar.value = progress.fraction;
  return h("p", { className: "group" }, h("span", {}, text), bar);
}

export function logHelp(words: Language): HTMLElement {
  const lines = Object.entries(LOG_LINES).flatMap(([name, line]) => [
    h("dt", {}, name),
    h("dd", {}, h("code", {}, line)),
  ]);
  return h("div", {}, h("p", {}, words.say("lab-log-help")), h("dl", {}, ...lines));
}
