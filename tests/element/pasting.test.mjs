// Reading a program's whole output, through the API and in the paste box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch, parseBoard, parseBoards } from "../../dist/n-queens.mjs";
import { button, downloadFrom, stateOf, useBrowser } from "../support/harness.mjs";

const { site } = useBrowser();
const solutions = [...(await createSearch({ size: 8 }))].flatMap(({ type, queens }) =>
  type === "solution" ? [queens] : [],
);
const gridOf = (queens) =>
  queens.map((_, row) => queens.map((at) => (at === row ? "Q" : ".")).join(" ")).join("\n");
/** As one input, like a real paste. `fill` makes one for each line. */
const paste = (page, value) =>
  page.getByLabel("Paste a board").evaluate((box, value) => {
    Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  }, value);
const printed = (boards) =>
  boards.map((queens, index) => `Solution ${index + 1}:\n${gridOf(queens)}\n`).join("\n");

test("parseBoards gives each board as parseBoard would, and rejects if there is none", async () => {
  const each = await Promise.all(solutions.map((queens) => parseBoard(gridOf(queens))));
  assert.deepEqual([each.length, await parseBoards(printed(solutions))], [92, each]);
  await assert.rejects(parseBoards("No solution\nNone"), /No board was found/);
  await assert.rejects(parseBoards(4), TypeError);
});

test("the paste box counts the boards, and pages to the wrong one by keyboard", async () => {
  const page = await site("mode=play");
  const boards = [...solutions.slice(0, 90), [0, 1, 2, 3, 4, 5, 6, 7], solutions[4]];
  await paste(page, printed(boards));
  await button(page, "Read the board").click();
  await page.getByText("92 boards: 90 right, 1 wrong, 1 repeated, 2 missing.").waitFor();
  assert.equal((await stateOf(page)).solved, true);

  await button(page, "Next fault").press("Enter");
  await page.getByText("Board 91, on line 902, is wrong.").waitFor();
  assert.equal((await stateOf(page)).attackingPairs, 28);
  await page.keyboard.press("Enter");
  await page.getByText("Board 92, on line 912, repeats board 5.").waitFor();
  await button(page, "Previous board").click();
  await page.getByText("Board 91, on line 902").waitFor();
});

test("on a phone, the board stays in view while its pages are turned", async () => {
  const page = await site("mode=play");
  await page.setViewportSize({ width: 360, height: 640 });
  await paste(page, printed(solutions.slice(1)));
  await button(page, "Read the board").click();
  await button(page, "Next missing").click();
  await page.getByText("This solution is missing from the text (1 of 1).").waitFor();
  assert.equal((await stateOf(page)).solved, true);
  const { y, height } = await page.locator("[part=board]").boundingBox();
  assert.ok(y >= 0 && y + height <= 640, `the board is at ${y}`);
});

test("our own 8×8 trace reads back with all its solutions", async () => {
  const page = await site("size=8");
  await button(page, "Export").click();
  const trace = String(await downloadFrom(page, "Download the whole run's events"));
  assert.ok(trace.length > 2 ** 20);
  assert.deepEqual(await parseBoards(trace), await parseBoards(printed(solutions)));
});

test("text that has not been read yet survives a reload", async () => {
  const page = await site("mode=play");
  await page.getByLabel("Paste a board").fill("[1, 3, 0, 2]");
  await page.reload();
  assert.equal(await page.getByLabel("Paste a board").inputValue(), "[1, 3, 0, 2]");
  await button(page, "Read the board").click();
  assert.equal((await stateOf(page)).solved, true);
});
