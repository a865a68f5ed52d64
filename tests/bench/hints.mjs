// Finding the edit for a solver of 40 lines.

import { readStyles, sourceOf } from "../slips/styles.mjs";
import { pageWith } from "../support/server.mjs";
import { instrumentedPage, median, report, reportLongTasks, yardstick } from "./measure.mjs";

/** A solver in each language, its target in yardsticks, and everyday slips: what was, and what is. */
const SOLVERS = [
  [
    "Python",
    "grid-first.py",
    1,
    [
      ["            board[row][col] = 0\n", ""],
      ["i += 1", "i -= 1"],
      ["i < N", "i <= N"],
      ["range(N):", "range(N - 1):"],
    ],
  ],
  [
    "JavaScript",
    "class.js",
    0.5,
    [
      [".slice()", ""],
      ["Math.abs", ""],
      ["earlier < col", "earlier <= col"],
      ["col + 1", "col"],
    ],
  ],
];

export async function hints(bench) {
  const page = await instrumentedPage(bench, bench.server.add(pageWith("")));
  for (const [language, style, atMost, slips] of SOLVERS) {
    const right = sourceOf(readStyles().find(({ name }) => name === style));
    const times = [];
    for (const slip of slips)
      times.push(median(await page.evaluate(timeFixes, right.replace(...slip))));
    report(`the edit, ${language}, slowest of ${slips.length} slips`, Math.max(...times), "ms");
    report("  in yardsticks of N=16", Math.max(...times) / yardstick(16), "", { atMost });
    await reportLongTasks(page, `the edit, ${language}`);
  }
  await page.close();
}

/** Runs in the page. */
async function timeFixes(source) {
  const seek = async () => {
    const { fix } = await NQueens.checkProgram(source, { hints: "edit" });
    if (!fix?.source) throw new Error("No edit was found.");
  };
  await seek();
  return timings(3, seek);
}
