// The "Your code" tab and `mode="program"`, an errand at a time.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { button, onElement, stateOf, textOf, untilState, useBrowser } from "../support/harness.mjs";

const harness = useBrowser();
const AXE = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));
const example = (name) =>
  readFile(new URL(`../../www/lab/ui/examples/${name}`, import.meta.url), "utf8");

/** It forgets one of the diagonals. */
const LAX = `function solve(n) {
  const queens = [], found = [];
  function place(row) {
    if (row === n) return found.push([...queens]);
    for (let col = 0; col < n; col++) {
      if (queens.some((c, r) => c === col || col - c === row - r)) continue;
      queens.push(col);
      console.log("depth", row);
      place(row + 1);
      queens.pop();
    }
  }
  place(0);
  return found;
}
// ¿♛? </script> "done"
`;
const MENDED = LAX.replace("col - c ===", "Math.abs(col - c) ===");

const fragmentOf = (source) => `#source=${deflateRawSync(source).toString("base64url")}`;
const editor = (page) => page.getByRole("textbox", { name: /^Your program/ });
const sourceOf = (page) => onElement(page, (element) => element.source);

async function openWith(source, query = "", options = {}) {
  const page = await harness.site(`mode=program&${query}${fragmentOf(source)}`, options);
  await editor(page).waitFor();
  return page;
}

