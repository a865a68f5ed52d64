// Whole quizzes of each kind, taken by a student who works the answers out from the board.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  button,
  clickSquare,
  onElement,
  stateOf,
  textOf,
  useBrowser,
} from "../support/harness.mjs";

const harness = useBrowser();
const { site } = harness;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const ready = (page) => onElement(page, (element) => element.ready);
const attacks = ([row, col], [r, c]) =>
  c !== col && [0, Math.abs(c - col)].includes(Math.abs(r - row));

/** The squares to choose, and then the button to press, if any. */
function workOut(algorithm, { queens: rows, event }, sentence) {
  const queens = rows.flatMap((row, col) => (row === null ? [] : [[row, col]]));
  const column = (col) => rows.map((_, row) => [row, col]);
  const attacksOn = (square, by = queens) => by.filter((queen) => attacks(queen, square)).length;
  const gain = (square) => attacksOn(queens[square[1]]) - attacksOn(square);
  const best = (squares) => squares.reduce((a, b) => (gain(b) >= gain(a) ? b : a));
  const named = Number(sentence.match(/.*column (\d+)/)?.[1]);

  if (algorithm === "min-conflicts") return [[best(column(named))]];
  if (algorithm === "hill-climbing") {
    const move = best(rows.flatMap((_, col) => column(col)));
    return gain(move) > 0 ? [[move]] : [[], "Stuck"];
  }
  if (sentence.includes("prunes")) {
    const isNew = (square) => attacksOn(square) === 1 && attacks(queens.at(-1), square);
    return [column(named).filter(isNew), "Check"];
  }
  const safe = (col) => column(col).filter((square) => attacksOn(square) === 0);
  const isDoomed =
    !rows.includes(null) ||
    (algorithm === "forward-checking" &&
      rows.some((row, col) => row === null && !safe(col).length));
  const next = safe(queens.length).find(([row]) => event?.type !== "backtrack" || row > event.row);
  return next && !isDoomed ? [[next]] : [[], "Backtrack"];
}

const byMouse = {
  choose: (page, size, [row, col]) => clickSquare(page, size, row, col),
  press: (page, name) => button(page, name).click(),
};
const byKeyboard = {
  async choose(page, size, [row, col]) {
    await page.locator("[part=board]").focus();
    const moves = { ArrowUp: size, ArrowLeft: size, ArrowDown: row, ArrowRight: col, Space: 1 };
    for (const [key, times] of Object.entries(moves))
      for (let time = 0; time < times; time++) await page.keyboard.press(key);
  },
  press: (page, name) => button(page, name).press("Enter"),
};

/** Answers the question on show rightly, and goes on. Gives the button that it took. */
async function answer(page, algorithm, { choose, press } = byMouse) {
  await page
    .getByText(/^Question \d+ of/)
    .first()
    .waitFor();
  const state = await stateOf(page);
  const [squares, name] = workOut(algorithm, state, await textOf(page, "narration"));
  for (const square of squares) await choose(page, state.queens.length, square);
  if (name) await press(page, name);
  assert.match(await page.locator("n-queens [aria-live]").textContent(), /^Right/);
  await press(page, (await stateOf(page)).done ? "Review" : "Next");
  return name ?? "a square";
}

for (const [algorithm, hands, kinds] of [
  ["backtracking", byMouse, ["Backtrack", "a square"]],
  ["forward-checking", byKeyboard, ["Backtrack", "Check", "a square"]],
  ["hill-climbing", byMouse, ["Stuck", "a square"]],
  ["min-conflicts", byKeyboard, ["a square"]],
]) {
  test(`a quiz on ${algorithm} is taken, reloaded halfway, and handed in`, async () => {
    const query = `mode=predict&algorithm=${algorithm}&size=6&seed=7&questions=5`;
    const page = await site(query, CLIPBOARD);
    const given = new Set();
    for (let number = 1; number <= 5; number++) {
      given.add(await answer(page, algorithm, hands));
      if (number === 2) await page.reload().then(() => ready(page));
    }
    assert.deepEqual([...given].sort(), kinds);
    assert.match(await textOf(page, "narration"), /^Finished: 5 of 5 right/);
    await hands.press(page, "Copy the result");
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    assert.deepEqual([lines[0], lines[2]], ["N-Queens quiz: 5 of 5 right", query]);
    assert.equal(lines.filter((line) => /^\d\. Right: \w/.test(line)).length, 5);

    await hands.press(page, lines[3]);
    assert.match(await textOf(page, "narration"), /^Right/);
    assert.equal((await stateOf(page)).asked, 5);
  });
}

