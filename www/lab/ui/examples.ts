// The programs that the editor offers. The catalogue names each as `lab-example-ID`.

import type { ProgramLanguage } from "../../n-queens";
import backtracking from "./examples/backtracking.py.txt";
import blank from "./examples/blank.py.txt";
import log from "./examples/log.txt";
import none from "./examples/none.js.txt";
import repair from "./examples/repair.py.txt";
import sets from "./examples/sets.js.txt";
import tooMany from "./examples/too-many.py.txt";

export interface Example {
  id: string;
  language: ProgramLanguage;
  source: string;
}

export const STARTER = backtracking;

export const EXAMPLES: Record<"working" | "buggy", Example[]> = {
  working: [
    { id: "backtracking", language: "python", source: backtracking },
    { id: "sets", language: "javascript", source: sets },
    { id: "repair", language: "python", source: repair },
    { id: "log", language: "log", source: log },
  ],
  buggy: [
    { id: "too-many", language: "python", source: tooMany },
    { id: "none", language: "javascript", source: none },
    { id: "blank", language: "python", source: blank },
  ],
};

/** These are proper names, and the same in every language. */
