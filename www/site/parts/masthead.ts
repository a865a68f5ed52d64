// The tabs. Each leads back to the reader's work in its mode, shown the way that they now like.

import { isModified } from "../../library/element/prose-links";
import type { OptionTexts } from "../../library/query";
import { PREFERENCES, setPreference } from "./preferences";
import { notePressed, readSheet, sheetOfTab } from "./sheets";

/** The links to the site's other pages. */
const LINKS = ".masthead a, #welcome a, a[data-page]";

const more = document.querySelector(".more") as HTMLDetailsElement;

/** Marks the current tab, points every link at where it should lead, and takes on the theme. */
export function showTabs(current: string, preferences: OptionTexts): void {
  document.documentElement.dataset.theme = preferences.theme?.trim().toLowerCase() ?? "";
  for (const link of document.querySelectorAll<HTMLAnchorElement>(LINKS)) {
    const { tab } = link.dataset;
    if (tab) link.ariaCurrent = tab === current ? "page" : null;
    const address = new URL(link.href);
    // The store would be enough, but a link that is opened in a new tab has only its address.
    const work = tab && tab !== "program" && readSheet(sheetOfTab(tab));
    if (work) address.search = String(new URLSearchParams(work));
    for (const name of PREFERENCES) setPreference(address, name, preferences[name]);
    link.href = address.href;
  }
}

addEventListener("click", (click) => {
  const target = click.target as Element;
  const link = target.closest<HTMLAnchorElement>("a[data-tab]");
  if (link && !isModified(click)) {
    // The current tab has somewhere to lead only if a link has taken the controls away.
    const isHere = link.ariaCurrent && !document.querySelector("[data-site][controls]");
    if (isHere) click.preventDefault();
    else notePressed(link.dataset.tab as string, link.href);
  }
  if (link || !more.contains(target)) more.open = false;
});
more.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget && !more.contains(relatedTarget as Node)) more.open = false;
});
more.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  more.open = false;
  more.querySelector("summary")?.focus();
});
