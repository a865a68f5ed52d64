// Whole errands in the game and in Predict: puzzles, double clicks, keys, menus and reloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  clickSquare,
  onElement,
  squareCentre,
  stateOf,
  textOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";
import { isDark, pixelOf } from "../support/pixels.mjs";

const { site, open } = useBrowser();
const NAUCK = [
  { row: 4, col: 1 },
  { row: 3, col: 3 },
];
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const ready = (page) => onElement(page, (element) => element.ready);
const givensOf = (page) => onElement(page, (element) => element.givens);

async function progressOf(page) {
  const { position, score, asked } = await stateOf(page);
  return [position, score, asked];
}

/** Goes to the tutorial, and comes back by the tab of this mode. */
async function leaveAndReturn(page, mode) {
  await page.locator("nav > [data-tab=tutorial]").click();
  await page.waitForURL(/tutorial/);
  await page.locator(`nav > [data-tab=${mode}]`).click();
  await page.waitForURL(new RegExp(`mode=${mode}`));
  await ready(page);
}

test("Nauck's queens stay put through Clear, a reload, Share and the hints", async () => {
  const page = await site("mode=play&size=8");
  await button(page, "Nauck's puzzle of 1850").click();
  await clickSquare(page, 8, 0, 0);
  await button(page, "Clear").click();
  await page.waitForURL((url) => url.searchParams.get("pins") === "4,1 3,3");
  await page.reload();
  await ready(page);
  await button(page, "Share or embed").click();
  await page.locator("#share-preview n-queens").waitFor();
  const shared = await open(await page.getByLabel("Link", { exact: true }).inputValue());
  await ready(shared);
  await clickSquare(shared, 8, 4, 1);
  assert.match(await shared.getByRole("alert").textContent(), /stays put/);
  assert.deepEqual((await stateOf(shared)).squares, NAUCK);
  assert.match(await shared.getByLabel("The board as text").textContent(), /pinned queen in row 4/);

  await button(shared, "Dismiss").click();
  await clickSquare(shared, 8, 1, 2);
  await clickSquare(shared, 8, 5, 4);
  const isOnTile = async (row, col) => isDark(await pixelOf(shared, 8, row, col, [0.13, 0.87]));
  assert.deepEqual([await isOnTile(4, 1), await isOnTile(1, 2)], [true, false]);
  for (let hints = 0; hints < 10 && !(await stateOf(shared)).solved; hints++) {
    await button(shared, "Hint").click();
    const [row, col] = (await textOf(shared, "narration")).match(/\d/g).map(Number);
    await clickSquare(shared, 8, row, col);
  }
  const { solved, squares } = await stateOf(shared);
  assert.deepEqual([solved, squares[1], squares[3]], [true, ...NAUCK]);
});

test("New puzzle does not repeat after a visit elsewhere", async () => {
  const page = await site("mode=play&size=8");
  const puzzles = new Set();
  for (let visit = 0; visit < 3; visit++) {
    await button(page, "New puzzle").click();
    await untilState(page, (state) => state.squares.length > 0);
    puzzles.add(JSON.stringify(await givensOf(page)));
    await page.goto(new URL("?mode=play&size=8", page.url()).href);
    await ready(page);
  }
  assert.equal(puzzles.size, 3);
});

test("a large puzzle is made after the click, and can be stopped", async () => {
  const page = await site("mode=play&size=32");
  const sentence = await button(page, "New puzzle").evaluate(async (pressed) => {
    const root = pressed.getRootNode();
    await pressed.click();
    const { textContent } = root.querySelector("[part=narration]");
    [...root.querySelectorAll("button")].find((each) => each.textContent === "Stop").click();
    return textContent;
  });
  assert.equal(sentence, "Making a puzzle…");
  assert.deepEqual((await stateOf(page)).squares, []);
  await button(page, "New puzzle").click();
  await untilState(page, (state) => state.squares.length > 0);
});

test("a full board is repaired, and Back returns to it", async () => {
  const page = await site("mode=play&size=4&pins=0,0+0,1+2,2+3,3&speed=max");
  await button(page, "Repair from here").dblclick();
  await untilState(page, (state) => state.done);
  assert.match(await textOf(page, "narration"), /^Solution/);
  await page.waitForURL(/start=0\+0\+2\+3/);
  await page.goBack();
  await button(page, "Repair from here").waitFor();
});