test("the wasm picks the recorded questions", async () => {
  const recorded = await readFile(new URL("../../crates/view/tests/quizzes.txt", import.meta.url));
  const page = await harness.embed("");
  for (const line of String(recorded).trim().split("\n")) {
    const [query, positions] = line.split(": ");
    await page.evaluate((query) => {
      const element = document.createElement("n-queens");
      for (const option of new URLSearchParams(query)) element.setAttribute(...option);
      document.body.replaceChildren(element);
      return element.ready;
    }, `mode=predict&${query}`);
    await button(page, "Settings").press("Enter");
    await button(page, "End the quiz, and give up the rest").press("Enter");
    const review = await page.getByRole("group", { name: "Review" }).textContent();
    const listed = review.replaceAll(",", "").match(/(?<=position )\d+/g);
    assert.equal(listed.join(" "), positions, query);
  }
});

test("a quiz is started from Settings, cannot be peeked at or retaken, and is left", async () => {
  const page = await site("mode=predict&size=6&panels=code+state+tree");
  await button(page, "Settings").click();
  await button(page, "Start a quiz of 5 questions").dblclick();
  await page.getByText("Question 1 of 5.").first().waitFor();
  const { end: _, ...first } = await stateOf(page);
  assert.equal(first.asked, 0);

  await button(page, "Settings").click();
  const figure = page.locator("main n-queens").first();
  for (const name of ["Show me", "Reset", "Export", "Algorithm", "Board size", "Seed", "Panels"])
    assert.equal(
      await figure
        .getByLabel(name)
        .or(figure.getByText(name, { exact: true }))
        .count(),
      0,
      name,
    );
  assert.equal(await figure.locator(".panel, .note").count(), 0);
  for (const key of ["Escape", "ArrowRight", "PageDown", "End"]) await page.keyboard.press(key);
  await onElement(page, (element) => element.seek(500));
  assert.equal((await stateOf(page)).position, first.position);

  await button(page, "Backtrack").dblclick();
  for (const size of [8, 6])
    await onElement(page, (el, size) => Object.assign(el, { size }).ready, size);
  assert.match(await textOf(page, "narration"), /^Question 2 of 5/);

  await button(page, "Settings").click();
  await button(page, "End the quiz, and give up the rest").click();
  assert.equal(await page.getByRole("button", { name: /Not answered/ }).count(), 4);
  await button(page, "Leave").click();
  assert.match(await textOf(page, "narration"), /^Your turn/);
});

test("a teacher sets a quiz and shares it, and each seed asks its own questions", async () => {
  const page = await site("mode=predict&size=8");
  await page.getByLabel("Algorithm").selectOption("hill-climbing");
  await button(page, "Settings").click();
  await page.getByLabel("Seed").fill("2041");
  await button(page, "Start a quiz of 10 questions").click();
  await page.getByText("Question 1 of 10.").first().waitFor();
  const { queens } = await stateOf(page);
  await answer(page, "hill-climbing");

  await button(page, "Share or embed").click();
  const field = page.getByLabel("Link", { exact: true });
  await page.locator("#share-preview n-queens").waitFor();
  const link = new URL(await field.inputValue());
  assert.deepEqual(Object.fromEntries(link.searchParams), {
    v: "1",
    mode: "predict",
    size: "8",
    algorithm: "hill-climbing",
    seed: "2041",
    questions: "10",
  });
  const student = await site(link.search.slice(1));
  assert.match(await textOf(student, "narration"), /^Question 1 of 10/);
  assert.deepEqual((await stateOf(student)).queens, queens);
  link.searchParams.set("seed", "2042");
  assert.notDeepEqual((await stateOf(await site(link.search.slice(1)))).queens, queens);
});

test("embed.html tells its parent of each answer, and of the end", async () => {
  const page = await harness.embed(`
    <script>heard = []; addEventListener("message", (event) => heard.push(event.data));</script>
    <iframe src="/embed.html?mode=predict&size=1&questions=2" width="600" height="640"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByText("Question 1 of 2.").first().waitFor();
  await frame.locator("[part=board]").click();
  await button(frame, "Next").click();
  await frame.locator("[part=board]").click();
  await page.waitForFunction(() => heard.length === 3);
  const [first, second, last] = await page.evaluate(() => heard);
  assert.deepEqual(
    [first, second],
    [
      { type: "nq-answer", detail: { correct: true, position: 0, score: 1, asked: 1 } },
      { type: "nq-answer", detail: { correct: false, position: 1, score: 1, asked: 2 } },
    ],
  );
  assert.deepEqual([last.type, last.detail.score, last.detail.asked], ["nq-done", 1, 2]);
});
