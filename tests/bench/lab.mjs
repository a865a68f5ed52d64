// Checking a learner's program.

import { program } from "../support/lab.mjs";
import { pageWith } from "../support/server.mjs";
import { instrumentedPage, median, report, reportLongTasks, yardstick } from "./measure.mjs";

/** The textbook solver in each language, and the targets for its verdict and its recording. */
const SOLVERS = [
  ["Python", "class-without-driver.py.txt", 0.3, 1],
  ["JavaScript", "function-without-driver.js.txt", 0.1, 0.25],
  ["Java", "../../java/programs/char-grid.java", 0.25, 0.5],
];

/** Programs that never end, whose verdict should take no more than 2 yardsticks. */
const ENDLESS = [
  ["a loop, Python", program("never-advances.py.txt")],
  ["a growing list, JavaScript", program("never-stops-adding.js.txt")],
];

/** The number of events in a textbook search of 8×8. */
const EVENTS = 17_868;

/** Through the API, and in the element, whose run ends only when it can be played to its end. */
const WAYS = {
  checkProgram: "",
  "the element": '<n-queens mode="program" size="8"></n-queens>',
};

export async function programs(bench) {
  await verdicts(bench);
  for (const [way, body] of Object.entries(WAYS)) {
    const page = await instrumentedPage(bench, bench.server.add(pageWith(body)));
    if (body) {
      await page.locator(".cm-editor").waitFor();
      await reportLongTasks(page, "opening the editor");
    }
    for (const [language, file, , atMost] of SOLVERS) {
      const { first, times } = await page.evaluate(timeChecks, [program(file), EVENTS]);
      report(`verdict and 8×8 recording, ${language}, ${way}`, median(times), "ms");
      report("  in yardsticks of N=16", median(times) / yardstick(16), "", { atMost });
      report("  the first time, with loading", first, "ms");
      await reportLongTasks(page, `${language}, ${way}`);
    }
    await page.close();
  }
}

async function verdicts(bench) {
  const page = await instrumentedPage(bench, bench.server.add(pageWith("")));
  const cases = [
    ...SOLVERS.map(([language, file, atMost]) => [
      `up to size 9, ${language}`,
      program(file),
      "correct",
      atMost,
    ]),
    ...ENDLESS.map(([what, source]) => [`endless, ${what}`, source, "failed", 2]),
  ];
  for (const [what, source, verdict, atMost] of cases) {
    const time = median(await page.evaluate(timeVerdicts, [source, verdict]));
    report(`verdict, ${what}`, time, "ms");
    report("  in yardsticks of N=16", time / yardstick(16), "", { atMost });
  }
  await page.close();
}

/** Runs in the page. The verdict comes ahead of the recording, which is not waited for. */
async function timeVerdicts([source, expected]) {
  await NQueens.checkProgram("");
  const { examine } = globalThis[Symbol.for("n-queens.lab")];
  return timings(3, async () => {
    const stop = new AbortController();
    const { verdict } = await new Promise((onVerdict, fail) =>
      examine(source, { signal: stop.signal, onVerdict }).catch(fail),
    );
    stop.abort();
    if (verdict !== expected) throw new Error("It was misjudged.");
  });
}

/** Runs in the page. */
async function timeChecks([source, expected]) {
  const element = document.querySelector("n-queens");
  if (element) element.source = source;
  const check = async () => {
    const report = await (element ? element.run() : NQueens.checkProgram(source, { size: 8 }));
    const steps = element ? (await element.seek(expected)).position : report.events.length;
    if (report.verdict !== "correct" || steps !== expected) throw new Error("It was misjudged.");
  };
  const start = performance.now();
  await check();
  return { first: performance.now() - start, times: await timings(5, check) };
}
