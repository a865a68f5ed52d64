// The watch page, used as a learner would.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  onElement,
  squareCentre,
  stateOf,
  textOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";
import { isBlue, isDark, isGreen, isRed, isViolet, pixelOf } from "../support/pixels.mjs";

const { site } = useBrowser();
const positionOf = async (page) => (await stateOf(page)).position;
const CORNER = [0.15, 0.25];

test("the buttons step, rewind, play and reset", async () => {
  const page = await site();
  assert.equal((await stateOf(page)).queens.length, 5);
  await button(page, "Step").click();
  await button(page, "Step").click();
  assert.equal(
    await textOf(page, "narration"),
    "Reject row 0, column 1: the queen at row 0, column 0 shares its row.",
  );
  await button(page, "Back").click();
  assert.equal(await positionOf(page), 1);

  await button(page, "Play").click();
  await untilState(page, (state) => state.position > 2);
  await button(page, "Pause").click();
  assert.equal(await onElement(page, (element) => element.playing), false);
  await button(page, "Reset").click();
  assert.equal(await positionOf(page), 0);
});

test("the skips go to solutions and dead ends, both ways", async () => {
  const page = await site("size=4");
  await button(page, "Next solution").click();
  assert.equal(await positionOf(page), 31);
  await button(page, "More skips").click();
  await button(page, "Previous dead end").click();
  assert.deepEqual((await stateOf(page)).event, {
    type: "backtrack",
    row: 1,
    col: 2,
    reason: "dead-end",
  });
  await button(page, "Next dead end").click();
  assert.equal((await stateOf(page)).event.reason, "dead-end");
});

test("the sliders set the speed and the position", async () => {
  const page = await site("size=8");
  await page.getByRole("slider", { name: "Position" }).fill("982");
  assert.match(
    await textOf(page, "stats"),
    /982 of 17,868 events 876 attempts 105 backtracks 1 of 92 solutions 16,777,216 /,
  );
  const speed = page.getByRole("slider", { name: "Speed" });
  await speed.press("Home");
  assert.equal(await onElement(page, (element) => element.speed), 0.25);
  await speed.press("End");
  await button(page, "Play").click();
  await untilState(page, (state) => state.done);
  assert.match(await textOf(page, "narration"), /found 92 solutions/);
});

test("a new size takes effect in mid-run", async () => {
  const page = await site("size=12&speed=500&autoplay");
  await untilState(page, (state) => state.position > 10);
  await page.getByLabel("Board size").selectOption("3");
  await untilState(page, (state) => state.done);
  assert.equal(await positionOf(page), 23);
  assert.match(await textOf(page, "narration"), /no solution exists/);
});

test("the keys work as the focus dictates", async () => {
  const page = await site("size=4");
  const positionAfter = async (key) => {
    await page.keyboard.press(key);
    return positionOf(page);
  };
  await onElement(page, (element) => element.focus());
  assert.equal(await positionAfter("ArrowRight"), 1);
  assert.equal(await positionAfter("End"), 78);
  assert.equal(await positionAfter("ArrowLeft"), 77);
  assert.equal(await positionAfter("Home"), 0);
  await page.keyboard.press("Space");
  assert.equal(await onElement(page, (element) => element.playing), true);
  await page.keyboard.press("Home");

  await button(page, "Step").focus();
  assert.equal(await positionAfter("Space"), 1);
  await page.locator("[part=board]").focus();
  await page.keyboard.press("ArrowDown");
  assert.equal(await positionAfter("ArrowRight"), 1);
  const told = "Row 1, column 1: empty. Attacked from row 0, column 0 along the diagonal.";
  assert.equal(await page.locator("[aria-live]").textContent(), told);
});

test("the canvas shows the queens, the shading and the attack", async () => {
  // Queens stand at rows 2, 4, 1 and 3, and the one in column 2 rejects row 3 of column 4.
  const page = await site("size=6&at=440");
  for (const [col, row] of [2, 4, 1, 3].entries())
    assert.ok(isDark(await pixelOf(page, 6, row, col)));
  assert.ok(!isDark(await pixelOf(page, 6, 0, 0)));
  assert.ok(isRed(await pixelOf(page, 6, 3, 4)), "the rejected queen");
  const alongTheLine = await Promise.all(
    [0.47, 0.5, 0.53].map((x) => pixelOf(page, 6, 2, 3, [x, 0.5])),
  );
  assert.ok(alongTheLine.some(isRed), "the line of attack");

  const corner = (row, col) => pixelOf(page, 6, row, col, CORNER);
  assert.ok(!isViolet(await corner(0, 4)) && !isViolet(await corner(5, 4)), "safe squares");
  assert.ok(isViolet(await corner(1, 5)), "an attacked square");
  assert.deepEqual(await corner(2, 5), await corner(1, 5), "one colour on light and dark squares");
});

test("a placement, a dead end and a solution each look different", async () => {
  assert.ok(isBlue(await pixelOf(await site("size=4&at=4"), 4, 2, 1)));
  assert.ok(isRed(await pixelOf(await site("size=4&at=9"), 4, 0, 2, [0.5, 0.5])));
  assert.ok(isGreen(await pixelOf(await site("size=4&at=31"), 4, 1, 0)));
  assert.ok(isBlue(await pixelOf(await site("size=4&at=4&fill=rows"), 4, 1, 2)));
});

test("hovering over a square, or tapping it, names its attackers", async () => {
  const page = await site("size=4&at=4&labels=chess", { hasTouch: true });
  const [hovered, tapped] = [await squareCentre(page, 4, 0, 3), await squareCentre(page, 4, 1, 3)];
  await page.mouse.move(hovered.x, hovered.y);
  assert.equal(
    await page.locator(".note").textContent(),
    "d4: empty. Attacked from a4 along the rank and from b2 along the anti-diagonal.",
  );
  await page.touchscreen.tap(tapped.x, tapped.y);
  await page.locator(".note", { hasText: "d3: empty. No queen attacks it." }).waitFor();
});

