// What is said under the editor: first the verdict, and then the cause.

import type { Language } from "../../library/words";
import type { Goal } from "../../n-queens";
import { sayFinding, sayPhrase } from "../phrases";
import type { Examination, Progress, Summary } from "../types";
import { h } from "./dom";

/** So that colour is not the only sign. */
const SIGNS = { correct: "✓", wrong: "✗", failed: "✗", unclear: "?" };

/** The one line to add to a program that cannot run here. */
const LOG_LINES = {
  Java: 'System.out.println("place " + row + " " + col);',
  "C++": 'std::cout << "place " << row << " " << col << "\\n";',
};

export interface Actions {
  goThere(): void;
  chooseGoal(goal: Goal): void;
}

export function verdictOf(summary: Summary, words: Language): HTMLElement {
  const { verdict, sizes } = summary;
  const sign = h("span", { className: "sign", ariaHidden: "true" }, SIGNS[verdict]);
  const heading = h("p", { className: verdict }, sign, words.say(`lab-verdict-${verdict}`));
  return h("div", { className: "verdict" }, heading, sizes.length > 0 && tableOf(summary, words));
}

function tableOf({ sizes, untried }: Summary, words: Language): HTMLElement {
  type Tally = Summary["sizes"][number];
  const numbers = new Intl.NumberFormat(words.tag);
  const all = [...sizes.map(({ size }) => size), ...untried].sort((a, b) => a - b);
  const row = (name: string, numberOf: (tally: Tally) => number | null): HTMLElement => {
    const cells = all.map((size) => {
      const tally = sizes.find((each) => each.size === size);
      if (!tally)
        return h("td", { className: "untried", title: words.say("lab-sizes-untried") }, "–");
      const number = numberOf(tally);
      if (number === null) return h("td", { className: "untried" }, "?");
      return h(
        "td",
        { className: number === tally.expected ? "" : "wrong" },
        numbers.format(number),
      );
    });
    return h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  };
  const headings = all.map((size) => h("th", { scope: "col" }, String(size)));
  return h(
    "table",
    {},
    h("tr", {}, h("th", { scope: "row" }, words.say("lab-sizes-size")), ...headings),
    row(words.say("lab-sizes-found"), ({ found }) => found),
    sizes.some(({ valid }) => valid !== undefined) &&
      row(words.say("lab-sizes-valid"), ({ found, valid = found }) => valid),
    row(words.say("lab-sizes-expected"), ({ expected }) => expected),
  );
}

/** The cause in a sentence, with a button that goes there, or buttons that answer its question. */
export function causeOf(
  { finding, goal, recording }: Examination,
  words: Language,
  labels: string,
  actions: Actions,
): HTMLElement {
  if (!finding) {
    const isFew = typeof goal === "number";
    return h(
      "p",
      {},
      isFew ? words.say("lab-seeks-some", { count: goal }) : words.say(`lab-seeks-${goal}`),
    );
  }
  const button = (caption: string, onclick: () => void): HTMLElement =>
    h("button", { type: "button", onclick }, caption);
  const { position, line, doubt, message } = finding;
  const buttons: HTMLElement[] = [];
  if (doubt === "which-goal") {
    const count = Number(message.args.count);
    buttons.push(button(words.say("lab-meant-all"), () => actions.chooseGoal("all")));
    const few = (): void => actions.chooseGoal(count === 1 ? "one" : count);
    if (count) buttons.push(button(words.say("lab-meant-some", { count }), few));
  } else if (position !== null && recording) {
    buttons.push(button(words.say("lab-show-moment"), actions.goThere));
  } else if (line !== null) {
    buttons.push(button(words.say("lab-show-line", { line }), actions.goThere));
  }
  const sentence = h("p", {}, sayFinding(finding, words, labels));
  return h("div", { className: "cause" }, sentence, ...buttons);
}

export function remarksOf({ remarks }: Examination, words: Language): HTMLElement | undefined {
  const items = remarks.map(({ message }) => h("li", {}, sayPhrase(message, words)));
  return items.length > 0 ? h("ul", { className: "remarks" }, ...items) : undefined;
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
