// Prose links: a link to `#ID?OPTIONS` shows that moment in the <n-queens> with that id.

import type { NQueensElement } from "../../n-queens";
import { OPTION_NAMES } from "../options";
import { optionsIn, setOptions } from "../query";
import { writtenOptions } from "./written";

/** The link that was last followed. It has `aria-current`, for the page to style. */
let current: Element | undefined;

/** How many figures are in the page, and what ends the listeners that they share. */
let figures = 0;
let listening: AbortController | undefined;

/** Follows prose links for as long as any figure's signal has not aborted. */
export function followProseLinks(figure: AbortSignal): void {
  figure.addEventListener("abort", () => {
    if (--figures > 0) return;
    listening?.abort();
    // The abort's reason has a stack, which would keep the last figure in memory.
    listening = undefined;
  });
  if (figures++ > 0) return;
  listening = new AbortController();
  const { signal } = listening;
  // Capturing comes before a site's own router, which would look for a heading of that name.
  addEventListener("click", followClick, { capture: true, signal });
  const followAddress = (): void => showMoment(location.hash, document)?.scrollIntoView();
  addEventListener("hashchange", followAddress, { signal });
  // Such a link may have been opened in a new tab, or be on another page.
  if (document.readyState === "complete") queueMicrotask(followAddress);
  else addEventListener("load", followAddress, { signal });
}

/** Whether the reader is asking for a new tab or window. */
export function isModified(click: MouseEvent): boolean {
  return click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
}

function followClick(click: MouseEvent): void {
  const link = click.composedPath().find((node) => node instanceof HTMLAnchorElement);
  if (!link || isModified(click)) return;
  // Some sites rewrite every link to its full address.
  const page = link.getAttribute("href")?.split("#")[0];
  if (page && link.href.split("#")[0] !== location.href.split("#")[0]) return;
  const figure = showMoment(link.hash, link.getRootNode() as Document);
  if (!figure) return;
  click.preventDefault();
  click.stopPropagation();

  // The page may use the mark to bring the figure nearer, and the link must stay put if it does.
  const { top } = link.getBoundingClientRect();
  current?.removeAttribute("aria-current");
  link.setAttribute("aria-current", "true");
  current = link;
  scrollBy({ top: link.getBoundingClientRect().top - top, behavior: "instant" });
  bringIntoView(figure, link);
}

/** Gives the figure, if the fragment names one. */
function showMoment(fragment: string, root: Document): NQueensElement | undefined {
  const [, id, query = ""] = fragment.match(/^#(.+?)\?(.*)/) ?? [];
  const isNamed = (figure: Element): boolean =>
    [figure.id, encodeURI(figure.id)].some((name) => name === id);
  const figure = [...root.querySelectorAll("n-queens")].find(isNamed);
  if (!figure) return;
  // The program in the editor is the reader's, unless the link brings another.
  const { source = figure.getAttribute("source") ?? undefined, ...named } = optionsIn(query);
  const unset = Object.fromEntries(OPTION_NAMES.map((name) => [name, undefined]));
  setOptions(figure, { ...unset, ...writtenOptions(figure), ...named, source });
  figure.reset();
  if ("autoplay" in named && figure.autoplay) figure.play();
  return figure;
}

/** Scrolls as little as shows the board, with its sentence if that leaves the link in view too. */
function bringIntoView(figure: Element, link: Element): void {
  const part = (name: string) => figure.shadowRoot?.querySelector<HTMLElement>(`[part=${name}]`);
  const [board, sentence] = [part("board"), part("narration")];
  const bottom = sentence?.getBoundingClientRect().bottom ?? Infinity;
  const isBelow = bottom > innerHeight && bottom - link.getBoundingClientRect().top < innerHeight;
  const target = isBelow ? sentence : board;
  // Many sites have a bar that stays at the top.
  if (target) target.style.scrollMarginTop = "4em";
  (target ?? figure).scrollIntoView({ block: "nearest" });
}
