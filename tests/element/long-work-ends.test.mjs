// Work and memory do not outlive their use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allReady, openProbed, passFrames } from "../hosts/probes.mjs";
import { onElement, textOf, untilState, useBrowser } from "../support/harness.mjs";
import { SOLUTIONS } from "../support/known.mjs";

const browser = useBrowser();

test("twenty counts at once share a worker for each core", async () => {
  const page = await openProbed(browser, "");
  const { totals, started, cores } = await page.evaluate(async () => {
    const counts = await Promise.all(Array.from({ length: 20 }, () => NQueens.count(14)));
    return {
      totals: counts.map(({ solutions }) => solutions),
      started: probe.workersStarted,
      cores: navigator.hardwareConcurrency,
    };
  });
  assert.deepEqual(totals, Array(20).fill(SOLUTIONS[13]));
  assert.ok(started > 0 && started <= cores, `${started} workers`);
});

test("quick work passes a long count, and cancelling one leaves the other", async () => {
  const page = await openProbed(browser, "");
  const outcomes = await page.evaluate(async () => {
    const controller = new AbortController();
    const long = NQueens.count(20, { signal: controller.signal }).catch((error) => error.name);
    const { queens } = await NQueens.solve(5000);
    const quick = await NQueens.count(15, { onProgress: () => controller.abort() });
    return [queens.length, quick.solutions, await long];
  });
  assert.deepEqual(outcomes, [5000, SOLUTIONS[14], "AbortError"]);
  await page.waitForFunction(() => probe.holdings().workers === 0);
});

test("work that is already aborted starts no worker", async () => {
  const page = await openProbed(browser, "");
  const outcomes = await page.evaluate(async () => {
    const signal = AbortSignal.abort("too late");
    const work = [NQueens.count(19, { signal }), NQueens.solve(1e6, { signal })];
    return [...(await Promise.allSettled(work)).map(({ reason }) => reason), probe.workersStarted];
  });
  assert.deepEqual(outcomes, ["too late", "too late", 0]);
});

for (const options of ['mode="counts" size="20"', 'mode="giant" size="10000000"']) {
  test(`a wrong option stops the workers of ${options}, until it is mended`, async () => {
    const page = await openProbed(browser, `<n-queens ${options}></n-queens>`);
    const untilWorking = () => page.waitForFunction(() => probe.holdings().workers > 0);
    await untilWorking();
    await onElement(page, (element) => element.setAttribute("theme", "mauve"));
    await page.waitForFunction(() => probe.holdings().workers === 0);
    await onElement(page, (element) => element.removeAttribute("theme"));
    await untilWorking();
  });
}

/** Runs in the page: `listener` sees what each worker finds, before the element does. */
function interceptResults(listener) {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener(
        "message",
        ({ data: [, news] }) => news?.result && listener(news.result),
      );
    }
  };
}

test("the giant board is freed on a change of mode", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  await page.evaluate(`(${interceptResults})(({ queens }) => { board = new WeakRef(queens) })`);
  const isHeld = async () => {
    await passFrames(page);
    await page.requestGC();
    return page.evaluate(() => board.deref() !== undefined);
  };
  await onElement(page, (element) => void Object.assign(element, { mode: "giant", size: 50_000 }));
  await allReady(page);
  assert.equal(await isHeld(), true);
  await onElement(page, (element) => void Object.assign(element, { mode: "watch", size: 4 }));
  assert.equal(await isHeld(), false);
});

test("a count that differs from the published one says so", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  await page.evaluate(`(${interceptResults})((tally) => { tally.solutions += 8 })`);
  await onElement(page, (element) => void Object.assign(element, { mode: "counts", size: 15 }));
  await untilState(page, (state) => state.done);
  assert.match(
    await textOf(page, "narration"),
    /counted wrongly at N = 14\. .* 365,596 and 45,752/,
  );
});

test("3,000 searches hold no more memory than 100, and old ones go on as they were", async () => {
  const page = await openProbed(browser, "");
  const { sizes, before, after, next } = await page.evaluate(async () => {
    const old = [await NQueens.createSearch({ size: 8, at: 1e9 }), await NQueens.createSearch()];
    const before = [old[0].seek(981), old[1].seek(7)];
    const sizes = [];
    for (let count = 1; count <= 3000; count++) {
      (await NQueens.createSearch({ size: 7 })).seek(Infinity);
      if (count === 100 || count === 3000) sizes.push(probe.memories[0].buffer.byteLength);
    }
    return { sizes, before, after: old.map(({ state }) => state), next: old[0].step() };
  });
  assert.ok(sizes[1] < 1.1 * sizes[0], `${sizes} bytes`);
  assert.deepEqual(after, before);
  assert.deepEqual([after[0].end, after[1].end, next.type], [17_868, null, "solution"]);
});

test("free() and Symbol.dispose give a search's memory back at once", async () => {
  const page = await openProbed(browser, "");
  const { sizes, message } = await page.evaluate(async () => {
    const sizes = [];
    let search;
    for (let count = 0; count < 600; count++) {
      search = await NQueens.createSearch({ size: 8, at: 1e9 });
      search[count % 2 ? "free" : Symbol.dispose]();
      if (count % 599 === 0) sizes.push(probe.memories[0].buffer.byteLength);
    }
    search.free();
    return { sizes, message: await Promise.try(search.step).catch((error) => error.message) };
  });
  assert.equal(sizes[1], sizes[0]);
  assert.match(message, /has been freed/);
});
