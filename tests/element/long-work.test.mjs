// Counting and giant boards in the browser, where workers do the work.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  downloadFrom,
  onElement,
  stateOf,
  textOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";
import { DISTINCT, isSolution, SOLUTIONS } from "../support/known.mjs";

const { site, embed } = useBrowser();

test("any number of workers gives the same count", async () => {
  const page = await embed("");
  for (const size of [14, 15]) {
    const expected = { solutions: SOLUTIONS[size - 1], distinct: DISTINCT[size - 1] };
    for (const workers of [0, 1, 3]) {
      const count = ({ size, workers }) => NQueens.count(size, { workers });
      assert.deepEqual(await page.evaluate(count, { size, workers }), expected);
    }
  }
  assert.equal(page.workers().length, 3);
});

test("an aborted or failed worker never yields a count", async () => {
  const page = await embed("");
  const outcomes = await page.evaluate(async () => {
    const outcome = (options) =>
      NQueens.count(19, { workers: 2, ...options }).catch(
        (error) => `${error.name}: ${error.message}`,
      );
    const controller = new AbortController();
    const aborted = await outcome({
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });

    const started = [];
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        started.push(this);
      }
    };
    const crash = () =>
      started[0].dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
    return [aborted, await outcome({ onProgress: crash })];
  });
  assert.match(outcomes[0], /^AbortError/);
  assert.match(outcomes[1], /A worker failed: out of memory/);
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
});

test("the counts table fills in, labels what is published, and opens a size", async () => {
  const page = await site("mode=counts");
  await untilState(page, (state) => state.done);
  assert.deepEqual((await stateOf(page)).solutions, SOLUTIONS.slice(0, 12));
  await page.getByRole("row", { name: "Watch 8 by 8 92 12 15,720 40,320 16,777,216" }).waitFor();
  const published = page.getByRole("table", { name: /^Published/ });
  assert.match(
    await published.getByRole("row").last().textContent(),
    /^27234,907,967,154,122,52829,363,495,934,315,694.*3\d×$/,
  );

  await button(page, "Count N = 13").click();
  await untilState(page, (state) => state.solutions[12] === 73_712);
  await button(page, "Watch 6 by 6").click();
  assert.equal((await stateOf(page)).end, 1050);
});

test("a long count shows an estimate and progress, and can be cancelled", async () => {
  const page = await site("mode=counts");
  const sizes = page.getByLabel("Count up to");
  assert.match(await sizes.getByRole("option").last().textContent(), /N = 20 \(about \d+ min\)/);
  await sizes.selectOption("20");
  await page.getByRole("progressbar").waitFor();
  await button(page, "Cancel").click();
  assert.match(await textOf(page, "narration"), /^Stopped/);
  const { solutions, done } = await stateOf(page);
  assert.deepEqual([solutions, done], [SOLUTIONS.slice(0, solutions.length), false]);
});

test("a million queens are solved, verified, stepped through and zoomed", async () => {
  const page = await site("mode=giant");
  assert.match(await textOf(page, "narration"), /^Solved, and verified by a separate checker/);
  await button(page, "Step").click();
  const [, row, col] = (await textOf(page, "narration")).match(/row ([\d,]+), column ([\d,]+)/);
  const [, span, top, left] = (await page.locator(".zoom").textContent()).match(
    /(\d+) squares across, from row ([\d,]+), column ([\d,]+)/,
  );
  const number = (text) => Number(text.replaceAll(",", ""));
  for (const offset of [number(row) - number(top), number(col) - number(left)])
    assert.ok(offset >= 0 && offset < span);

  await button(page, "Whole board").click();
  for (let press = 0; press < 8; press++) await button(page, "Zoom in").click();
  assert.match(await page.locator(".zoom").textContent(), /^8 squares across/);
  await onElement(page, (element) => element.seek(Infinity));
  assert.match(await textOf(page, "stats"), / 0 attacking pairs/);
});

test("the downloaded CSV is a solution", async () => {
  const page = await site("mode=giant&size=50,000&seed=9");
  const [header, ...lines] = String(await downloadFrom(page, "Download CSV"))
    .trim()
    .split("\n");
  const cells = lines.map((line) => line.split(",").map(Number));
  assert.deepEqual([header, cells.length], ["col,row", 50_000]);
  assert.ok(
    cells.every(([col], index) => col === index) && isSolution(cells.map(([, row]) => row)),
  );
});

test("giant says that 3 queens have no solution", async () => {
  assert.match(await textOf(await site("mode=giant&size=3"), "narration"), /no solution exists/i);
});

test("a seek that comes before the giant board is solved is kept", async () => {
  const page = await embed("<n-queens></n-queens>");
  const state = await onElement(page, (element) =>
    Object.assign(element, { mode: "giant", size: 20_000 }).seek(3),
  );
  assert.equal(state.position, 3);
});

test("lowering the size keeps what has been counted", async () => {
  const page = await site("mode=counts&size=11");
  await untilState(page, (state) => state.done);
  const lengths = await onElement(page, (element) =>
    [6, 11].map((size) => Object.assign(element, { size }).state.solutions.length),
  );
  assert.deepEqual(lengths, [6, 11]);
});