test("the address follows the moment, and a reload shows it again", async () => {
  const page = await site("utm_source=mail");
  await page.getByLabel("Board size").selectOption("8");
  await page.getByLabel("Algorithm").selectOption("bitmask");
  await button(page, "Next solution").click();
  await page.waitForURL(/at=219/);
  const before = await stateOf(page);
  await page.reload();
  await untilState(page, (state) => state.position > 0);
  assert.deepEqual(await stateOf(page), before);
  await button(page, "Reset").click();
  assert.equal(await positionOf(page), 0);
});

test("the browser's Back returns to the mode before, and Forward goes on again", async () => {
  const page = await site("mode=play&size=6&pins=1,0");
  const played = await stateOf(page);
  await button(page, "Let the solver finish").click();
  await page.waitForURL(/mode=watch/);
  await untilState(page, (state) => state.position > 0);
  await page.evaluate(() => history.back());
  await untilState(page, (state) => state.squares);
  assert.deepEqual(await stateOf(page), played);
  await page.evaluate(() => history.forward());
  await untilState(page, (state) => state.queens?.[0] === 1);
});

test("the notation and the theme go along to another mode", async () => {
  const page = await site("size=6&labels=chess&fill=rows&theme=dark");
  await onElement(page, (element) => element.removeAttribute("fill"));
  await page.getByRole("link", { name: "Solve it" }).click();
  await page.waitForURL(/mode=play/);
  assert.deepEqual(
    await onElement(page, ({ size, labels, fill, theme }) => [size, labels, fill, theme]),
    [8, "chess", "columns", "dark"],
  );
});

test("a wrong size is named, and the page recovers", async () => {
  for (const size of ["0", "-1", "8.5", "33", "eight", "%E0%A4%A"]) {
    const page = await site(`size=${size}`);
    const message = await page.getByRole("alert").textContent();
    assert.match(message, /^size cannot be ".+": use a whole number from 1 to 32\.$/);
    await page.getByLabel("Board size").selectOption("6");
    assert.equal((await stateOf(page)).end, 1050);
    assert.equal(await page.getByRole("alert").count(), 0);
  }
  assert.match(await (await site("v=2")).getByRole("alert").textContent(), /format version 1/);
});

test("a method that cannot take the size says so, and the select goes back", async () => {
  const page = await site("size=16");
  await page.getByLabel("Algorithm").selectOption("brute-force");
  assert.match(
    await page.getByRole("alert").textContent(),
    /^Brute force takes boards up to 10×10\./,
  );
  assert.equal(await page.getByLabel("Algorithm").inputValue(), "backtracking");
});

test("a field takes a decimal comma, and a refusal names it by its label", async () => {
  const page = await site("algorithm=annealing");
  await button(page, "Settings").click();
  const cooling = page.getByLabel("Cooling", { exact: true });
  await cooling.fill("0,99");
  await cooling.press("Enter");
  await page.locator("n-queens[cooling='0.99']").waitFor();
  await cooling.fill("2");
  await cooling.press("Enter");
  assert.match(await page.getByRole("alert").textContent(), /^Cooling cannot be "2": use a number/);
});

test("a link with an enormous position stays responsive, and can be cancelled", async () => {
  const page = await site("size=32");
  await page.goto(`${page.url().split("?")[0]}?size=32&at=999999999999999999999`);
  await page.locator("[part=narration]", { hasText: "Seeking" }).waitFor();
  await button(page, "Cancel").click();
  const stopped = await positionOf(page);
  await button(page, "Back").click();
  assert.equal(await positionOf(page), stopped - 1);
});

test("the settings menu changes the notation, and a local search's settings", async () => {
  const page = await site("size=8&algorithm=annealing&at=10");
  await button(page, "Settings").click();
  await page.getByLabel("Labels").selectOption("1");
  assert.equal(await positionOf(page), 10);
  await page.getByLabel("Temperature").fill("2.5");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  assert.equal((await stateOf(page)).event.temperature, 2.5);
  const { queens } = await stateOf(page);
  await button(page, "New seed").click();
  assert.notDeepEqual((await stateOf(page)).queens, queens);
});

test("the tree and the solutions lead to their moments", async () => {
  const page = await site("size=8&at=17868");
  await page.getByRole("switch").check();
  await page.getByText("92 so far, in 12 groups").waitFor();
  await page.getByLabel("Go to solution number").fill("47");
  await page.keyboard.press("Enter");
  await untilState(page, (state) => state.event?.index === 47);
  await button(page, "Reset").click();
  await page.getByLabel("Go to solution number").press("Enter");
  await untilState(page, (state) => state.event?.index === 47);
  await page.getByRole("switch").uncheck();
  await page.getByRole("button", { name: /^Solution 45:/ }).click();
  await untilState(page, (state) => state.event?.index === 45);

  // The leftmost leaf of 4×4 is its first dead end, on the second of four levels.
  await page.getByLabel("Board size").selectOption("4");
  await button(page, "Next solution").click();
  const tree = page.locator("[data-keys=tree]");
  const { width, height } = await tree.boundingBox();
  await tree.click({ position: { x: width * 0.2, y: height * 0.4 } });
  assert.deepEqual((await stateOf(page)).event, { type: "place", row: 2, col: 1 });
  await tree.press("ArrowUp");
  assert.equal(await positionOf(page), 1);
});

test("the board fills the screen on request", async () => {
  const page = await site();
  await button(page, "Fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement?.localName === "n-queens");
});