async function type(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Does something that starts a run, and gives the report of it. */
async function reportAfter(page, action) {
  const waiting = await page.evaluateHandle(() => ({
    report: new Promise((resolve) => addEventListener("nq-report", (e) => resolve(e.detail))),
  }));
  await action();
  return waiting.evaluate(({ report }) => report);
}

const run = (page) => reportAfter(page, () => button(page, "Run").click());

test("a student runs a buggy program, is shown the cause, and mends it", async () => {
  const page = await harness.site("mode=program&size=6");
  await type(page, LAX);
  const { finding } = await run(page);
  assert.match(await textOf(page, "report"), /Wrong answer.*Found.*Expected.*At size 4/);
  assert.equal((await stateOf(page)).queens.length, 6);

  await button(page, "Show me").click();
  await untilState(page, (state) => state.position > 0);
  const { position, event, queens } = await stateOf(page);
  assert.deepEqual(
    [position, event, queens],
    [finding.position, { type: "place", row: 2, col: 1 }, [0, 2, 1, null]],
  );
  assert.match(await textOf(page, "narration"), /row 2, column 1, although the queen at row 1/);
  await page.locator(".cm-line.current", { hasText: "queens.some" }).waitFor();
  await button(page, "Stop stepping by line").click();
  assert.match(await page.locator(".cm-line.current").textContent(), /queens\.push/);
  assert.match(await page.locator(".working").textContent(), /^place\(row=2\)place\(row=1\)/);
  assert.deepEqual(await page.locator(".printed p").allTextContents(), ["depth 0", "depth 1"]);

  await type(page, MENDED);
  assert.match(await textOf(page, "report"), /You have changed the program/);
  assert.equal(await page.locator(".cm-line.current").count(), 0);
  const mended = await reportAfter(page, () => page.keyboard.press("ControlOrMeta+Enter"));
  assert.equal(mended.verdict, "correct");
  assert.doesNotMatch(await textOf(page, "report"), /changed|Wrong/);
});

test("the text survives a failed run, a reload, another tab and an example", async () => {
  const broken = "function solve(n) {\n  return [;\n}";
  const page = await harness.site("mode=program");
  await type(page, broken);
  assert.equal((await run(page)).verdict, "failed");
  await button(page, "Go to line 2").click();
  await page.keyboard.insertText("/**/");
  const typed = broken.replace("  return", "/**/  return");

  await page.reload();
  await editor(page).waitFor();
  assert.equal(await sourceOf(page), typed);
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  await page.getByRole("link", { name: "Your code", exact: true }).click();
  await page.getByLabel("Examples").selectOption("sets");
  assert.equal(await sourceOf(page), await example("sets.js.txt"));
  await button(page, "My programs").click();
  await page.getByRole("button", { name: /^function solve/ }).click();
  assert.equal(await sourceOf(page), typed);
});

test("each example is what its name says", async () => {
  const page = await harness.site("mode=program");
  const outcomes = {};
  for (const id of ["backtracking", "sets", "repair", "log", "too-many", "none", "blank"]) {
    await page.getByLabel("Examples").selectOption(id);
    const { verdict, finding, events } = await run(page);
    outcomes[id] = finding?.kind ?? verdict;
    assert.equal((await stateOf(page)).end, events.length, id);
    assert.ok(events.length > 0, id);
  }
  assert.deepEqual(outcomes, {
    backtracking: "correct",
    sets: "correct",
    repair: "correct",
    log: "correct",
    "too-many": "unsafe-queen",
    none: "not-undone",
    blank: "changed-solution",
  });
});

test("Share carries the program whole, and it waits for Run", async () => {
  const page = await openWith(LAX);
  await run(page);
  await onElement(page, (element) => element.seek(5));
  await button(page, "Share or embed").click();
  await page.locator("#share[open]").waitFor();
  const [link, script, iframe] = await page.$$eval("#share textarea", (all) =>
    all.map(({ value }) => value),
  );
  const packed = new URL(link).hash.replace("#source=", "");
  assert.equal(inflateRawSync(Buffer.from(packed, "base64url")).toString(), LAX);

  const frame = iframe.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&");
  for (const opened of [
    await harness.open(link),
    await harness.open(frame),
    await harness.embed(script),
  ]) {
    await editor(opened).waitFor();
    assert.equal(await sourceOf(opened), LAX);
    assert.match(await textOf(opened, "narration"), /^Press Run/);
    await run(opened);
    assert.equal((await stateOf(opened)).position, 5);
  }
});

test("a link of the first format opens its program", async () => {
  // Saved links hold this very text. It must never be recorded afresh.
  const page = await harness.site("v=1&mode=program#source=KyjKzCvRUHo0c7aSJhcA");
  await editor(page).waitFor();
  assert.equal(await sourceOf(page), 'print("♛")\n');
});

test("a link that is cut short, or a bomb, says so and shows no program", async () => {
  for (const [fragment, hasText] of [
    [fragmentOf(LAX).slice(0, -20), "damaged or cut short"],
    // Its end is cut off too, but unpacking must stop long before it gets there.
    [fragmentOf("a".repeat(5e7)).slice(0, -20), "far longer"],
  ]) {
    const page = await harness.site(`mode=program${fragment}`);
    await page.getByRole("alert").filter({ hasText }).waitFor();
    assert.equal(await sourceOf(page), "");
  }
});

test("Stop ends a run, a double click does not, and the next run is clean", async () => {
  const page = await openWith("function solve(n) { /^(a+)+$/.test('a'.repeat(60) + '!'); }");
  await button(page, "Run").dblclick();
  await page.getByText("Trying size").waitFor();
  await button(page, "Stop").click();
  assert.match(await textOf(page, "report"), /^Stopped/);
  await type(page, MENDED);
  assert.equal((await run(page)).verdict, "correct");
});

test("another size, or another board, runs the program again", async () => {
  const page = await openWith(MENDED);
  await run(page);
  const larger = await reportAfter(page, () => page.getByLabel("Board size").selectOption("6"));
  assert.equal(larger.size, 6);
  assert.equal((await onElement(page, (element) => element.seek(Infinity))).stats.solutions, 4);

  await page.getByText(/^Goal: /).click();
  await page.getByRole("combobox", { name: "Read as" }).waitFor({ state: "hidden" });
  // The reading is in no doubt, so it is only offered once a link has chosen one.
  await reportAfter(page, () =>
    onElement(page, (element) => element.setAttribute("board", "queens")),
  );
  const choose = () => page.getByRole("combobox", { name: "Read as" }).selectOption({ index: 1 });
  assert.notEqual((await reportAfter(page, choose)).board, larger.board);
});

test("a file opens as people save it, and a wrong one loses nothing", async () => {
  const page = await harness.site("mode=program&language=python");
  const open = (name, buffer) =>
    page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });
  await open("queens.js", Buffer.from(`\ufeff${MENDED.replaceAll("\n", "\r\n")}`));
  await page.getByText("Math.abs").waitFor();
  assert.equal((await run(page)).verdict, "correct");
  await open("queens.js", Buffer.from(`\ufeff// señal\r\n${MENDED}`, "utf16le"));
  await page.getByText("// señal").waitFor();
  const before = await sourceOf(page);
  await open("photo.png", Buffer.from([137, 80, 78, 71, 0, 0]));
  await page.getByText("“photo.png” is not UTF-8 text").waitFor();
  assert.equal(await sourceOf(page), before);
});

