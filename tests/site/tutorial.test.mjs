// The lesson: what it says is what the engine does, and its links and layout work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { count, createSearch, solve } from "../../dist/n-queens.mjs";
import { useBrowser } from "../support/harness.mjs";

const harness = useBrowser();
const AXE = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: "reduce" };

/** The totals at the end of a run. */
async function totals(size, algorithm = "backtracking", options = {}) {
  return (await createSearch({ size, algorithm, ...options })).seek(Number.MAX_SAFE_INTEGER).stats;
}

async function solutionsOf(size) {
  const events = [...(await createSearch({ size }))];
  return events.filter((event) => event.type === "solution").map((event) => event.queens);
}

/** A template whose numbers are grouped as the lesson groups them. */
function says(words, ...values) {
  return String.raw(words, ...values.map((value) => value.toLocaleString("en")));
}

function factorial(n) {
  return n === 0n ? 1n : n * factorial(n - 1n);
}

/** Every phrase of the lesson that holds a figure, with that figure worked out afresh. */
async function claims() {
  const first = { stop: "first" };
  const [five, six, seven, eight, thirteen] = await Promise.all(
    [5, 6, 7, 8, 13].map((size) => count(size, { workers: 0 })),
  );
  const plain = await totals(8);
  const arrays = await totals(8, "lookup-arrays");
  const inOrder = await totals(20, "forward-checking", first);
  const fewestFirst = await totals(20, "forward-checking", { ...first, order: "fewest-first" });
  return [
    `the list [${(await solutionsOf(6))[0].join(", ")}]`,
    says`On 4×4 there are ${(await totals(4, "brute-force")).boards} lists`,
    says`none works until board ${(await totals(4, "brute-force", first)).boards}.`,
    says`On 8×8 there are ${8 ** 8}.`,
    says`leaves ${(await totals(4, "permutations")).boards} boards on 4×4`,
    says`and ${(await totals(8, "permutations")).boards} on 8×8`,
    says`on 20×20 the count has ${String(factorial(20n)).length} digits`,
    says`The whole search tries ${(await totals(4)).attempts} squares`,
    says`On 8×8 it tries just ${plain.attempts},`,
    says`claims ${(await totals(5, "no-diagonal-check")).solutions} solutions on 5×5`,
    says`where there are ${five.solutions}.`,
    says`On 8×8 the program gives up after ${(await totals(8, "no-undo")).attempts} tries`,
    says`5×5 has ${five.solutions} and 6×6 has only ${six.solutions}.`,
    says`7×7 has ${seven.solutions}.`,
    says`8×8, has ${eight.solutions}, of which ${eight.distinct} are distinct`,
    says`13×13, which has ${thirteen.solutions}.`,
    says`a test is ${arrays.lookups / arrays.attempts} lookups`,
    says`On 8×8 each places the same ${arrays.placements} queens`,
    says`${(await totals(8, "forward-checking")).placements} placements on 8×8`,
    says`instead of ${plain.placements}.`,
    says`needs ${inOrder.placements} placements to find a solution on 20×20`,
    says`gets there in ${fewestFirst.placements}.`,
    says`finishes in ${(await totals(8, "min-conflicts")).moves} moves`,
    says`the thousand take ${(await solve(1000)).repairs} repairs`,
    says`the million only ${(await solve(1_000_000)).repairs}.`,
    says`counts from ${(await createSearch()).step().row} and fills columns`,
    says`in just ${(await totals(8, "backtracking", { pins: "4,1 3,3" })).solutions} ways`,
  ];
}

/** The text, less any program in it. */
function proseOf(main) {
  for (const script of main.querySelectorAll("script")) script.remove();
  return main.textContent;
}

