import type { Store } from "../../library/store";
import type { NQueensElement, ProgramReport } from "../../n-queens";
import type { Showing } from "./showing";

/** What an element lends its bench. `www/library/element/bench.ts` supplies it. */
export interface BenchHost {
  element: NQueensElement;
  /** Puts a run on the board, or takes it off. */
  show(showing?: Showing): void;
  /** Dispatches `nq-report`. */
  report(report: ProgramReport): void;
  /** What the element keeps across a reload. */
  memory(): Store;
}
