// What a reader has counted, cancelled or zoomed to is still there after leaving and returning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { passFrames } from "../hosts/probes.mjs";
import { button, onElement, stateOf, textOf, untilState, useBrowser } from "../support/harness.mjs";
import { SOLUTIONS } from "../support/known.mjs";

const { site, embed, open } = useBrowser();

async function untilMode(page, mode) {
  await page.waitForFunction((mode) => {
    const element = document.querySelector("n-queens");
    return element?.mode === mode && element.state;
  }, mode);
}

/** Lets a count up to 20 get going, cancels it with a double click, and gives its totals. */
async function cancelLongCount(page) {
  await untilState(page, (state) => state.solutions?.length >= 13);
  await button(page, "Cancel").dblclick();
  const { solutions } = await stateOf(page);
  assert.deepEqual(solutions.slice(0, 13), SOLUTIONS.slice(0, 13));
  await checkStopped(page, solutions);
  return solutions;
}

async function checkStopped(page, solutions) {
  await untilMode(page, "counts");
  await passFrames(page);
  assert.match(await textOf(page, "narration"), /^Stopped/);
  assert.deepEqual((await stateOf(page)).solutions, solutions);
}

test("a cancelled count stays so after a row and Back, a reload, and another tab", async () => {
  const page = await site("mode=counts&size=20");
  const solutions = await cancelLongCount(page);

  await button(page, "Watch 6 by 6").click();
  await page.waitForURL(/size=6/);
  await page.goBack();
  await checkStopped(page, solutions);
  await page.reload();
  await checkStopped(page, solutions);
  await page.locator("nav [data-tab=watch]").click();
  await untilMode(page, "watch");
  await page.locator("nav [data-tab=counts]:visible").click();
  await checkStopped(page, solutions);

  await button(page, "Resume").dblclick();
  await page.getByRole("progressbar").waitFor();
});

test("a long count that the reader left does not start again by itself", async () => {
  const page = await site("mode=counts&size=20");
  await untilState(page, (state) => state.solutions?.length >= 13);
  await page.reload();
  await button(page, "Resume").waitFor();
  assert.deepEqual((await stateOf(page)).solutions.slice(0, 13), SOLUTIONS.slice(0, 13));
});

test("Share's preview stops short of a long count, and its link does not", async () => {
  const page = await site("mode=counts&size=20");
  await cancelLongCount(page);
  await page.locator("#open-share").click();
  const preview = page.locator("[data-preview]");
  await preview.scrollIntoViewIfNeeded();
  await button(preview, "Resume").waitFor();
  assert.ok((await preview.evaluate(({ state }) => state.solutions.length)) < 19);

  const opened = await open(await page.locator("#share-link").inputValue());
  await opened.getByRole("progressbar").waitFor();
});

test("a figure offers a way back from a row, to its counts as they were", async () => {
  const page = await embed('<n-queens mode="counts" size="20"></n-queens>');
  const solutions = await cancelLongCount(page);
  await button(page, "Watch 6 by 6").click();
  await button(page, "Step").click();
  await button(page, "Back to the counts").click();
  await checkStopped(page, solutions);
  assert.equal(await onElement(page, ({ size }) => size), 20);
  assert.equal(await button(page, "Back to the counts").count(), 0);
});

test("figures remember apart, and complete counts still fire nq-done after a reload", async () => {
  const listen = '<script>addEventListener("nq-done", () => { window.isDone = true })</script>';
  const figure = '<n-queens mode="counts" size="11" style="height: 360px"></n-queens>';
  const page = await embed(listen + figure);
  await page.waitForFunction(() => window.isDone);
  await page.reload();
  await page.waitForFunction(() => window.isDone);

  const lengths = await onElement(page, async (element) => {
    const twin = element.cloneNode();
    element.after(twin);
    twin.ready;
    return [element, twin].map(({ state }) => state.solutions.length);
  });
  assert.deepEqual(lengths, [11, 8]);
});

test("damaged memory is ignored", async () => {
  const page = await site("mode=counts&size=11");
  await untilState(page, (state) => state.done);
  for (const damage of ["= 1 2", `= ${"7 ".repeat(98)}7`, "= -1 1e9 \u{1f451}", "9".repeat(99)]) {
    await page.evaluate((text) => {
      const keys = Object.keys(sessionStorage).filter((key) => key.endsWith(" counts"));
      if (keys.length === 0) throw new Error("Nothing was remembered.");
      for (const key of keys) sessionStorage.setItem(key, text);
    }, damage);
    await page.reload();
    await untilState(page, (state) => state.done);
    assert.deepEqual((await stateOf(page)).solutions, SOLUTIONS.slice(0, 11));
  }
});

test("a cancelled giant solve waits to be asked again", async () => {
  const page = await open("index.html?mode=giant&size=10000000");
  await button(page, "Cancel").click();
  await page.reload();
  await button(page, "Solve").click();
  await button(page, "Cancel").waitFor();
});

test("the skip choice survives a reload", async () => {
  const page = await site("size=6");
  const skips = page.locator(".split");
  await skips.locator("[aria-expanded]").click();
  await skips.getByRole("button", { name: /next dead end/i }).click();
  await page.reload();
  await skips.getByRole("button", { name: /dead end/i }).click();
  assert.equal((await stateOf(page)).event.reason, "dead-end");
});

test("the giant board's zoom survives a reload and Share, until the next move", async () => {
  const page = await site("mode=giant&size=50000&at=2");
  const zoomOf = async (scope) => {
    await scope.locator(".zoom").getByText("squares across").first().waitFor();
    return scope.locator(".zoom").first().textContent();
  };
  const usual = await zoomOf(page);
  await button(page, "Zoom out").click();
  await page.locator("[part=board]").press("ArrowLeft");
  const zoomed = await zoomOf(page);
  assert.notEqual(zoomed, usual);
  await page.waitForURL(/view=/);
  await page.reload();
  assert.equal(await zoomOf(page), zoomed);

  await page.locator("#open-share").click();
  const opened = await open(await page.locator("#share-link").inputValue());
  assert.equal(await zoomOf(opened), zoomed);
  assert.equal((await stateOf(opened)).position, 2);
  await button(opened, "Step").click();
  await opened.waitForURL((url) => !url.searchParams.has("view"));

  await page.keyboard.press("Escape");
  await button(page, "New seed").click();
  await page.waitForURL((url) => url.searchParams.has("seed") && !url.searchParams.has("view"));
});

test("a view is kept on the board, and one that is not three numbers is refused", async () => {
  const page = await embed('<n-queens mode="giant" size="1000" view="5000 20 40"></n-queens>');
  assert.match(await page.locator(".zoom").textContent(), /^40 squares.* row 960, column 20/);
  await onElement(page, (element) => Object.assign(element, { view: [1, 2, 0] }).ready);
  assert.match(await page.locator(".zoom").textContent(), /^8 squares.* row 1, column 2/);
  await assert.rejects(
    onElement(page, (element) => Object.assign(element, { view: "1 2" }).ready),
    /view cannot be "1 2"/,
  );
});
