// The module in Node, with no DOM. Counting here runs the SIMD kernels.

import assert from "node:assert/strict";
import { test } from "node:test";
import { count, createSearch, parseBoard, solve } from "../../dist/n-queens.mjs";
import { DISTINCT, isSolution, plainCount, SOLUTIONS } from "../support/known.mjs";

const WIDE_LANES = Symbol.for("n-queens.wide-lanes");

test("a search steps, iterates, seeks and goes back", async () => {
  const search = await createSearch({ size: 8 });
  assert.deepEqual(search.step(), { type: "place", row: 0, col: 0 });
  assert.deepEqual(search.step(), {
    type: "reject",
    row: 0,
    col: 1,
    by: { row: 0, col: 0 },
    along: "row",
  });
  assert.equal([...search].length, 17_866);
  assert.equal(search.step(), null);
  assert.deepEqual(search.state.stats, {
    attempts: 15_720,
    placements: 2056,
    rejections: 13_664,
    backtracks: 2056,
    deadEnds: 644,
    solutions: 92,
    checks: 46_752,
  });
  assert.deepEqual(search.seekSolution(1).event, {
    type: "solution",
    index: 1,
    queens: [0, 4, 7, 5, 2, 6, 1, 3],
  });
  assert.equal(search.back().position, 981);
  assert.equal(search.skip("solution", -1).position, 0);
  assert.equal(search.seek(Infinity).done, true);
  assert.deepEqual(JSON.parse(JSON.stringify(search.seek(5))), search.state);
});

test("seeking skips to the end of 14 by 14", async () => {
  const { position, stats } = (await createSearch({ size: 14 })).seek(1e30);
  assert.deepEqual(
    [position, stats.attempts, stats.solutions, stats.checks],
    [405_625_546, 377_901_398, 365_596, null],
  );
});

test("wrong options and arguments are refused by name", async () => {
  for (const size of [0, -1, 8.5, 33, "eight", Number.NaN, 2 ** 32 + 8, true]) {
    const message = `size cannot be "${size}": use a whole number from 1 to 32.`;
    await assert.rejects(createSearch({ size }), { message, option: "size" });
  }
  await assert.rejects(createSearch({ sise: 8 }), /no option "sise"/);
  await assert.rejects(createSearch({ pins: [{ row: 9, col: 0 }] }), /pins cannot be "9,0"/);
  await assert.rejects(
    createSearch({ algorithm: "annealing", pins: "0,0" }),
    /annealing takes none/,
  );
  await createSearch({ algorithm: "genetic", mutation: 1e-7 });
  const search = await createSearch();
  for (const position of [-1, 1.5, undefined, Number.NaN])
    assert.throws(() => search.seek(position), /^RangeError: position/);
  assert.throws(() => search.skip("victory"), /kind cannot be "victory"/);
  assert.throws(() => search.seekSolution(0), /index cannot be "0"/);
  await assert.rejects(parseBoard("Q".repeat(2_000_000)), /1 MB/);
});

// From 12×12 a plain board is joined, unless the wide lanes ask for a search.
test("the join and the search both give the published counts to 16", async () => {
  for (let size = 1; size <= 16; size++) {
    const expected = { solutions: SOLUTIONS[size - 1], distinct: DISTINCT[size - 1] };
    assert.deepEqual(await count(size), expected);
    assert.deepEqual(await count(size, { [WIDE_LANES]: true }), expected);
    if (size <= 13) assert.equal(plainCount(size), expected.solutions);
  }
});

test("the join gives the published count at 17", async () => {
  assert.deepEqual(await count(17), { solutions: SOLUTIONS[16], distinct: DISTINCT[16] });
});

for (const [lanes, options] of [
  ["16-bit", {}],
  ["32-bit", { [WIDE_LANES]: true }],
]) {
  test(`the search agrees with the plain count on pinned and blocked boards, on ${lanes} lanes`, async () => {
    for (let size = 4; size <= 16; size++) {
      const blocked = Array.from({ length: size }, (_, col) => ({
        row: (col * 5 + 2) % size,
        col,
      }));
      const pins = [
        { row: 0, col: 1 },
        { row: size - 1, col: 2 },
      ].slice(0, size > 12 ? 2 : size % 2);
      const isOpen = (row, col) =>
        blocked[col].row !== row && pins.every((pin) => (pin.col === col) === (pin.row === row));
      assert.deepEqual(await count(size, { ...options, pins, blocked }), {
        solutions: plainCount(size, isOpen),
        distinct: null,
      });
    }
  });
}

test("solve succeeds wherever a solution exists", async () => {
  for (const size of [1, ...Array.from({ length: 100 }, (_, index) => index + 4), 100_000]) {
    const { queens } = await solve(size, { seed: size });
    assert.ok(
      queens instanceof Uint32Array && queens.length === size && isSolution(queens),
      `${size}`,
    );
  }
  for (const size of [2, 3]) await assert.rejects(solve(size), /no solution exists/i);
});

test("sizes beyond the limits are refused", async () => {
  for (const size of [0, 21, 16.5, undefined]) await assert.rejects(count(size), /from 1 to 20\./);
  for (const size of [0, 10_000_001]) await assert.rejects(solve(size), /from 1 to 10,000,000\./);
  await assert.rejects(count(8, { workers: -1 }), /workers cannot be "-1"/);
});

test("work reports its progress, and an abort gives no result", async () => {
  const [controller, fractions] = [new AbortController(), []];
  const onProgress = (fraction) => fractions.push(fraction) === 5 && controller.abort();
  await assert.rejects(count(19, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.ok(fractions.length === 5 && fractions[0] >= 0 && fractions[4] < 1);
  await assert.rejects(solve(8, { signal: controller.signal }), { name: "AbortError" });
});
