// What a right program costs, and what to try next.

import type { Language } from "../../library/words";
import { sayPhrase } from "../phrases";
import type { Costs } from "../types";
import { h } from "./dom";

/** Large enough for two methods to part ways, and small enough to follow. */
const SIZE_TO_WATCH = "6";

export function costsOf(costs: Costs, words: Language, isOnSite: boolean): HTMLElement {
  const { likeness, advice } = costs;
  const sentences = [likeness ?? [], advice].flat().map((each) => sayPhrase(each, words));
  const caption = words.say("lab-costs-watch", { method: costs.methods.at(-1) ?? "" });
  const options = optionsToWatch(costs);
  const watch = isOnSite
    ? h("a", { href: `?${new URLSearchParams({ v: "1", ...options })}` }, caption)
    : h("button", { type: "button", onclick: () => showFigure(options, words) }, caption);
  const title = h("summary", {}, words.say("lab-costs-title"));
  return h(
    "div",
    { className: "own-costs" },
    h("p", {}, `${sentences.join(" ")} `, watch),
    h("details", { open: true }, title, tableOf(costs, words)),
  );
}

function tableOf({ sizes, rows }: Costs, words: Language): HTMLElement {
  const numbers = new Intl.NumberFormat(words.tag);
  const cell = (count: number | null): HTMLElement =>
    count === null
      ? h("td", { title: words.say("lab-costs-uncounted") }, "–")
      : h("td", {}, numbers.format(count));
  const row = (name: string, cells: HTMLElement[]): HTMLElement =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells);
  const headings = sizes.map((size) => h("th", { scope: "col" }, String(size)));
  return h(
    "table",
    {},
    row(words.say("lab-sizes-size"), headings),
    ...rows.map(({ name, counts }) => row(sayPhrase(name, words), counts.map(cell))),
  );
}

/** The advised method, in a race with the one that the program is like. */
function optionsToWatch({ methods, goal }: Costs): Record<string, string> {
  const [algorithm = "", versus] = methods;
  const stop = goal === "one" ? "first" : "all";
  return versus
    ? { mode: "compare", size: SIZE_TO_WATCH, algorithm, versus, stop }
    : { size: SIZE_TO_WATCH, algorithm };
}

/** Another page has no site to link to, so the figure opens over it. */
function showFigure(options: Record<string, string>, words: Language): void {
  const figure = document.createElement("n-queens");
  for (const [name, value] of Object.entries(options)) figure.setAttribute(name, value);
  const close = h("button", { onclick: () => dialog.close() }, words.say("lab-costs-close"));
  const dialog: HTMLDialogElement = h(
    "dialog",
    { lang: words.tag, ariaLabel: words.say(`method-${options.versus ?? options.algorithm}`) },
    close,
    figure,
  );
  dialog.style.cssText = "width: min(60em, 90vw); border: 1px solid; border-radius: 0.8em";
  close.style.cssText = "display: block; min-height: 2.4em; margin: 0 0 0.5em auto; font: inherit";
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}
