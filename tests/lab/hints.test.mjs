// Hints and costs, with the real runners. `crates/lab/src/fix/tests.rs` has the edits themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { button, onElement, textOf, useBrowser } from "../support/harness.mjs";
import { check } from "../support/lab.mjs";

const harness = useBrowser();

const RIGHT = `function solve(n) {
  const queens = [], found = [];
  function place(row) {
    if (row === n) return found.push([...queens]);
    for (let col = 0; col < n; col++) {
      if (queens.some((c, r) => c === col || Math.abs(col - c) === row - r)) continue;
      queens.push(col);
      place(row + 1);
      queens.pop();
    }
  }
  place(0);
  return found;
}`;
const LAX = RIGHT.replace("Math.abs(col - c)", "col - c");

const open = (source, query = "") =>
  harness.site(`mode=program&${query}#source=${deflateRawSync(source).toString("base64url")}`);
const sourceOf = (page) => onElement(page, (element) => element.source);
const underlined = (page) => page.locator(".cm-line.faulty").allTextContents();

test("a student takes the hints one at a time, applies the edit, and takes it back", async () => {
  const page = await open(LAX);
  await button(page, "Run").click();
  await button(page, "Which line?").waitFor();
  assert.match(await page.locator(".cm-line.symptom").textContent(), /queens\.push/);
  assert.deepEqual(await underlined(page), []);

  await button(page, "Which line?").press("Enter");
  await button(page, "Show the edit").waitFor();
  assert.deepEqual(await underlined(page), [LAX.split("\n")[5]]);
  assert.doesNotMatch(await textOf(page, "report"), /Math\.abs/);
  await page.keyboard.press("Enter");
  assert.match(await page.locator(".diff ins").textContent(), /Math\.abs\(col - c\)/);
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Watch forward checking" }).waitFor();
  assert.equal(await sourceOf(page), RIGHT);
  // Backtracking's placements at sizes 4 to 8 are the nodes of its tree, less the root.
  const placed = await page.locator(".own-costs tr").nth(1).locator("td").allTextContents();
  assert.deepEqual(placed, ["16", "53", "152", "551", "2,056"]);

  await button(page, "Undo the edit").click();
  await button(page, "Which line?").waitFor();
  assert.equal(await sourceOf(page), LAX);

  await button(page, "Which line?").click();
  await button(page, "Show the edit").waitFor();
  await onElement(page, (element) => element.setAttribute("hints", "line"));
  await button(page, "Show the edit").waitFor({ state: "hidden" });
  assert.match(await textOf(page, "report"), /Line 6 is the one to change/);
});

test("a report has as much of the fix as was asked for, and as is known", async () => {
  const page = await open(RIGHT);
  const fixOf = async (source, hints) => (await check(page, source, { hints })).fix;
  assert.equal(await fixOf(LAX), null);
  assert.equal(await fixOf(RIGHT, "edit"), null);
  const message = "Line 6 is the one to change.";
  assert.deepEqual(await fixOf(LAX, "line"), { line: 6, message, source: null });

  const pasted = (source) => `\`\`\`js\n${source}\n\`\`\`\n`.replaceAll("\n", "\r\n");
  const unlifted = RIGHT.replace("      queens.pop();\n", "");
  assert.equal((await fixOf(pasted(unlifted), "edit")).source, pasted(RIGHT));

  const twice = await fixOf(LAX.replace("[...queens]", "queens"), "edit");
  assert.deepEqual([twice.line, twice.source], [4, RIGHT]);
  assert.match(twice.message, /Line 6 needs a change too/);
  const unparsed = await fixOf(LAX.replace("(row + 1)", "(row + 1"), "edit");
  assert.equal(unparsed.source, LAX);
  assert.match(unparsed.message, /more remains/);
  assert.equal(await fixOf("function solve(n) { return n - 2; }", "edit"), null);
});

test("one mistake in two places is mended in both, and no edit only claims a solution", async () => {
  const page = await open(RIGHT);
  const fixOf = async (source) => (await check(page, source, { hints: "edit" })).fix;
  const diagonals = "c + r === col + row || c - r === col - row";
  const right = RIGHT.replace("Math.abs(col - c) === row - r", diagonals);
  assert.equal((await fixOf(right.replace(/(?<=c [+-] )r/g, "1"))).source, right);

  const blind = `function first(n) {
  const path = [];
  while (path.length < n) {
    path.push(path.length);
    if (path.length === n) return path;
    path.at(0);
  }
}`;
  assert.equal((await fixOf(blind))?.source ?? null, null);
});

test("a wrong count beside right boards is mended, and not made to look like another number", async () => {
  const right = `function place(n, queens) {
  if (queens.length === n) {
    console.log(queens);
    return 1;
  }
  let total = 0;
  for (let col = 0; col < n; col++) {
    if (queens.some((c, r) => c === col || Math.abs(col - c) === queens.length - r)) continue;
    total += place(n, [...queens, col]);
  }
  return total;
}
console.log("Total:", place(Number(process.argv[2]), []));`;
  const doubled = right.replace("return 1", "return 2");
  const { fix } = await check(await open(RIGHT), doubled, { hints: "edit" });
  assert.equal(fix.source, right);
});

test("a search keeps its goal: one that stops at its first, and one that never ends", async () => {
  const page = await open(RIGHT);
  const fixOf = async (source) => (await check(page, source, { hints: "edit" })).fix;
  const first = RIGHT.replace("place(row + 1);", "if (place(row + 1)) return true;");
  const { source, message } = await fixOf(first.replace("row === n", "row > n"));
  assert.match(source, /row (===?|>=) n/);
  assert.match(message, /finds a solution/);

  const endless = `function advance(p) {
  const i = p.findLastIndex((c, r) => c < p[r + 1]);
  const j = p.findLastIndex((c) => c > p[i]);
  if (i >= 0) [p[i], p[j]] = [p[j], p[i]];
  p.push(...p.splice(i + 1).reverse());
}
function show(n) {
  for (const p = [...Array(n).keys()]; ; advance(p)) {
    if (p.every((c, r) => p.slice(0, r).every((d, s) => Math.abs(c - d) !== r - s))) {
      console.log(p);
    }
  }
}
show(8);`;
  const { verdict, fix } = await check(page, endless, { hints: "edit" });
  assert.deepEqual([verdict, fix?.source ?? null], ["failed", null]);
});
