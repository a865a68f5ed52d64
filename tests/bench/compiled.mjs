// The verdict on a program in C or C++, which is mostly clang's work.

import { readFileSync } from "node:fs";
import { pageWith } from "../support/server.mjs";
import { instrumentedPage, median, report, yardstick } from "./measure.mjs";

/** Textbook solvers, and their targets in yardsticks. A size in a type needs a compile for each. */
const SOLVERS = [
  ["C, size from input", "from-one.c", 0.75],
  ["C, size in a type", "threats.c", 0.75],
  ["C++, size from input", "strings.cpp", 2.5],
  ["C++, size in a type", "own-count.cpp", 2.5],
];

export async function compiled(bench) {
  const page = await instrumentedPage(bench, bench.server.add(pageWith("")));
  for (const [name, file, atMost] of SOLVERS) {
    const source = readFileSync(new URL(`../cpp/programs/${file}`, import.meta.url), "utf8");
    const { first, times } = await page.evaluate(timeVerdicts, source);
    report(`verdict, ${name}`, median(times), "ms");
    report("  in yardsticks of N=16", median(times) / yardstick(16), "", { atMost });
    report("  the first time", first, "ms");
  }
  await page.close();
}

/** Runs in the page. At size 4 the recording adds next to nothing. */
async function timeVerdicts(source) {
  const check = async () => {
    const { verdict } = await NQueens.checkProgram(source, { size: 4 });
    if (verdict !== "correct") throw new Error("It was misjudged.");
  };
  const start = performance.now();
  await check();
  return { first: performance.now() - start, times: await timings(3, check) };
}
