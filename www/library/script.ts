// The entry point of n-queens.js.

import type * as Declared from "../n-queens";
import { checkProgram, count, createSearch, parseBoard, parseBoards, solve } from "./module";

declare global {
  var NQueens: typeof Declared | undefined;
}

// When the script is loaded twice, the first copy serves both, and they share one wasm instance.
// An element with the id "NQueens" would also answer to the name, hence the test for a function.
if (!globalThis.NQueens?.createSearch) {
  globalThis.NQueens = { createSearch, count, solve, parseBoard, parseBoards, checkProgram };
}
