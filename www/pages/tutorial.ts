// The lesson: a link to a moment moves the figure in its section. Without this script, or in a
// new tab, the same link opens that moment on the site.

import type { NQueensElement } from "../n-queens";
import { OPTION_NAMES } from "../src/options";

/** A figure keeps these. The link decides the rest. */
const KEPT = ["controls", "panels", "speed", "until"];

async function showMoment(figure: NQueensElement, moment: URLSearchParams): Promise<void> {
  for (const name of OPTION_NAMES.filter((name) => !KEPT.includes(name))) {
    const value = moment.get(name);
    // With no `at`, Reset goes to the start of the run, from where the moment can be replayed.
    if (value === null || name === "at") figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
  await figure.ready;
  figure.pause();
  if (moment.has("at")) await figure.seek(Number(moment.get("at")));
}

/** Whether the reader is asking for a new tab or window. */
function isModified(click: MouseEvent): boolean {
  return click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
}

for (const link of document.querySelectorAll<HTMLAnchorElement>("a.moment")) {
  const figure = link.closest("section")?.querySelector("n-queens");
  link.addEventListener("click", (click) => {
    if (!figure || isModified(click)) return;
    click.preventDefault();
    // The style sheet makes this smooth, unless the reader prefers less motion.
    figure.scrollIntoView({ block: "nearest" });
    // A figure that cannot start says why itself.
    showMoment(figure, new URLSearchParams(link.search)).catch(() => {});
  });
}
