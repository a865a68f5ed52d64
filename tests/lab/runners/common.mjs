// What is asked alike of the Python and the JavaScript runner.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const INPUT = "6\n4 5\n";
const CALL = { function: 0, constructor: [], arguments: [4], again: false };
const EVERYTHING = { variables: null, entries: 100_000, lines: 0 };

function printedBy(command, file, source) {
  const folder = mkdtempSync(join(tmpdir(), "n-queens-"));
  try {
    writeFileSync(join(folder, file), source);
    return execFileSync(command, [file], { cwd: folder, input: INPUT, stdio: "pipe" }).toString();
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each program prints what it does for `command`, run after run, and whether or not it is watched. */
export function testLikeTheRealOne(runner, command, fileFor, programs) {
  for (const [name, source] of Object.entries(programs)) {
    test(`as in the real one: ${name}`, async () => {
      const first = await runner.run(source, { input: INPUT });
      assert.equal(first.ending.kind, "finished", JSON.stringify(first.ending));
      assert.equal(first.output, printedBy(command, fileFor(source), source));
      assert.deepEqual(await runner.run(source, { input: INPUT }), first);
      const watch = { ...EVERYTHING, lines: 50_000 };
      const { output, work } = await runner.run(source, { input: INPUT, watch });
      assert.deepEqual({ output, work }, { output: first.output, work: first.work });
    });
  }
}

/** Each row is a program, and the kind, line and part of the message of its ending. */
export function testEndings(runner, rows) {
  test("each way of ending is told apart, with its line, and costs only its own run", async () => {
    for (const [source, kind, line, message = ""] of rows) {
      const { ending } = await runner.run(source);
      assert.deepEqual([ending.kind, ending.line ?? null], [kind, line], source);
      assert.ok((ending.message ?? "").includes(message), `${source}\n${ending.message}`);
    }
  });
}

/** Each program prints something drawn by chance. */
export function testChance(runner, sources) {
  test("every source of chance follows the seed, and is reported", async () => {
    for (const source of sources) {
      const [first, again] = [await runner.run(source), await runner.run(source)];
      assert.ok(first.isRandom, `${source}\n${first.ending.message}`);
      assert.equal(again.output, first.output, source);
      assert.notEqual((await runner.run(source, { seed: 2 })).output, first.output, source);
    }
  });
}

/**
 * `solver` is `count(n, queens)`, with `safe(queens, col)` after it, and then a driver that prints
 * `count(8)`. `chatty` prints the numbers below 50,000, each on its line.
 */
export function testJobs(runner, { solver, chatty, keeper, lineOfReturn }) {
  test("calls are counted, and the trace has what each was given and gave", async () => {
    const { returned, calls, trace } = await runner.run(solver, { call: CALL, watch: EVERYTHING });
    // A search of 4×4 makes 16 placements in 60 attempts.
    const counts = [
      { name: "count", count: 17 },
      { name: "safe", count: 60 },
    ];
    assert.deepEqual([returned, calls], [2, counts]);
    const kinds = trace.entries.filter((_, place) => place % 3 === 0);
    const [opening, closing] = [3 * kinds.indexOf(3), 3 * kinds.lastIndexOf(4)];
    assert.deepEqual(trace.functions[trace.entries[opening + 1]].parameters, ["n", "queens"]);
    assert.deepEqual(trace.arguments[trace.entries[opening + 2]], [4, []]);
    assert.equal(trace.values[trace.entries[closing + 1]], 2);
  });

  test("a line log has each call's variables and result, and leaves the trace as it was", async () => {
    const watch = { ...EVERYTHING, lines: 50_000 };
    const { lines, trace } = await runner.run(solver, { call: CALL, watch });
    assert.deepEqual(trace, (await runner.run(solver, { call: CALL, watch: EVERYTHING })).trace);
    const [open, refusals] = [[{}], []];
    for (const { kind, line, depth, value, changes, traced } of lines.steps) {
      if (kind === "call") open.push({});
      assert.equal(depth, open.length - 1);
      assert.ok(3 * traced <= trace.entries.length);
      for (const each of changes) open[each.depth][each.name] = lines.values[each.value]?.value;
      if (kind !== "return") continue;
      const variables = open.pop();
      if (lines.values[value].value === false)
        refusals.push([line, variables.queens, variables.col]);
    }
    assert.equal(refusals.length, 60 - 16);
    const first = [0, 1].map((col) => [lineOfReturn, [0], col]);
    assert.deepEqual(refusals.slice(0, 2), first);

    const cut = await runner.run(solver, { call: CALL, watch: { ...watch, lines: 20 } });
    assert.equal(cut.ending.kind, "entries");
    assert.deepEqual(cut.lines.steps.slice(0, 20), lines.steps.slice(0, 20));
    assert.ok(cut.lines.steps.length < 25);
  });

  test("edited copies keep the job's size, wherever an edit moves it", async () => {
    const { numbers } = await runner.outline(solver);
    const job = { size: 5, numbers: [[numbers.findIndex(({ value }) => value === 8), 0]] };
    const splice = (old, text) => {
      const start = Buffer.from(solver).indexOf(old);
      return [{ start, end: start + old.length, text }];
    };
    const copies = [[], splice("", "x = 8\n"), splice("return 1", "return 3"), splice("(8)", "(8")];
    const outcomes = await runner.runCopies(solver, job, copies);
    const results = outcomes.map(({ output, ending }) => output ?? ending.kind);
    assert.deepEqual(results, ["10\n", "10\n", "30\n", "syntax"]);
  });

  test("a program that prints a lot goes on, and keeps its first and last lines whole", async () => {
    const { ending, output, isOutputCut } = await runner.run(chatty, { mostOutput: 1000 });
    const numbers = output.trimEnd().split("\n").map(Number);
    assert.deepEqual([ending.kind, isOutputCut], ["finished", true]);
    assert.deepEqual([numbers[0], numbers.at(-1)], [0, 49_999]);
    assert.equal(numbers.filter((each, at) => at > 0 && each !== numbers[at - 1] + 1).length, 1);
    assert.ok(output.length <= 1200);
  });

  test("a second call finds what the first left, and is reported apart", async () => {
    const outcome = await runner.run(keeper, { call: { ...CALL, again: true } });
    const { returned, output, callPrintedFrom, again } = outcome;
    assert.deepEqual([returned, output, callPrintedFrom], [4, "hi\n4\n", 3]);
    assert.deepEqual(again, { returned: 8, output: "8\n" });
  });
}
