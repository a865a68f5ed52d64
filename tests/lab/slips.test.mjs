// A quick sample of generated slips, held to CPython and Node. `cargo xtask slips` runs a thousand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { readStyles, sourceOf } from "../slips/styles.mjs";
import { slipped, tryHarmlessChange, tryProgram } from "../slips/trial.mjs";
import { answerOf, isRight } from "../slips/truth.mjs";
import { Dice } from "../support/dice.mjs";
import { useBrowser } from "../support/harness.mjs";
import { check } from "../support/lab.mjs";

const browser = useBrowser();
const styles = readStyles();

test("every style is right in its real runtime, and not by meeting any goal", async () => {
  for (const style of styles) {
    const answer = await answerOf(style, sourceOf(style), 6);
    const other = style.goal === "all" ? "one" : "all";
    assert.deepEqual(
      [isRight(answer, 6, style.goal), isRight(answer, 6, other)],
      [true, false],
      style.name,
    );
  }
});

test("no report on a slip is untrue, and no harmless change alters a verdict", async () => {
  const page = await browser.embed("");
  const judge = (source) => check(page, source);
  const dice = new Dice(1);
  for (const style of styles.filter((_, index) => index % 3 === 0)) {
    const slip = await tryProgram(await slipped(style, dice), judge);
    const changed = await tryHarmlessChange(slip, dice, judge);
    for (const { faults, source } of [slip, changed]) assert.deepEqual(faults, [], source);
  }
});
