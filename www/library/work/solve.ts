// solve(): min-conflicts for giant boards.

import { SolveJob } from "#wasm";
import type * as Declared from "../../n-queens";
import { loadEngine } from "../engine";
import { checkNames, optionList, sizeList } from "../options";
import type { Solved } from "./task";
import { perform } from "./workers";

/** Smaller boards are solved sooner than a worker starts. */
const SMALLEST_FOR_WORKERS = 1000;

export const solve: typeof Declared.solve = async (size, options = {}) => {
  checkNames(options, ["seed", "signal", "onProgress"]);
  const { queens, repairs, verified } = await solveAndVerify(size, options);
  if (!verified) throw new Error("The solver's board failed its check. Please report this.");
  options.onProgress?.(1);
  return { queens, repairs };
};

/** The solution with its log of repairs and the checker's verdict, as `giant` shows them. */
export async function solveAndVerify(
  size: number,
  options: Declared.SolveOptions,
): Promise<Solved> {
  const list = [...sizeList(size), ...optionList({ seed: options.seed })];
  await loadEngine();
  SolveJob.check(list);
  return perform({ kind: "solve", options: list }, !(size < SMALLEST_FOR_WORKERS), options);
}
