// What a reader sees at one moment agrees with itself. crates/view/tests/agreement.rs goes further.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, squareCentre, textOf, untilState, useBrowser } from "../support/harness.mjs";

const { site } = useBrowser();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function noteAt(page, size, row, col) {
  const { x, y } = await squareCentre(page, size, row, col);
  await page.mouse.move(x, y);
  return page.locator("n-queens .note").textContent();
}

async function copiedAs(page, form) {
  await button(page, "Export").click();
  await button(page, `Copy as ${form}`).click();
  await page.getByText("Copied.").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What the boxes of a strip of the State panel show. */
function strip(page, name) {
  return page
    .locator(".strip", { has: page.getByText(name, { exact: true }) })
    .locator(".cell")
    .evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
}

test("a mask loses the bit that the marked line clears", async () => {
  const page = await site("algorithm=bitmask&at=10");
  assert.match(await page.locator(".listing [aria-current]").last().textContent(), /free \^ bit/);
  assert.equal((await strip(page, "free")).join(""), "11000");
  await page.getByLabel("Position").press("End");
  await untilState(page, (state) => state.done);
  assert.equal((await strip(page, "free")).join(""), "00000");
});

test("a crossed-out square says who attacked it", async () => {
  const page = await site("size=4&at=9");
  assert.match(await noteAt(page, 4, 1, 2), /attacked by the queen just lifted from row 2/);
});

test("branch and bound's best board is the one pointed at, read out and copied", async () => {
  const page = await site("algorithm=branch-and-bound&size=3&at=999", CLIPBOARD);
  assert.match(await noteAt(page, 3, 2, 1), /^Row 2, column 1: queen/);
  assert.match(await page.getByLabel("The board as text").textContent(), /1: queen in row 2/);
  assert.equal(await copiedAs(page, "FEN"), "Q1Q/3/1Q1");
});

test("after a change of notation, the copied list is the one in State", async () => {
  const page = await site("size=4&at=31", CLIPBOARD);
  await button(page, "Settings").click();
  await page.getByLabel("Labels").selectOption("chess");
  await page.getByLabel("Fill").selectOption("rows");
  assert.equal(await copiedAs(page, "a list"), "[b, d, a, c]");
  assert.deepEqual(await strip(page, "queens"), ["b", "d", "a", "c"]);
});

test("a population that is born solved says so, and leads to a larger board", async () => {
  const page = await site("algorithm=genetic&size=5");
  await button(page, "Step").click();
  assert.match(await textOf(page, "narration"), /before any breeding/);
  await button(page, "Try 8×8").click();
  await button(page, "Step").click();
  assert.match(await textOf(page, "narration"), /^Select parents/);
});
