// `checkProgram`: its report, its options, its limits, and how the lab is loaded.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { check, program } from "../support/lab.mjs";
import { pageWith } from "../support/server.mjs";

const harness = useBrowser();
const { embed } = harness;

const TEXTBOOK = `const n = 8;
const rows = [];
function isSafe(row) {
  return rows.every((other, col) => ![0, rows.length - col].includes(Math.abs(other - row)));
}
function place(col) {
  if (col === n) console.log(rows);
  for (let row = 0; col < n && row < n; row++) {
    if (!isSafe(row)) continue;
    rows.push(row);
    place(col + 1);
    rows.pop();
  }
}
place(0);`;

function failureOf(page, source, options) {
  return page.evaluate(
    ([source, options]) =>
      NQueens.checkProgram(source, options).catch((e) => `${e.name}: ${e.message}`),
    [source, options],
  );
}

test("a textbook solver gives the events of our own backtracking, each with its line", async () => {
  const page = await embed("");
  const { events, output, ...rest } = await check(page, TEXTBOOK, { size: 8, events: true });
  assert.deepEqual(rest, {
    verdict: "correct",
    language: "javascript",
    goal: "all",
    sizes: [2, 10, 4, 40, 92, 352].map((found, index) => ({
      size: index + 4,
      found,
      expected: found,
    })),
    finding: null,
    remarks: [],
    fix: null,
    size: 8,
    board: "the list “rows”",
  });
  assert.match(output, /^\[0, 4, 7, 5, 2, 6, 1, 3\]\n(.+\n){91}$/);
  const ours = await page.evaluate(async () => [...(await NQueens.createSearch({ size: 8 }))]);
  const lines = { reject: 9, place: 10, solution: 10, backtrack: 12 };
  assert.deepEqual(
    events,
    ours.map((event) => ({ ...event, line: lines[event.type] })),
  );
});

test("a finding leads to its moment, square and line", async () => {
  const strict = TEXTBOOK.replace("[0, rows.length - col]", "[0, 1, rows.length - col]");
  const { finding, events, size } = await check(await embed(""), strict, { events: true });
  const square = { row: 0, col: 2 };
  assert.deepEqual(finding, {
    kind: "skipped-square",
    doubt: null,
    size: 4,
    line: 4,
    position: finding.position,
    square,
    message:
      "At size 4, your program passes over row 0, column 2. No queen attacks it, and it leads to a solution that you never find.",
  });
  assert.equal(size, 4);
  const event = { type: "reject", ...square, by: null, along: null, line: 9 };
  assert.deepEqual(events[finding.position - 1], event);
});

test("each step has its calls and its output, and the lab's choices can be overruled", async () => {
  const page = await embed('<script src="/n-queens-lab.js"></script>');
  const seen = await page.evaluate(async (source) => {
    const { examine } = globalThis[Symbol.for("n-queens.lab")];
    const order = [];
    const onProgress = ({ stage }) => order.push(stage);
    const onVerdict = ({ verdict }) => order.push(verdict);
    const first = await examine(source, { size: 4, events: true, onProgress, onVerdict });
    const { frames, frameParents, frameLabels, labels, printed } = first.recording;
    const step = first.events.findIndex(({ type }) => type === "solution");
    const calls = [];
    for (let frame = frames[step]; frame; frame = frameParents[frame]) {
      calls.push(labels[frameLabels[frame]]);
    }
    const choices = { launch: "written 8", board: first.boards.options[1].id };
    const other = await examine(source, choices);
    const shown = [step - 1, step].map((at) => first.output.slice(0, printed[at]));
    const isOverruled = other.boards.chosen === choices.board;
    return { order: [...new Set(order)], calls, shown, isOverruled, sizes: other.sizes };
  }, TEXTBOOK);
  assert.deepEqual(seen, {
    order: ["starting", "checking", "correct", "recording"],
    calls: ["place(col=3)", "place(col=2)", "place(col=1)", "place(col=0)"],
    shown: ["", "[1, 3, 0, 2]\n"],
    isOverruled: true,
    sizes: [{ size: 8, found: 92, expected: 92 }],
  });
});

test("a search by chance shows as moves, and follows its seed", async () => {
  const page = await embed("");
  const run = async (seed) =>
    (await check(page, program("min-conflicts.js.txt"), { size: 8, seed, events: true })).events;
  const [first, again, other] = [await run(1), await run(1), await run(200)];
  assert.deepEqual(
    new Set(first.map(({ type }) => type)),
    new Set(["restart", "move", "solution"]),
  );
  assert.deepEqual(again, first);
  assert.notDeepEqual(other, first);
});

test("past the limit on steps, the verdict stands", async () => {
  const page = await embed("");
  const summary = await page.evaluate(async (source) => {
    const { verdict, events } = await NQueens.checkProgram(source, { size: 20 });
    return [verdict, events.length > 100_000 && events.length <= 250_000];
  }, TEXTBOOK);
  assert.deepEqual(summary, ["correct", true]);
});

