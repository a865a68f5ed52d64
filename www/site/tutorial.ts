// The lesson: a link to a moment moves the figure in its section. Without this script, or in a
// new tab, the same link opens that moment on the site.

import { OPTION_NAMES } from "../library/options";
import type { NQueensElement } from "../n-queens";
import { followLanguage, offerLanguages } from "./parts/language";
import { isModified, showTabs } from "./parts/masthead";
import { keep, kept } from "./parts/visit";

/** A figure keeps these. The link decides the rest. */
const KEPT = ["controls", "panels", "speed", "theme", "until"];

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

const preferences = new URLSearchParams(location.search);
const masthead = document.querySelector(".masthead") as HTMLElement;
const matchTabs = (): void => showTabs("tutorial", preferences);

// The lesson is in English. Only the masthead, and a note that says so, follow the language.
const note = document.getElementById("only-english") as HTMLElement;
followLanguage(note);
offerLanguages(masthead, () => {
  note.lang = masthead.lang;
  preferences.set("lang", masthead.lang);
  history.replaceState(null, "", `?${preferences}${location.hash}`);
  matchTabs();
});
matchTabs();
addEventListener("pageshow", matchTabs);
document
  .getElementById("own-notation")
  ?.toggleAttribute("hidden", !/labels=[^0]|fill=rows/i.test(location.search));

const { theme } = document.documentElement.dataset;
if (theme === "light" || theme === "dark") {
  for (const figure of document.querySelectorAll("n-queens")) figure.theme = theme;
}

document.getElementById("mend")?.addEventListener("nq-report", ({ detail }) => {
  document.getElementById("mended")?.toggleAttribute("hidden", detail.verdict !== "correct");
  document.getElementById("unmended")?.toggleAttribute("hidden", detail.verdict === "correct");
});

// Like any other tab, the lesson comes back where it was left.
addEventListener("pagehide", () => keep("scroll", String(scrollY)));
if (!location.hash) scrollTo({ top: Number(kept("scroll")), behavior: "instant" });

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
