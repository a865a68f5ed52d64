// The entry point of n-queens.mjs.

// First in the bundle: in the middle of the code, it would gzip less well.
import "#wasm-packed";
import { defineElement } from "./element/element";

export { checkProgram } from "./lab";
export { createSearch, parseBoard, parseBoards } from "./search";
export { count } from "./work/count";
export { solve } from "./work/solve";

defineElement();
