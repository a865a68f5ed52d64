// The tree's panel, as a reader uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSearch } from "../../dist/n-queens.mjs";
import { exported, textsOf } from "../support/files.mjs";
import { onElement, stateOf, useBrowser } from "../support/harness.mjs";

const { embed } = useBrowser();

/** Opens a figure whose page collects the text that is painted on the tree. */
async function figure(attributes, options) {
  const page = await embed(`<n-queens panels="tree" ${attributes}></n-queens>`, options);
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText, clearRect } = prototype;
    prototype.clearRect = function (...box) {
      this.canvas.texts = [];
      clearRect.apply(this, box);
    };
    prototype.fillText = function (text, ...point) {
      this.canvas.texts.push(text);
      fillText.call(this, text, ...point);
    };
  });
  return page;
}

const canvasOf = (page) => page.locator("[part=tree] canvas");
const previewOf = (page) =>
  canvasOf(page).evaluate((canvas) => canvas.texts.find((text) => text.startsWith("Row")));

/** Where the first dead end of 4×4 is: the leftmost node of the second level. */
async function firstDeadEnd(page) {
  const { width, height } = await canvasOf(page).boundingBox();
  return { position: { x: 60 + width * 0.11, y: height * 0.4 } };
}

test("pointing at a node previews its board, and goes nowhere", async () => {
  const page = await figure('size="4" future');
  await canvasOf(page).hover(await firstDeadEnd(page));
  assert.equal(await previewOf(page), "Row 2, column 1");
  await page.mouse.move(0, 0);
  assert.equal(await previewOf(page), undefined);
  assert.equal((await stateOf(page)).position, 0);
});

test("the tree grows with the search, and what is to come cannot be pointed at", async () => {
  const page = await figure('size="4"');
  await onElement(page, (element) => element.seek(3));
  await canvasOf(page).hover(await firstDeadEnd(page));
  const labels = () =>
    canvasOf(page).evaluate(({ texts }) => texts.filter((text) => !/ /.test(text)));
  assert.deepEqual([await labels(), await previewOf(page)], [["0"], undefined]);
  await onElement(page, (element) => element.seek(4));
  assert.deepEqual(await labels(), ["0", "2"]);
});

test("a node that is reached by touch or by key is previewed too", async () => {
  const page = await figure('size="4" future', {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  await canvasOf(page).tap(await firstDeadEnd(page));
  assert.equal(await previewOf(page), "Row 2, column 1");
  await page.locator("[data-keys=tree]").press("ArrowRight");
  assert.equal(await previewOf(page), "Row 3, column 1");
  assert.deepEqual((await stateOf(page)).event, { type: "place", row: 3, col: 1 });
});

test("rejected squares are nodes of a folded tree, and stay on after a reload", async () => {
  const page = await figure('size="8" at="982"');
  await page.getByLabel("Rejected squares").check();
  await page.reload();
  assert.ok(await page.getByLabel("Rejected squares").isChecked());

  // The last queen's level holds the squares that were tried just before hers.
  const search = await createSearch({ size: 8, at: 981 });
  for (let row = 2; row >= 0; row--) {
    await page.locator("[data-keys=tree]").press("ArrowLeft");
    assert.deepEqual((await stateOf(page)).event, search.back().event);
    assert.deepEqual([search.state.event.type, search.state.event.row], ["reject", row]);
  }
});

test("the end of a deep path keeps its labels on a phone", async () => {
  const page = await figure('size="32" at="3000"', { viewport: { width: 360, height: 640 } });
  await page.locator("[data-keys=tree]").press("ArrowUp");
  const { row, col } = (await stateOf(page)).event;
  const texts = await canvasOf(page).evaluate((canvas) => canvas.texts);
  assert.ok(texts.includes(`column ${col}`) && texts.includes(`${row}`), texts.join());
});

test("a level whose queens are in different columns is not named for one", async () => {
  const page = await figure('size="6" algorithm="forward-checking" order="fewest-first" future');
  const texts = textsOf((await exported(page, { format: "tree" })).bytes);
  assert.deepEqual([texts[0], texts[5]], ["column 0", "queen 6"]);
});
