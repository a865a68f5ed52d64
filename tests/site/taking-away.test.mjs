// What an author takes from Share, used as they would use it: the files, and a framed exercise.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { button, onElement, useBrowser } from "../support/harness.mjs";
import { DIST, pageWith, serve } from "../support/server.mjs";

const harness = useBrowser();
const PROGRAM = `// <!-- <script> </script>
function solve(n, queens = []) {
  if (queens.length === n) return [queens];
  const isSafe = (row) => queens.every((r, c) => r !== row && Math.abs(r - row) !== queens.length - c);
  return [...Array(n).keys()].filter(isSafe).flatMap((row) => solve(n, [...queens, row]));
}`;
const EXERCISE = `mode=program#source=${deflateRawSync(PROGRAM).toString("base64url")}`;

async function share(query) {
  const page = await harness.site(query);
  await page.locator("#open-share").click();
  await page.locator("#share[open]").waitFor();
  return page;
}

/** Gives the path of the file that a control downloads. */
async function saveFrom(t, control) {
  const folder = await mkdtemp(join(tmpdir(), "n-queens-"));
  t.after(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function openOffline(t, page) {
  const file = await saveFrom(t, page.locator("#share-page"));
  return harness.open(pathToFileURL(file).href, { offline: true });
}

test("the script downloads, and the HTML file shows its moment from disk", async (t) => {
  const page = await share("size=4&at=9&lang=de");
  const script = await saveFrom(t, page.locator("#share [download]"));
  assert.deepEqual(await readFile(script), await readFile(join(DIST, "n-queens.js")));
  const saved = await openOffline(t, page);
  await button(saved, "Schritt").click();
  assert.equal(await onElement(saved, ({ state }) => state.position), 10);
});

test("a JavaScript program runs in its HTML file", async (t) => {
  const saved = await openOffline(t, await share(EXERCISE));
  const outcome = await onElement(saved, async (el) => [el.source, (await el.run()).verdict]);
  assert.deepEqual(outcome, [PROGRAM, "correct"]);
});

test("on a phone, a framed exercise shows Run, and tells the course page its report", async (t) => {
  const course = await serve();
  t.after(course.close);
  const snippet = await (await share(EXERCISE)).locator("#share-iframe").inputValue();
  const listener = "<script>onmessage = ({ data }) => { window[data.type] = data.detail }</script>";
  const viewport = { width: 360, height: 640 };
  const page = await harness.open(course.add(pageWith(snippet, listener)), { viewport });
  const frame = page.frameLocator("iframe");
  await button(frame, "Run").click();
  const report = await page.waitForFunction(() => window["nq-report"]);
  assert.equal((await report.jsonValue()).verdict, "correct");
  const hidden = await frame
    .locator("n-queens")
    .evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".layout, .widget")].map(
        (box) => box.scrollHeight - box.clientHeight,
      ),
    );
  assert.deepEqual(new Set(hidden), new Set([0]), "the frame is as high as what it holds");
});
