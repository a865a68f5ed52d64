import type { NQueensElement, ProgramReport } from "../../n-queens";
import type { Showing } from "./showing";

/** What an element lends its bench. `www/library/element/bench.ts` supplies it. */
export interface BenchHost {
  element: NQueensElement;
  /** Puts a run on the board, or takes it off. */
  show(showing?: Showing): void;
  /** Dispatches `nq-report`. */
  report(report: ProgramReport): void;
  /** Keeps text across a reload. */
  remember(key: string, text: string): void;
  recall(key: string): string;
}
