// Every program of tests/lab/programs, against expectations that were made without the lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { check, MANIFEST, program } from "../support/lab.mjs";
import { pageWith } from "../support/server.mjs";

const harness = useBrowser();
const TOTALS = { 4: 2, 5: 10, 6: 4, 7: 40, 8: 92 };

let shared;

/** One page serves them all, so that Python is loaded once. It closes with the browser. */
async function warmPage() {
  if (!shared) {
    shared = await harness.browser.newPage();
    await shared.goto(harness.server.add(pageWith("")));
  }
  return shared;
}

function assertFinding({ kind, size, line, square, message, position }, expected, report) {
  if (expected.kinds) assert.ok(expected.kinds.includes(kind), `${kind}: ${message}`);
  if (expected.size) assert.equal(size, expected.size);
  if (expected.line) assert.equal(line, expected.line);
  if (expected.square) assert.deepEqual([square.row, square.col], expected.square);
  if (expected.says) assert.ok(message.includes(expected.says), message);
  assert.match(message, /^[A-Z][^{}]+$/, "the message is a sentence, with every argument given");
  if (size !== report.size) return;
  const event = report.events[position - 1];
  const isWalk = report.events[0]?.type === "restart";
  if (kind === "unsafe-queen" && !isWalk) {
    assert.deepEqual(event, { type: "place", ...square, line });
  }
  if (expected.event) assert.deepEqual(event, { ...event, type: expected.event, ...square, line });
}

for (const { file, language, verdict, seeks, finding, placements } of MANIFEST) {
  test(`${file} is ${verdict}`, async () => {
    // A program's language is told from its text, but for one that does not even parse.
    const given = finding?.kinds?.includes("syntax") ? language : undefined;
    const options = { language: given, size: placements?.size, events: true };
    const report = await check(await warmPage(), program(file), options);
    assert.equal(report.verdict, verdict, report.finding?.message);

    if (verdict === "correct") {
      assert.equal(report.finding, null);
      assert.ok(report.sizes.length > 0);
      for (const { size, found, expected } of report.sizes) {
        assert.deepEqual([found, expected], Array(2).fill(seeks === "one" ? 1 : TOTALS[size]));
      }
      assert.ok(report.events.some(({ type }) => type === "solution"));
    } else {
      assertFinding(report.finding, finding ?? {}, report);
    }
    if (placements) {
      const placed = report.events.filter(({ type }) => type === "place");
      assert.equal(placed.map(({ row, col }) => `${row},${col}`).join(" "), placements.squares);
    }
  });
}