test("every number in the lesson is the engine's", async () => {
  const page = await harness.open("tutorial.html", { javaScriptEnabled: false });
  let text = (await page.locator("main").evaluate(proseOf)).replace(/\s+/g, " ");
  for (const claim of await claims()) {
    assert.ok(text.includes(claim), `The lesson should say "${claim}".`);
    text = text.replace(claim, "");
  }
  const withoutBoardNames = text.replace(/\b(\d+)×\1\b/g, "");
  const number = /.{0,30}(\d|\b(three|four|five|six|seven|eight|nine|ten|hundred)\b).{0,30}/gi;
  assert.deepEqual(withoutBoardNames.match(number), null, "These numbers are not checked.");
});

test("what the lesson says without numbers is true too", async () => {
  assert.ok((await solutionsOf(6)).every((queens) => queens[0] !== 0));
  assert.equal((await count(6, { workers: 0 })).distinct, 1);
  assert.deepEqual([await solutionsOf(2), await solutionsOf(3)], [[], []]);
  assert.equal((await totals(8, "no-undo")).solutions, 0);
  assert.equal((await totals(5, "backtracking", { stop: "first" })).backtracks, 0);
  const { placements } = await totals(8);
  assert.equal((await totals(8, "lookup-arrays")).placements, placements);
  const masks = await totals(8, "bitmask");
  assert.deepEqual([masks.placements, masks.rejections], [placements, 0]);
});

const _ = null;
const deadEnd = { type: "backtrack", reason: "dead-end" };
const solution = { type: "solution" };
const corner = { row: 0, col: 0 };

/** The words of each link, and the part of the state that they describe. */
const MOMENTS = {
  "her diagonals": {
    attackingPairs: 1,
    squares: [
      { row: 1, col: 1 },
      { row: 4, col: 4 },
    ],
  },
  "an empty 6×6 board": { squares: [] },
  "a queen in the corner": { squares: [corner], attackingPairs: 0 },
  "one answer": { solved: true, squares: [1, 3, 5, 0, 2, 4].map((row, col) => ({ row, col })) },
  "The first": { queens: [0, 0, 0, 0], event: { type: "clash" }, stats: { boards: 1 } },
  "board 115": { event: solution, stats: { boards: 115, solutions: 1 } },
  "only the orderings of the rows": { queens: [0, 1, 2, 3], event: { col: 1, by: corner } },
  "first queen": { queens: [0, _, _, _], event: { type: "place" } },
  "along a row": { event: { type: "reject", col: 1, along: "row" } },
  "along a diagonal": { event: { type: "reject", col: 1, along: "diagonal" } },
  "finds a safe square": { event: { type: "place", col: 1 } },
  "a dead end": { event: { ...deadEnd, col: 1 }, stats: { deadEnds: 1 } },
  "even the corner queen must go": { event: { type: "backtrack", ...corner } },
  "a solution": { event: solution, queens: [1, 3, 0, 2] },
  "The whole search": { done: true, stats: { solutions: 2 } },
  "just after a backtrack": { event: { type: "backtrack" }, queens: [0, 2, _, _, _, _] },
  "a straight line of them": { event: solution, queens: [0, 1, 2, 3, 4] },
  "the first dead end": { event: deadEnd, stats: { deadEnds: 1 }, queens: [0, 2, _, _] },
  "blocks squares that are really free": { event: { col: 0, by: { row: 2, col: 1 } } },
  "finds it anyway": { event: solution, queens: [0, 2, 4, 1, 3] },
  "go on to 13×13": { done: true, solutions: { length: 13 } },
  "a test": { event: { type: "reject" }, stats: { lookups: 24 } },
  "all the free rows at once": { position: 2, stats: { placements: 2 } },
  "strike out the squares she attacks": { event: { type: "prune", col: 5, by: corner } },
  "the last column runs out of rows": {
    event: { type: "wipeout", col: 5 },
    queens: [0, 2, 4, 1, _, _],
  },
  "places another queen": { event: { type: "place" }, queens: [0, 2, 4, 1, 3, _] },
  "gets there in 145": { event: solution, queens: { length: 20 }, stats: { placements: 145 } },
  "every queen down at once": { position: 0, stats: { cost: 13 } },
  "pick one who is under attack": { event: { type: "choose", col: 1 } },
  "move her": { event: { type: "move", col: 1 } },
  "finishes in 6 moves": { event: solution, stats: { moves: 6 } },
  "start afresh": { event: { type: "restart" } },
  "a thousand queens": { verified: true },
  "a million": { verified: true },
  "this one": { event: { ...solution, index: 1 }, queens: { 1: 4, 3: 3 } },
  "that one": { event: { ...solution, index: 2 }, queens: { 1: 4, 3: 3 } },
};