test("a double click answers once, skips nothing, and places one queen", async () => {
  const page = await site("mode=predict&size=4&at=9");
  const { x, y } = await squareCentre(page, 4, 3, 1);
  await page.mouse.dblclick(x, y);
  assert.deepEqual(await progressOf(page), [10, 1, 1]);
  await button(page, "Backtrack").dblclick();
  await button(page, "Continue").dblclick();
  assert.deepEqual(await progressOf(page), [12, 1, 2]);
  assert.match(await textOf(page, "narration"), /^Place a queen at row 1, column 2/);
  await button(page, "Backtrack").click({ clickCount: 3 });
  assert.deepEqual(await progressOf(page), [17, 2, 3]);

  const game = await site("mode=play&size=4");
  const square = await squareCentre(game, 4, 1, 0);
  await game.mouse.dblclick(square.x, square.y);
  assert.deepEqual((await stateOf(game)).squares, [{ row: 1, col: 0 }]);
});

test("presses a third of a second apart each count, though the browser links them", async () => {
  const page = await site("mode=predict&size=4&at=31");
  const { x, y, width, height } = await button(page, "Backtrack").boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let clickCount = 1; clickCount <= 4; clickCount++) {
    const press = { x: x + width / 2, y: y + height / 2, button: "left", clickCount };
    for (const type of ["mousePressed", "mouseReleased"]) {
      const timestamp = start + 0.35 * clickCount;
      await session.send("Input.dispatchMouseEvent", { type, timestamp, ...press });
    }
  }
  assert.deepEqual((await progressOf(page)).slice(1), [4, 4]);
});

test("a double tap answers once, and quick taps on two squares answer twice", async () => {
  const page = await site("mode=predict&size=4", PHONE);
  const [first, second] = [await squareCentre(page, 4, 0, 0), await squareCentre(page, 4, 2, 1)];
  for (const { x, y } of [first, first, second]) await page.touchscreen.tap(x, y);
  assert.deepEqual(await progressOf(page), [4, 2, 2]);
});

test("keys neither skip nor rescore, and scripts still move", async () => {
  const page = await site("mode=predict&size=4&at=16");
  await button(page, "Backtrack").focus();
  // A key that is held repeats.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const key of ["ArrowRight", "End", "PageDown", "ArrowLeft", "Home", "PageUp"]) {
    await page.keyboard.press(key);
    assert.deepEqual(await progressOf(page), [17, 1, 1], key);
  }
  assert.equal(await onElement(page, (element) => element.step().type), "reject");
  await onElement(page, (element) => element.seek(16));
  await button(page, "Backtrack").click();
  assert.deepEqual(await progressOf(page), [17, 1, 1]);
});

test("a click that closes a menu is no answer, and no move", async () => {
  for (const mode of ["predict", "play"]) {
    const page = await site(`mode=${mode}&size=4`);
    const before = await stateOf(page);
    await button(page, "Settings").click();
    await clickSquare(page, 4, 3, 0);
    assert.equal(await button(page, "Settings").getAttribute("aria-expanded"), "false");
    assert.deepEqual(await stateOf(page), before);
  }
});

test("Predict says why, and keeps its score through a reload and a change of tab", async () => {
  const page = await site("mode=predict&size=4&until=9");
  await clickSquare(page, 4, 0, 0);
  await clickSquare(page, 4, 2, 1);
  await clickSquare(page, 4, 3, 1);
  assert.match(
    await textOf(page, "narration"),
    /column 2 has no safe row, so a queen must be lifted/,
  );
  await page.waitForURL(/at=4/);
  await page.reload();
  await ready(page);
  assert.deepEqual(await progressOf(page), [4, 2, 3]);
  await leaveAndReturn(page, "predict");
  await button(page, "Backtrack").click();
  assert.match(await textOf(page, "narration"), /That ends the exercise, with 2 of 3 right\.$/);
});

test("an explanation names its column, or its bound", async () => {
  for (const [query, square, why] of [
    ["size=4&at=1", [3, 2], /is at column 1/],
    ["algorithm=forward-checking&size=4&at=7", [3, 3], /column 2 has lost all its rows/],
    ["algorithm=branch-and-bound&size=4&at=20", [2, 2], /make 2 .* at least 1 .* best board has 3/],
  ]) {
    const page = await site(`mode=predict&${query}`);
    await clickSquare(page, 4, ...square);
    assert.match(await textOf(page, "narration"), why);
  }
});

test("a figure's exercise resumes after a reload", async () => {
  const page = await open("embed.html?mode=predict&size=4");
  await ready(page);
  await clickSquare(page, 4, 0, 0);
  await page.reload();
  await ready(page);
  assert.deepEqual(await progressOf(page), [1, 1, 1]);
});

test("on a phone, the board, the sentence and the buttons fit the first screen", async () => {
  for (const query of ["mode=play&size=8", "mode=predict", "mode=predict&size=8&questions=5"]) {
    const page = await site(query, PHONE);
    const board = await page.locator("[part=board]").boundingBox();
    const controls = await page.locator("[part=controls]").boundingBox();
    assert.ok(board.width >= 240, `${query}: the board is ${board.width} px`);
    assert.ok(controls.y + controls.height <= 640, `${query}: ${controls.y + controls.height}`);
  }
});