test("what cannot be run is named", async () => {
  const page = await embed("");
  const cases = [
    ["", "unclear", /no program/],
    [`// ${"x".repeat(100_000)}`, "failed", /over 100,000 characters/],
    ['package main\nimport "fmt"\nfunc main() {\n  n := 8\n}', "unclear", /like Go/],
    ["for (;;) {}", "failed", /does not end.* line 1,/],
    ['const n = 8;\nfor (;;) console.log("Q");', "failed", /does not end.* line 2,/],
    ['const n = 8;\nrequire("lodash").range(n);', "unclear", /“lodash” at line 2/],
    ['console.log("<b>hello</b>");', "unclear", /give your program a size/],
  ];
  for (const [source, verdict, message] of cases) {
    const report = await check(page, source);
    assert.equal(report.verdict, verdict, source.slice(0, 40));
    assert.match(report.finding.message, message);
  }
  const { finding } = await check(page, "def solve(n):\n    pass", { language: "javascript" });
  assert.match(finding.message, /looks like Python/);
});

test("wrong options are refused by name", async () => {
  const page = await embed("");
  assert.match(await failureOf(page, "", { size: 33 }), /^RangeError: size cannot be "33"/);
  assert.match(await failureOf(page, "", { language: "cobol" }), /^RangeError: language cannot/);
  assert.match(await failureOf(page, "", { sise: 4 }), /sise/);
  assert.match(await failureOf(page, 8, {}), /^TypeError/);
});

test("files are fetched from beside the script, on first use, and a missing one is named", async () => {
  const head = '<script src="/deep/n-queens.js"></script>';
  const page = await harness.open(harness.server.add(pageWith("", head)));
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().replace(harness.server.origin, "")));

  await page.route("**/n-queens-lab.js", (route) => route.fulfill({ status: 404 }), { times: 1 });
  assert.match(await failureOf(page, TEXTBOOK), /deep\/n-queens-lab\.js .* beside n-queens\.js/);
  assert.equal((await check(page, TEXTBOOK)).verdict, "correct");
  assert.deepEqual(
    fetched.filter((url) => url.startsWith("/deep")),
    Array(2).fill("/deep/n-queens-lab.js"),
  );
});

test("a page's policy must allow the sandbox, and nothing runs without it", async () => {
  const open = (policy) => {
    const headers = { "content-security-policy": `default-src 'self'; ${policy}` };
    return harness.open(harness.server.add(pageWith(""), { headers }));
  };
  const strict = await open("script-src 'self' 'wasm-unsafe-eval'; worker-src blob:");
  assert.match(await failureOf(strict, TEXTBOOK), /Content Security Policy must allow/);
  const noEval = await open(
    "script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:",
  );
  assert.match(await failureOf(noEval, TEXTBOOK), /Content Security Policy must allow/);
  const enough = await open("script-src 'self' 'unsafe-inline' 'unsafe-eval'; worker-src blob:");
  assert.equal((await check(enough, program("only-sets.py.txt"))).verdict, "correct");
});

test("calls that differ only in a list or a set have different labels", async () => {
  const page = await embed('<script src="/n-queens-lab.js"></script>');
  const python = `def count(n, queens=()):
    if len(queens) == n:
        return 1
    row, total = len(queens), 0
    for col in range(n):
        if all(abs(col - c) not in (0, row - r) for r, c in queens):
            total += count(n, (*queens, (row, col)))
    return total`;
  const script = `function count(n, cols = new Set()) {
    if (cols.size === n) return 1;
    let total = 0;
    for (let col = 0; col < n; col++) {
      if ([...cols].some((c, r) => [0, cols.size - r].includes(Math.abs(col - c)))) continue;
      total += count(n, new Set([...cols, col]));
    }
    return total;
  }`;
  const labelsOf = (source) =>
    page.evaluate(async (source) => {
      const { examine } = globalThis[Symbol.for("n-queens.lab")];
      return (await examine(source, { size: 4 })).recording.labels;
    }, source);
  for (const [source, ...expected] of [
    [python, "count(n=4, queens=[(0, 1)])", "count(n=4, queens=[…, (1, 3), (2, 0), (3, 2)])"],
    [script, "count(n=4, cols={1})", "count(n=4, cols={1, 3, 0})"],
  ]) {
    const labels = await labelsOf(source);
    for (const label of expected) assert.ok(labels.includes(label), labels.join("\n"));
  }
});

test("an exercise that a release's manual showed still hears its report", async () => {
  const page = await embed(
    await readFile(new URL("../fixtures/exercise.html", import.meta.url), "utf8"),
  );
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByText("Not yet: unsafe-queen").waitFor({ timeout: 120_000 });
});
