// The Code and State panels, as a student and a lecturer use them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createSearch, parseBoard } from "../../dist/n-queens.mjs";
import {
  button,
  onElement,
  squareCentre,
  stateOf,
  textOf,
  useBrowser,
} from "../support/harness.mjs";

const harness = useBrowser();
const AXE = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const languageSwitch = (page) => page.getByRole("combobox", { name: "Language of the code" });
const currentLines = (page) => page.locator("[part=code] [aria-current]").allInnerTexts();

async function copyList(page) {
  await button(page, "Export").click();
  await button(page, "Copy as a list").click();
  await page.getByText("Copied").first().waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a change of language keeps the moment, and survives a reload", async () => {
  const page = await harness.site("size=4&at=3");
  await languageSwitch(page).selectOption("Java");
  await page.waitForURL(/language=java/);
  await page.reload();
  await page.getByText("static boolean attacked").waitFor();
  assert.equal((await stateOf(page)).position, 3);
  assert.deepEqual(await currentLines(page), ["if (r - c == row - col) return true;"]);
  assert.equal(await button(page, "Edit in Your code").count(), 1);

  await page.getByRole("combobox", { name: "Algorithm" }).selectOption("ac3");
  await page.getByText("not on offer in Java, so here it is in Python").waitFor();
  assert.equal(await languageSwitch(page).inputValue(), "java");
});

test("one press opens a listing in Your code, but not in an author's figure", async () => {
  const query = "size=6&algorithm=no-undo&language=java&fill=rows&at=9";
  const page = await harness.site(query, CLIPBOARD);
  await button(page, "Copy").click();
  await page.getByText("Copied").first().waitFor();
  const source = await page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Edit in Your code").click();
  await page.waitForURL(/mode=program/);
  assert.equal(await onElement(page, (element) => element.source), source.trimEnd());
  const report = await onElement(page, (element) => element.run());
  assert.deepEqual([report.verdict, report.finding.kind], ["wrong", "not-undone"]);

  const figure = await harness.embed(`<n-queens panels="code" language="python"></n-queens>`);
  assert.equal(await button(figure, "Copy").count(), 1);
  assert.equal(await button(figure, "Edit in Your code").count(), 0);
});

test("a long listing keeps its current line in sight, and nothing shifts", async () => {
  for (const width of [360, 1280]) {
    const page = await harness.site("size=4&language=java", { viewport: { width, height: 700 } });
    const moments = await onElement(page, async (element) => {
      const listing = element.shadowRoot.querySelector("[part=code] .listing");
      const moments = [];
      for (let step = 0; step < 34; step++) {
        element.step();
        await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
        const box = listing.getBoundingClientRect();
        const line = listing.querySelector("[aria-current]").getBoundingClientRect();
        moments.push({
          layout: `${box.top} ${box.height} ${listing.scrollHeight} ${scrollY}`,
          isLong: listing.scrollHeight > box.height,
          isInSight: line.top >= box.top - 1 && line.bottom <= box.bottom + 1,
        });
      }
      return moments;
    });
    assert.equal(new Set(moments.map(({ layout }) => layout)).size, 1);
    assert.ok(moments.every(({ isLong, isInSight }) => isLong && isInSight));
  }
});

test("alone on a projector, the code is at least 26 px", async () => {
  for (const language of ["pseudocode", "python"]) {
    const viewport = { width: 1920, height: 1080 };
    const page = await harness.site(`panels=code&language=${language}`, { viewport });
    const size = await page
      .locator("[part=code] .line")
      .first()
      .evaluate((line) => getComputedStyle(line).fontSize);
    assert.ok(Number.parseFloat(size) >= 26, size);
  }
});

test("every colour of code has contrast in both themes, on a marked line too", async () => {
  for (const theme of ["light", "dark"]) {
    // These lines hold a keyword, a literal, a function, a comment and both badges.
    for (const at of [1, 2, 9]) {
      const page = await harness.embed(
        `<n-queens style="height: 1200px" panels="code" algorithm="no-undo" size="4"
          language="javascript" theme="${theme}" at="${at}"></n-queens>`,
      );
      await page.addScriptTag({ path: AXE });
      const { passes, violations } = await page.evaluate(() =>
        axe.run("n-queens", { runOnly: ["color-contrast"] }),
      );
      assert.deepEqual(violations, []);
      for (const token of ["keyword", "literal", "function"]) {
        assert.ok(passes[0].nodes.some(({ html }) => html.includes(`class="${token}"`)));
      }
    }
  }
});

test("bitmask's free is what the marked line has left", async () => {
  const page = await harness.site("algorithm=bitmask&size=5&at=10");
  const free = async () => (await page.locator(".strip").last().textContent()).replace(/\s/g, "");
  assert.equal((await currentLines(page)).at(-1), "free = free ^ bit");
  assert.equal(await free(), "free11000");
  await onElement(page, (element) => element.seek(9999));
  await page.getByText("Finished").first().waitFor();
  assert.equal(await free(), "free00000");
});

test("branch and bound's best board is the one copied, described and pointed at", async () => {
  const page = await harness.site("algorithm=branch-and-bound&size=3&at=999", CLIPBOARD);
  assert.deepEqual((await stateOf(page)).queens, [null, null, null]);
  const { x, y } = await squareCentre(page, 3, 2, 1);
  await page.mouse.move(x, y);
  await page.getByText("Row 2, column 1: queen").first().waitFor();
  const { squares } = await parseBoard(await copyList(page));
  const search = await createSearch({ algorithm: "branch-and-bound", size: 3, at: 999 });
  assert.equal(squares.length, 3);
  assert.deepEqual((await parseBoard(search.toSVG())).squares, squares);
});

test("a list copied in a course's notation is pasted back as the same board", async () => {
  const page = await harness.site("size=4&at=4&fill=rows&labels=1", CLIPBOARD);
  const list = await copyList(page);
  assert.equal(list, "[1, 3, null, null]");
  const game = await harness.site("mode=play&fill=rows&labels=1");
  await game.getByRole("textbox", { name: "Paste a board" }).fill(list);
  await button(game, "Read the board").click();
  await game.getByText("read as the column for each row").waitFor();
  assert.deepEqual((await stateOf(game)).squares, [
    { row: 0, col: 0 },
    { row: 2, col: 1 },
  ]);
});

test("a population that starts solved says so, and offers a board with some breeding", async () => {
  const page = await harness.site("algorithm=genetic&size=5&at=1");
  assert.match(await textOf(page, "narration"), /^Solved before any breeding: member #\d+/);
  await button(page, "Try 8×8").click();
  await button(page, "Step").click();
  await page.getByText("parents A and B").first().waitFor();
});
