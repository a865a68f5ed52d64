// The entry point of n-queens-lab.js. It leaves the lab where `www/library/lab.ts` looks for it.

import { examine } from "./examine";
import { checkProgram } from "./report";
import { Bench } from "./ui/bench";

// `examine` is here for the tests, which look at more than a report holds.
const lab = { Bench, checkProgram, examine };

export type Lab = typeof lab;

// When the script is loaded twice, the first copy serves both.
const REGISTRY = Symbol.for("n-queens.lab");
if (!Reflect.has(globalThis, REGISTRY)) Reflect.set(globalThis, REGISTRY, lab);