test("Go is told how to come as a log", async () => {
  const page = await openWith('package main\nimport "fmt"\nfunc main() {\n  n := 8\n}');
  await run(page);
  assert.match(await textOf(page, "report"), /looks like Go.*place/);
});

test("an author's exercise runs from a script, keeps the reader's work, and exports", async () => {
  const indented = LAX.replace(/\/\/.*/, "").replace(/^/gm, "      ");
  const page = await harness.embed(
    `<n-queens mode="program"><script type="text/plain">\n${indented}</script></n-queens>`,
  );
  const { finding, events } = await onElement(page, (element) => element.run());
  assert.equal(await page.locator(".cm-line").first().textContent(), "function solve(n) {");
  const { line, ...event } = events[finding.position - 1];
  assert.equal(line, 7);
  const state = await onElement(page, (element, at) => element.seek(at), finding.position);
  assert.deepEqual(state.event, event);
  const svg = await onElement(page, async (element) =>
    (await element.toBlob({ format: "svg", panels: ["code", "state"] })).text(),
  );
  for (const text of ["FEN Q3/2Q1/1Q2/4", "queens.push(col);", "place(row=2)", "although"]) {
    assert.ok(svg.includes(text), text);
  }

  await type(page, MENDED);
  await page.reload();
  await editor(page).waitFor();
  assert.equal(await sourceOf(page), MENDED);
  await page.getByLabel("Examples").selectOption("original");
  assert.equal((await run(page)).verdict, "wrong");
});

test("a newer run supersedes one, and run() needs the mode", async () => {
  const page = await harness.embed('<n-queens mode="program"></n-queens>');
  const outcomes = await onElement(
    page,
    async (element, source) => {
      element.source = source;
      const runs = await Promise.allSettled([element.run(), element.run()]);
      element.mode = "watch";
      runs.push(...(await Promise.allSettled([element.run()])));
      return runs.map(({ value, reason }) => value?.verdict ?? reason.name);
    },
    MENDED,
  );
  assert.deepEqual(outcomes, ["AbortError", "correct", "Error"]);
});

test("a missing lab is named", async () => {
  const page = await harness.embed("<n-queens></n-queens>");
  await page.route("**/n-queens-lab.js", (route) => route.abort());
  await onElement(page, (element) => element.setAttribute("mode", "program"));
  await page.getByRole("alert").filter({ hasText: "Put n-queens-lab.js beside" }).waitFor();
});

test("the editor keeps its keys, and lets the keyboard out", async () => {
  const page = await openWith(MENDED);
  await run(page);
  await editor(page).focus();
  for (const key of ["ArrowRight", "PageDown", "End", "Space"]) await page.keyboard.press(key);
  assert.equal((await stateOf(page)).position, 0);
  assert.equal((await sourceOf(page)).length, MENDED.length + 1);
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.locator("[part=report]:focus").count(), 1);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing before or after a run, in ${colorScheme}`, async () => {
    const page = await openWith(LAX, "", { colorScheme });
    await page.addScriptTag({ path: AXE });
    const violations = () =>
      page.evaluate(async () =>
        (await axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
    assert.deepEqual(await violations(), []);
    await run(page);
    await button(page, "Show me").click();
    assert.deepEqual(await violations(), []);
  });
}

test("on a phone, the board, the sentence and Run fit the first screen", async () => {
  const page = await openWith(LAX, "", { viewport: { width: 360, height: 640 }, hasTouch: true });
  const { y, height } = await button(page, "Run").boundingBox();
  assert.ok(y + height <= 640);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("the tutorial's program can be mended", async () => {
  const page = await harness.open("tutorial.html#mend");
  assert.equal((await run(page)).finding.kind, "skipped-square");
  const lines = await page.locator(".cm-line").allTextContents();
  await type(page, lines.join("\n").replace("<=", "=="));
  await run(page);
  const praise = page.getByText("You have mended it");
  await praise.waitFor();
  await page.getByLabel("Go back to…").selectOption("original");
  await praise.waitFor({ state: "hidden" });

  await type(page, lines.join("\n").replace("<=", "==").replace("return found", "return found[0]"));
  await run(page);
  assert.equal(await praise.isVisible(), false, "one solution is not every solution");
});
