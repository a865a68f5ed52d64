// The tabs. Each leads back to its mode as that was left, shown the way the reader now likes.

import { readable } from "./address";
import { keep, kept } from "./visit";

/** These say how the reader likes things shown, so they go along to every other page. */
export const PREFERENCES = ["labels", "fill", "theme", "lang"];

const more = document.querySelector(".more") as HTMLDetailsElement;

/** Remembers the query and fragment that a tab should come back to. */
export function keepTab(tab: string, address: string): void {
  keep(`tab:${tab}`, address);
}

export function keptTab(tab: string): string | null {
  return kept(`tab:${tab}`);
}

/** Marks the current tab, points every link at where it should lead, and takes on the theme. */
export function showTabs(current: string, preferences: URLSearchParams): void {
  document.documentElement.dataset.theme = preferences.get("theme")?.trim().toLowerCase() ?? "";
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead a, #welcome a")) {
    const { tab } = link.dataset;
    if (tab === current) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
    const address = new URL((tab && keptTab(tab)) || "", link.href);
    for (const name of PREFERENCES) {
      const value = preferences.get(name);
      if (value === null) address.searchParams.delete(name);
      else address.searchParams.set(name, value);
    }
    address.search = readable(address.searchParams);
    link.href = address.href;
  }
}

/** Whether the reader is asking for a new tab or window. */
export function isModified(click: MouseEvent): boolean {
  return click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
}

addEventListener("click", (click) => {
  const target = click.target as Element;
  const isCurrentTab = target.matches(".masthead [aria-current]");
  if (isCurrentTab && !isModified(click)) click.preventDefault();
  if (isCurrentTab || !more.contains(target)) more.open = false;
});
more.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget && !more.contains(relatedTarget as Node)) more.open = false;
});
more.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  more.open = false;
  more.querySelector("summary")?.focus();
});
