// What an element keeps of the reader's work, for as long as the browser's tab is open.

import { attributesOf, readOption } from "../options";
import { optionsIn, setOptions } from "../query";
import { Store } from "../store";
import { writtenOptions } from "./written";

/** The options that hold a board in `play`, and the key under which a figure keeps them. */
const BOARD_OPTIONS = ["size", "pins", "blocked", "givens"];
const BOARD = "placed-queens";

/** Call it as the element starts. A figure gets back the queens that were placed in it. */
export function openMemory(host: HTMLElement): Store {
  // A preview shows what others will see, and they remember nothing.
  const isKept = host.isConnected && !host.hasAttribute("data-preview");
  const memory = new Store(isKept ? "sessionStorage" : null, `n-queens ${ownerOf(host)} `);
  const board = memory.get(BOARD);
  const isAsWritten = JSON.stringify(attributesOf(host)) === JSON.stringify(writtenOptions(host));
  if (board && isAsWritten) {
    for (const name of BOARD_OPTIONS) host.removeAttribute(name);
    setOptions(host, optionsIn(board));
  }
  return memory;
}

/** Call it when the reader has changed an option. The site keeps its own boards. */
export async function keepBoard(host: HTMLElement, memory: Store, changed: string): Promise<void> {
  if (!BOARD_OPTIONS.includes(changed) || host.hasAttribute("data-site")) return;
  // Others may change with it, as when the board is handed to a search.
  await Promise.resolve();
  if (readOption(host, "mode") !== "play") return;
  const board = Object.entries(attributesOf(host)).filter(([name]) => BOARD_OPTIONS.includes(name));
  memory.set(BOARD, `?${new URLSearchParams(board)}`);
}

/**
 * All the site's tabs share one memory. Any other belongs to one figure, as written, in one page.
 * How it is shown plays no part, and so neither does the page's query, which may hold a language.
 */
function ownerOf(host: HTMLElement): string {
  if (host.hasAttribute("data-site")) return location.pathname.replace(/[^/]*$/, "");
  const figures = (host.getRootNode() as ParentNode).querySelectorAll<Element>("n-queens");
  const { theme, labels, fill, ...task } = writtenOptions(host);
  const written = JSON.stringify([task, host.querySelector("script, textarea")?.textContent]);
  return `${location.pathname} ${host.id || [...figures].indexOf(host)} ${digest(written)}`;
}

/** Tells texts apart, without a whole program in each key. */
function digest(text: string): number {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);
}
