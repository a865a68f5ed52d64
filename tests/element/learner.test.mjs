// Playing, predicting, comparing, and taking a board away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseBoard } from "../../dist/n-queens.mjs";
import {
  button,
  clickSquare,
  downloadFrom,
  onElement,
  stateOf,
  textOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";

const { site } = useBrowser();
const SOLVED_4 = [
  { row: 0, col: 2 },
  { row: 1, col: 0 },
  { row: 2, col: 3 },
  { row: 3, col: 1 },
];

/** Downloads the moment from the Export dialog. */
async function picture(page, format) {
  await button(page, "Export").click();
  await page.getByLabel("Format").selectOption(format);
  return downloadFrom(page, "Download");
}

test("a game is finished by mouse, and the link saves it", async () => {
  const page = await site("mode=play&size=4");
  await clickSquare(page, 4, 0, 0);
  await clickSquare(page, 4, 1, 0);
  assert.equal((await stateOf(page)).attackingPairs, 1);
  await button(page, "Hint").click();
  assert.match(await textOf(page, "narration"), /take back the queen at row 0, column 0/);
  for (const [row, col] of [
    [0, 0],
    [3, 1],
    [0, 2],
    [2, 3],
  ])
    await clickSquare(page, 4, row, col);
  assert.equal((await stateOf(page)).solved, true);
  assert.match(await textOf(page, "narration"), /^Solved/);
  await page.waitForURL(/pins=1,0\+3,1\+0,2\+2,3/);
});

test("a game is finished by keyboard alone", async () => {
  const page = await site("mode=play&size=4");
  const board = page.locator("[part=board]");
  while (!(await board.evaluate((element) => element.matches(":focus"))))
    await page.keyboard.press("Tab");
  const keys = { d: "ArrowDown", u: "ArrowUp", r: "ArrowRight", "!": "Space" };
  for (const move of "d!rdd!ruuu!rdd!") await page.keyboard.press(keys[move]);
  assert.equal((await stateOf(page)).solved, true);
  assert.match(await page.locator("[aria-live]").textContent(), /^Solved/);
});

test("the solver finishes Nauck's puzzle", async () => {
  const page = await site("mode=play&speed=max");
  await button(page, "Nauck's puzzle of 1850").click();
  await button(page, "Let the solver finish").click();
  await untilState(page, (state) => state.done);
  assert.equal((await stateOf(page)).stats.solutions, 1);
  assert.equal((await stateOf(page)).event.type, "solution");
});

test("a pasted board is judged, and an unreadable one changes nothing", async () => {
  const page = await site("mode=play");
  const paste = async (text) => {
    await page.getByLabel("Paste a board").fill(text);
    await button(page, "Read the board").click();
  };
  await paste("Q . . .\r\n. . Q .\r\n. . . Q\r\n. Q . .\r\n");
  assert.match(
    await textOf(page, "narration"),
    /^Not a solution: .*row 1, column 2 and row 2, column 3/,
  );
  const before = await stateOf(page);
  await paste("<img src=x onerror=alert(1)>");
  assert.notEqual(await page.getByRole("alert").textContent(), "");
  assert.deepEqual(await stateOf(page), before);
  assert.equal(await page.locator("n-queens img").count(), 0);
});

test("a right and a wrong prediction are scored and reported", async () => {
  const page = await site("mode=predict&size=4");
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("nq-answer", (event) => answers.push(event.detail));
  });
  await clickSquare(page, 4, 0, 0);
  await button(page, "Backtrack").click();
  assert.match(await textOf(page, "narration"), /^Not quite\. Here column 1 still has a safe row/);
  await button(page, "Continue").click();
  assert.deepEqual((await stateOf(page)).queens, [0, 2, null, null]);
  assert.deepEqual(await page.evaluate(() => answers), [
    { correct: true, position: 0, score: 1, asked: 1 },
    { correct: false, position: 1, score: 1, asked: 2 },
  ]);
});

test("a comparison runs both methods, and prices them all", async () => {
  const page = await site("mode=compare&size=6&speed=max");
  await button(page, "Play").click();
  await untilState(page, (state) => state.done);
  assert.deepEqual(
    (await stateOf(page)).runs.map((run) => run.stats.placements),
    [152, 130],
  );
  await page.getByRole("row", { name: /^Backtracking 31 197 171 25 \d+ solved$/ }).waitFor();
  await page.getByRole("row", { name: /^Min-conflicts .* solved \d+ of 50 seeds$/ }).waitFor();

  await page.getByLabel("Board size").selectOption("9");
  await page.getByRole("row", { name: /^Brute force > .* hit its budget$/ }).waitFor();
});

test("every copy and download reads back as the same board", async () => {
  const page = await site("size=4&at=31", { permissions: ["clipboard-read", "clipboard-write"] });
  const choose = async (name) => {
    await button(page, "Export").click();
    await button(page, name).click();
  };
  const texts = [];
  for (const form of ["a list", "a grid", "FEN"]) {
    await choose(`Copy as ${form}`);
    await button(page, "Dismiss").click();
    texts.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  await button(page, "Export").click();
  const trace = String(await downloadFrom(page, "Download the whole run's events"));
  texts.push(
    trace,
    String(await picture(page, "svg")),
    await onElement(page, (element) => element.toSVG()),
  );
  assert.equal(new Set(texts).size, 5);
  for (const text of texts) assert.deepEqual((await parseBoard(text)).squares, SOLVED_4, text);

  const [header, ...events] = trace.trim().split("\n").map(JSON.parse);
  assert.deepEqual(
    [header, events.length],
    [{ v: 1, options: { size: "4" }, events: 78, whole: true, at: 31 }, 78],
  );
  const png = await picture(page, "png");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1280]);
});

test("a comparison's picture is two boards wide", async () => {
  const page = await site("mode=compare&size=6&at=20");
  assert.equal((await picture(page, "png")).readUInt32BE(16), 2 * 1280);
});
