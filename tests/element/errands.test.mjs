// What a stranger, a lecturer and a blogger each do first.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, onElement, stateOf, untilState, useBrowser } from "../support/harness.mjs";
import { SOLUTIONS } from "../support/known.mjs";

const { embed, site } = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const positionOf = async (page) => (await stateOf(page)).position;

test("a stranger meets one main button and no panel, and Space then pauses", async () => {
  const page = await site();
  assert.equal(await page.locator(":is(.panel, .primary):visible").count(), 0);
  assert.equal(
    await page.locator("slot:not([name])").evaluate((slot) => getComputedStyle(slot).display),
    "none",
    "the fallback",
  );
  await button(page, "Watch a search").click();
  await page.locator("[part=tree]").waitFor();
  await page.keyboard.press("Space");
  assert.equal(await onElement(page, (element) => element.playing), false);
});

test("a phone's first screen has the totals, each one press from its board", async () => {
  const page = await site("", PHONE);
  for (let size = 4; size <= 8; size++) {
    const choice = button(page, `${size}×${size}: ${SOLUTIONS[size - 1]} solutions`);
    const { y, height } = await choice.boundingBox();
    assert.ok(y + height <= 640, `${size} is below the fold`);
    await choice.tap();
    await untilState(page, `(state) => state.queens.length === ${size}`);
  }
  await button(page, "More sizes").tap();
  await untilState(page, (state) => state.solutions?.length > 8);
});

test("the clicker steps from queen to queen, whatever was used last", async () => {
  const page = await site("size=4");
  await page.getByLabel("Language of the code").selectOption("python");
  await page.getByLabel("Queen moves only").check();
  const stops = [];
  for (const control of [
    page.getByLabel("Queen moves only"),
    page.getByLabel("Language of the code"),
    page.getByRole("slider", { name: "Speed" }),
    page.locator(".listing"),
    page.locator("header select:visible"),
  ]) {
    await control.press("PageDown");
    stops.push(await positionOf(page));
  }
  assert.deepEqual(stops, [1, 4, 9, 10, 12]);
  const chosen = await onElement(page, ({ language, speed }) => [language, speed]);
  assert.deepEqual(chosen, ["python", 4]);
});

test("a refusal is in sight, and lies over no control", async () => {
  for (const options of [{}, PHONE]) {
    const page = await site("size=16", options);
    await page.getByLabel("Algorithm").selectOption("brute-force");
    const covered = await page.locator(".notice").evaluate((notice) => {
      const { top, bottom, left, right } = notice.getBoundingClientRect();
      const isUnder = (box) =>
        box.top < bottom && box.bottom > top && box.left < right && box.right > left;
      const controls = [...notice.getRootNode().querySelectorAll("button, select, input, .board")];
      const under = controls.filter(
        (one) => !notice.contains(one) && isUnder(one.getBoundingClientRect()),
      );
      return [top >= 0 && bottom <= innerHeight + 1, under.map((one) => one.outerHTML)];
    });
    assert.deepEqual(covered, [true, []]);
  }
});

test("in a 680 px column, a figure with code and tree fits a laptop's screen", async () => {
  const page = await embed(
    '<n-queens size="6" panels="code tree" style="width: 680px"></n-queens>',
  );
  const { height } = await page.locator("n-queens").boundingBox();
  assert.ok(height <= 650, `${height} px`);
  const hidden = await page.$$eval(".layout, .panels, .listing", (boxes) =>
    boxes.map((box) => box.scrollHeight - box.clientHeight),
  );
  assert.deepEqual(hidden, [0, 0, 0]);
});

test("at 1080p the whole Python program is in sight", async () => {
  const page = await site("size=8&at=solution&language=python", {
    viewport: { width: 1920, height: 1080 },
  });
  assert.equal(
    await page.locator(".listing").evaluate((box) => box.scrollHeight - box.clientHeight),
    0,
  );
});
