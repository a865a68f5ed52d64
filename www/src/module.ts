// The entry point of n-queens.mjs.

import { defineElement } from "./element/element";

export { createSearch, parseBoard } from "./search";
export { count } from "./work/count";
export { solve } from "./work/solve";

defineElement();
