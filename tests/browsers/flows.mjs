// The promises and the main flow of every mode, in the engine that ENGINE names.
//
// `cargo xtask browsers` runs this in each engine. Set SCREENSHOTS to a folder to keep a picture of
// where each flow ends.

import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { boardOnShow, LINKS, TRACES, traceOf } from "../fixtures/index.mjs";
import { decodeGif } from "../support/files.mjs";
import { program } from "../support/lab.mjs";
import { pageWith, serve } from "../support/server.mjs";
import { ENGINES } from "./engines.mjs";
import { eventually } from "./eventually.mjs";
import { Reader } from "./reader.mjs";

const { ENGINE = "chromium", SCREENSHOTS } = process.env;
const DOUBLE_CLICK_MS = 600;

const tab = await ENGINES[ENGINE]();
const server = await serve();
const blankPage = server.add(pageWith(""));
const reader = new Reader(tab, server.origin);
console.log(`${ENGINE} ${tab.version}`);

after(async () => {
  server.close();
  await tab.close();
});

/** A test that opens the site with `query`, and must leave a board on show and no error. */
function flow(name, query, steps) {
  test(name, async () => {
    await reader.visit(query);
    await steps();
    await reader.seesBoard();
    assert.deepEqual(await reader.uncaught(), []);
    if (SCREENSHOTS) {
      await mkdir(SCREENSHOTS, { recursive: true });
      const file = `${ENGINE}-${name.match(/\w+/)}.png`;
      await writeFile(join(SCREENSHOTS, file), await tab.screenshot());
    }
  });
}

test("the golden traces", async () => {
  await tab.goto(blankPage);
  for (const trace of TRACES) assert.deepEqual(await tab.evaluate(traceOf, trace.options), trace);
});

test("the links", async () => {
  for (const { query, shows } of LINKS) {
    await tab.goto(`${server.origin}/embed.html?${query}`);
    assert.deepEqual({ query, shows: await tab.evaluate(boardOnShow) }, { query, shows });
  }
});

test("counting in workers, and without them", async () => {
  await tab.goto(blankPage);
  for (const workers of [2, 0]) {
    const totals = await tab.evaluate((workers) => NQueens.count(12, { workers }), workers);
    assert.deepEqual(totals, { solutions: 14_200, distinct: 1787 });
  }
});

for (const [file, kind] of [
  ["forgets-a-diagonal.py.txt", "unsafe-queen"],
  ["overflows-the-stack.js.txt", "exception"],
  ["yields-live-array.js.txt", "changed-solution"],
]) {
  test(`checking ${file}, twice over`, async () => {
    await tab.goto(blankPage);
    for (const _ of [1, 2]) {
      const report = await tab.evaluate((source) => NQueens.checkProgram(source), program(file));
      assert.deepEqual([report.finding.kind, report.finding.size], [kind, 4]);
    }
  });
}

test("a program has no origin and no network", async () => {
  await tab.goto(blankPage);
  const source = `const request = new XMLHttpRequest();
    try { request.open("GET", "${blankPage}", false); request.send(); } catch {}
    console.log(self.origin, request.status);`;
  const report = await tab.evaluate((source) => NQueens.checkProgram(source), source);
  assert.equal(report.output, "null 0\n");
});

flow("watch: buttons, keys, playing and the address", "size=6&speed=max", async () => {
  await reader.press("Step");
  await reader.seesState({ position: 1 });
  for (const [key, position] of [
    ["ArrowRight", 2],
    ["ArrowLeft", 1],
    ["End", 1050],
    ["Home", 0],
  ]) {
    await tab.press(key);
    await reader.seesState({ position });
  }
  await reader.press("Play");
  await reader.seesState({ position: 1050, done: true });

  await reader.enter("Board size", "8");
  await reader.press("Next solution");
  await reader.seesState({ position: 982, queens: [0, 4, 7, 5, 2, 6, 1, 3] });
  await reader.seesText("[part=narration]", /Solution 1/);
  await eventually(async () => assert.match(await tab.evaluate(() => location.search), /at=982/));
});

flow("predict: a right answer and a wrong one", "mode=predict&size=4", async () => {
  await reader.clickSquare(4, 0, 0);
  await reader.seesText("[part=stats]", /1 of 1/);
  await reader.press("Backtrack");
  await reader.seesText("[part=stats]", /1 of 2/);
  await reader.press("Continue");
  await reader.seesState({ queens: [0, 2, null, null] });
});

flow("quiz: every question, and the result", "mode=predict&size=6&seed=7&questions=3", async () => {
  for (const number of [1, 2, 3]) {
    await reader.seesText("*", new RegExp(`Question ${number} of 3`));
    await reader.press("Backtrack");
    await reader.seesState({ asked: number });
    await reader.press(number < 3 ? "Next" : "Review");
  }
  const { score } = await tab.evaluate(() => element.state);
  await reader.seesText("[part=narration]", new RegExp(`^Finished: ${score} of 3 right`));
  await reader.press(/^1\. /);
  await reader.seesText("[part=narration]", /^(?!Finished)/);
});

