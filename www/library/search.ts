// The API that needs no element.

import { parseBoards as parseAll, parseBoard as parseOne } from "#wasm";
import type * as Declared from "../n-queens";
import { loadEngine } from "./engine";
import { HeldSearch } from "./held-search";
import { checkNames, itemText, numeric, OPTION_NAMES, optionList } from "./options";

/** Where there is no `Symbol.dispose`, compilers give `using` this one. */
const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");

export const createSearch: typeof Declared.createSearch = async (options = {}) => {
  checkNames(options, [...OPTION_NAMES, "versusOrder"]);
  const list = optionList(options);
  await loadEngine();
  const held = new HeldSearch(list);
  const free = (): void => held.free();
  const move = (go: () => void): Declared.SearchState => {
    go();
    return held.core.state();
  };
  return {
    get state() {
      return held.core.state();
    },
    step: () => held.core.step(),
    back: () => move(() => held.core.back()),
    seek: (position) => move(() => held.core.seek(numeric(position))),
    skip: (kind, direction = 1) => move(() => held.core.skip(itemText(kind), numeric(direction))),
    seekSolution: (index) => move(() => held.core.seekSolution(numeric(index))),
    toSVG: () => held.core.svg(),
    free,
    [DISPOSE]: free,
    *[Symbol.iterator]() {
      for (let event = held.core.step(); event; event = held.core.step()) yield event;
    },
  };
};

/** Text longer than this is over the parser's 16 MB for a trace, and need not be copied to be refused. */
export const LONGEST_PASTE = 17_000_000;

/** The text for the parser, once that is ready. */
async function pasted(text: string, caller: string): Promise<string> {
  if (typeof text !== "string") throw new TypeError(`${caller} takes the board as a string.`);
  await loadEngine();
  return text.slice(0, LONGEST_PASTE);
}

export const parseBoard: typeof Declared.parseBoard = async (text) =>
  parseOne(await pasted(text, "parseBoard"));

export const parseBoards: typeof Declared.parseBoards = async (text) =>
  parseAll(await pasted(text, "parseBoards"));
