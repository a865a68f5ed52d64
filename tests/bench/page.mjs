// Playing, staying responsive and starting up, in the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { button, onElement, untilState } from "../support/harness.mjs";
import { DIST, pageWith } from "../support/server.mjs";
import {
  instrumentedPage,
  median,
  report,
  reportAgainstYardstick,
  reportLongTasks,
  visit,
} from "./measure.mjs";

async function site(bench, query) {
  const page = await instrumentedPage(bench, `${bench.server.origin}/index.html?${query}`);
  await onElement(page, (element) => element.ready);
  return page;
}

export async function playing(bench) {
  const page = await site(bench, "size=12&speed=max");
  const { time, pictures } = await onElement(page, async (element) => {
    const start = performance.now();
    let pictures = 0;
    element.addEventListener("nq-change", () => pictures++);
    element.play();
    await new Promise((done) => element.addEventListener("nq-done", done));
    return { time: performance.now() - start, pictures };
  });
  reportAgainstYardstick("play all of 12×12, flat out, with every panel", time, 0.5);
  report("  pictures drawn meanwhile", pictures, "", { atLeast: 2 });

  const skip = await onElement(page, async (element) => {
    await Object.assign(element, { size: 30 }).ready;
    const start = performance.now();
    await element.skip("solution");
    return performance.now() - start;
  });
  reportAgainstYardstick("next solution on 30×30, with every panel", skip, 1);

  await onElement(page, (element) => Object.assign(element, { size: 32 }).ready);
  await page.waitForTimeout(3000);
  const before = await page.evaluate(() => framesAsked);
  await page.waitForTimeout(1000);
  report(
    "frames in a second, paused on 32×32",
    (await page.evaluate(() => framesAsked)) - before,
    "",
    { atMost: 0 },
  );
}

export async function responsiveness(bench) {
  const page = await site(bench, "speed=max&autoplay");
  await reportLongTasks(page, "loading the site");
  const ids = await page
    .getByLabel("Algorithm")
    .locator("option")
    .evaluateAll((all) => all.map((option) => option.value));
  for (const algorithm of ids) {
    for (const size of [8, { "brute-force": 10, permutations: 12 }[algorithm] ?? 32]) {
      await onElement(page, (element, options) => Object.assign(element, options).play(), {
        algorithm,
        size,
      });
      await page.waitForTimeout(500);
    }
  }
  await reportLongTasks(page, "every method, flat out");

  const show = (options) =>
    onElement(page, (element, options) => Object.assign(element, options).ready, options);
  await show({ algorithm: "backtracking", size: 14, at: 1e9 });
  await reportLongTasks(page, "seeking on 14×14");
  await show({ algorithm: "forward-checking" });
  await onElement(page, (element) => element.seek(Infinity));
  await reportLongTasks(page, "the same with forward checking");
  await show({ algorithm: "backtracking", size: 30, at: 0 });
  await onElement(page, (element) => element.skip("solution"));
  await reportLongTasks(page, "next solution on 30×30");
  await show({ mode: "compare", versus: "ac3", size: 32, at: 0 });
  await button(page, "Play").click();
  await page.waitForTimeout(3000);
  await reportLongTasks(page, "comparing on 32×32");
  await show({ mode: "counts", size: 17 });
  await untilState(page, (state) => state.done);
  await reportLongTasks(page, "the counts table to 17");
  await show({ mode: "giant", size: 1e7 });
  for (let press = 0; press < 9; press++) await button(page, "Zoom in").click();
  await reportLongTasks(page, "ten million queens");
  await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  await reportLongTasks(page, "saving them as CSV");
}

export async function startup(bench) {
  report(
    "n-queens.js, gzipped",
    gzipSync(readFileSync(join(DIST, "n-queens.js"))).length,
    "bytes",
    { atMost: 300_000 },
  );
  const toEngine = await timeFromScriptTag(bench, "", "NQueens.createSearch()");
  reportAgainstYardstick("from the script tag to a ready engine", toEngine, 0.075);

  const board = ['<n-queens size="8"></n-queens>', 'document.querySelector("n-queens").ready'];
  report("from the script tag to the first board", await timeFromScriptTag(bench, ...board), "ms");
  report("  with the CPU slowed six times", await timeFromScriptTag(bench, ...board, 6), "ms");

  const pages = {
    "a figure": bench.server.add(pageWith(board[0])),
    "the site": `${bench.server.origin}/index.html`,
    "Your code": `${bench.server.origin}/index.html?mode=program`,
    "the tutorial": `${bench.server.origin}/tutorial.html`,
  };
  for (const [name, address] of Object.entries(pages)) {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await longestTaskOfLoading(bench, address));
    const [clock, cpu] = ["clock", "cpu"].map((kind) => median(runs.map((run) => run[kind])));
    report(`the longest task while loading ${name}`, clock, "ms", { atMost: 50 });
    report("  in CPU time, which other programs hardly change", cpu, "ms");
  }
}

/** Milliseconds, from a trace of the page's main thread in a new context. */
async function longestTaskOfLoading({ context }, address) {
  const browser = context.browser();
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await visit(page, address);
  await onElement(page, (element) => element.ready);
  await page.waitForTimeout(1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();

  const script = traceEvents.find(
    ({ name, args }) => name === "EvaluateScript" && args.data.url.endsWith("/n-queens.js"),
  );
  const tasks = traceEvents.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === script.pid && tid === script.tid,
  );
  const longest = (field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000;
  return { clock: longest("dur"), cpu: longest("tdur") };
}

/** The median milliseconds until `promise`, an expression, resolves in a page with this body. */
async function timeFromScriptTag({ context, server }, body, promise, slowdown = 1) {
  const head =
    '<script>window.asked = performance.now()</script><script src="/n-queens.js"></script>';
  const timer = `<script>window.taken = ${promise}.then(() => performance.now() - asked)</script>`;
  const address = server.add(pageWith(body + timer, head));
  const times = [];
  for (let run = 0; run < 7; run++) {
    // A new context has nothing cached or compiled.
    const fresh = await context.browser().newContext();
    const page = await fresh.newPage();
    const devTools = await fresh.newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await visit(page, address);
    times.push(await page.evaluate(() => taken));
    await fresh.close();
  }
  return median(times);
}