flow("export: a GIF of the first steps", "size=4&speed=2", async () => {
  const bytes = await tab.evaluate(async () => {
    const file = await element.toBlob({ format: "gif", to: 3 });
    return [...new Uint8Array(await file.arrayBuffer())];
  });
  const { frames } = decodeGif(Buffer.from(bytes));
  assert.deepEqual(
    frames.map(({ delay }) => delay),
    [500, 500, 500, 2000],
  );
  const pictures = frames.map(({ pixels }) => Buffer.from(pixels).toString("base64"));
  assert.equal(new Set(pictures).size, 4);
});

for (const [name, example, cause, event] of [
  ["python", "too-many", /test misses attacks/, "place"],
  ["javascript", "none", /does not undo its change/, "backtrack"],
]) {
  flow(`${name}: a learner's bug is run, shown and stepped from`, "mode=program", async () => {
    await eventually(() => reader.enter("Examples", example));
    await reader.press("Run");
    await reader.seesText("[part=report]", cause);
    await reader.press("Show me");
    const { position } = await eventually(async () => {
      const state = await tab.evaluate(() => element.state);
      assert.equal(state.event?.type, event);
      return state;
    });
    await reader.seesText(".said", /[Ll]ine \d+/);
    await reader.press("Step");
    await reader.seesState({ position: position + 1 });
  });
}

flow(
  "java: a listing is opened, run and diagnosed",
  "algorithm=no-undo&language=java",
  async () => {
    await reader.press("Edit in Your code");
    await reader.press("Run");
    await reader.seesText("[part=report]", /does not undo its change|never take/);
    await reader.press("Show me");
    await reader.seesText(".cm-line.current", /queens|place/);
  },
);

flow("cpp: a listing is opened, run and diagnosed", "algorithm=no-undo&language=cpp", async () => {
  await reader.press("Edit in Your code");
  await reader.press("Run");
  await reader.seesText("[part=report]", /does not undo its change|never take/);
  await reader.press("Show me");
  await reader.seesText(".cm-line.current", /queens|place/);
});

flow("c: an index out of bounds is named", "mode=program", async () => {
  await tab.evaluate(() => {
    element.source =
      '#include <stdio.h>\nint main() {\n  int n, rows[4];\n  scanf("%d", &n);\n  rows[n] = 0;\n}';
  });
  await reader.press("Run");
  await reader.seesText("[part=report]", /uses rows\[4\] at line 5/);
});

flow("stop: an endless program, and then a sound one", "mode=program", async () => {
  await tab.evaluate(() => {
    element.source = 'const n = 8; (0, eval)("for (;;);")';
  });
  await reader.press("Run");
  await reader.seesText("[part=report]", /Trying size 4/);
  // Run and Stop are one button, and the second click of a double click is ignored.
  await sleep(DOUBLE_CLICK_MS);
  await reader.press("Stop");
  await reader.seesText("[part=report]", /Stopped/);
  await reader.enter("Examples", "sets");
  await sleep(DOUBLE_CLICK_MS);
  await reader.press("Run");
  await reader.seesText("[part=report] .correct", /Correct/);
});

flow("play: solving by hand, undoing and pasting", "mode=play&size=4", async () => {
  for (const [col, row] of [1, 3, 0, 2].entries()) await reader.clickSquare(4, row, col);
  await reader.seesState({ solved: true });
  await reader.press("Undo");
  await reader.seesState({ solved: false });
  await reader.enter("Paste a board", "[0, 1, 4, 2, 5, 3]");
  await reader.press("Read the board");
  await reader.seesState({ attackingPairs: 1 });
});

flow("compare: a race to the end", "mode=compare&size=8&stop=first&speed=max", async () => {
  await reader.press("Play");
  await reader.seesState({ done: true });
  const solved = await tab.evaluate(() => element.state.runs.map((run) => run.queens.join("")));
  assert.deepEqual(solved, ["04752613", "04752613"]);
});

flow("counts: one size more", "mode=counts&size=7", async () => {
  await reader.seesState({ done: true });
  await reader.press("Count N = 8");
  await reader.seesState({ solutions: [1, 0, 0, 2, 10, 4, 40, 92], done: true });
});

flow("giant: solving, zooming and stepping", "mode=giant&size=100000", async () => {
  await reader.seesState({ verified: true });
  await reader.press("Zoom in");
  await reader.press("Step");
  await reader.seesState({ position: 1 });
});

flow("faults: a wrong option is named, and can be mended", "size=eight", async () => {
  await reader.seesText("[role=alert]", /size cannot be "eight"/);
  await tab.evaluate(() => element.setAttribute("size", "4"));
  await reader.seesState({ position: 0, end: 78 });
});