/** Waits until the element's state has all that `expected` has, and gives the state. */
async function untilShows(element, expected, description) {
  const hasAll = ([figure, expected]) => {
    const has = (whole, part) =>
      typeof part !== "object" || part === null
        ? whole === part
        : (!Array.isArray(part) || whole?.length === part.length) &&
          Object.keys(part).every((key) => has(whole?.[key], part[key]));
    return has(figure.state, expected);
  };
  const state = () => element.evaluate((figure) => figure.state);
  await element
    .page()
    .waitForFunction(hasAll, [await element.elementHandle(), expected])
    .catch(async () => assert.fail(`"${description}" shows ${JSON.stringify(await state())}`));
  return state();
}

test("each link moves its figure to the moment that it describes", async () => {
  const page = await harness.open("tutorial.html", { reducedMotion: "reduce" });
  assert.deepEqual(
    await page.locator('a[href*="-figure?"]').allTextContents(),
    Object.keys(MOMENTS),
  );
  for (const [words, expected] of Object.entries(MOMENTS)) {
    const link = page.getByRole("link", { name: words, exact: true });
    const figure = page.locator("section", { has: link }).locator("n-queens");
    await link.press("Enter");
    await untilShows(figure, expected, words);

    assert.equal(await link.getAttribute("aria-current"), "true");
  }
  assert.match(page.url(), /tutorial\.html$/);
});

test("on a phone, a link shows its board, and the sentence being read stays in view", async () => {
  const page = await harness.open("tutorial.html#backtracking", PHONE);
  const board = page.locator("#backtracking [part=board]");
  const isInView = async (part) => {
    const { y, height } = await part.boundingBox();
    return y >= 0 && y + height <= PHONE.viewport.height + 1;
  };
  await page.locator("#backtracking n-queens").evaluate((figure) => figure.ready);
  assert.equal(await isInView(board), false);
  for (const name of ["first queen", "a dead end", "The whole search", "along a row"]) {
    const link = page.getByRole("link", { name, exact: true });
    await link.tap();
    assert.deepEqual([await isInView(link), await isInView(board)], [true, true], name);
  }
});

test("without scripts, every figure shows its fallback", async () => {
  const page = await harness.open("tutorial.html", { javaScriptEnabled: false });
  const fallbacks = await page.locator("section n-queens").allInnerTexts();
  assert.equal(fallbacks.length, await page.locator("section").count());
  for (const fallback of fallbacks) assert.match(fallback, /\w+ \w+/);
});

test("the masthead has the site's links, and the contents list every section", async () => {
  const [lesson, site] = [await harness.open("tutorial.html"), await harness.site()];
  const links = (page, selector) =>
    page.$$eval(selector, (all) => all.map((a) => [a.href, a.textContent]));
  assert.deepEqual(await links(lesson, ".masthead a"), await links(site, ".masthead a"));
  const sections = await lesson.$$eval("section", (all) =>
    all.map((section) => [`${location}#${section.id}`, section.querySelector("h2").textContent]),
  );
  assert.deepEqual(await links(lesson, ".opening a"), sections);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`${colorScheme}, at ${width} px: every figure starts, all fits, and axe is content`, async () => {
    const viewport = { width, height: 700 };
    const page = await harness.open("tutorial.html", { colorScheme, viewport });
    await page.$$eval("n-queens", (all) => Promise.all(all.map((figure) => figure.ready)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.addScriptTag({ path: AXE });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
      [],
    );
  });
}
