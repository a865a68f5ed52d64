// Holds the Java runner in dist/ to real Java, on every program here and on slips of them.
//
//     node tests/java/compare.mjs [--seed 1] [--count 400] [--record]
//
// It needs a JDK, 17 or later. `--record` rewrites the outputs that tests/lab/java.test.mjs expects.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { slipIn } from "../slips/slips.mjs";
import { Dice } from "../support/dice.mjs";
import { around, MISTAKES } from "./refusals.mjs";
import { run } from "./runner.mjs";
import { comparison, HERE, PROGRAMS, told, truths } from "./truth.mjs";

const RECORDED_SLIPS = 120;
const LONGEST_RECORDED = 300;

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "400" },
    record: { type: "boolean" },
  },
});

const dice = new Dice(Number(options.seed));
const names = Object.keys(PROGRAMS);
const cases = names.map((name) => ({ name, source: PROGRAMS[name] }));
for (const [line] of MISTAKES) cases.push({ name: line, source: around(line) });
for (let made = 0; made < Number(options.count); made++) {
  const name = names[made % names.length];
  const source = slipIn(PROGRAMS[name], dice).text;
  cases.push({ name, source, change: changeBetween(PROGRAMS[name], source) });
}

// A program that does not end, or that draws on chance with no seed, has no one output.
const tally = { same: 0, different: 0, unsupported: 0, lenient: 0, elsewhere: 0, undefined: 0 };
const defined = [];
for (const each of cases) {
  const outcome = await run(each.source, { mostWork: 1_000_000 });
  const isUnseeded = /Math\.random|Random\(\)|shuffle\(\w+\)/.test(each.source);
  const isCutShort = outcome.isOutputCut || /work|timeout|input/.test(outcome.ending.kind);
  if (isUnseeded || isCutShort) tally.undefined++;
  else defined.push({ ...each, outcome });
}

const slips = [];
for (const [index, truth] of truths(defined.map(({ source }) => source)).entries()) {
  const { name, change, outcome } = defined[index];
  const result = comparison(outcome, truth);
  tally[result]++;
  if (result !== "same")
    console.log(result, name, change, outcome.ending, differing(outcome, truth));
  if (options.record && name in PROGRAMS && !change)
    writeFileSync(join(HERE, `programs/${name}.txt`), truth);
  const isRun = !truth.startsWith("refused") || result === "same";
  if (change && isRun && result !== "unsupported" && truth.length <= LONGEST_RECORDED) {
    slips.push(JSON.stringify([name, change, truth]));
  }
}
if (options.record) {
  writeFileSync(join(HERE, "slips.jsonl"), `${slips.slice(0, RECORDED_SLIPS).join("\n")}\n`);
}
console.log(tally);
process.exit(tally.different > 0 ? 1 : 0);

/** As the arguments of a splice of the lines. */
function changeBetween(before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const at = old.findIndex((line, index) => line !== now[index]);
  while (old.length > at && now.length > at && old.at(-1) === now.at(-1)) [old.pop(), now.pop()];
  return [at, old.length - at, ...now.slice(at)];
}

function differing(outcome, truth) {
  const ours = told(outcome).split("\n");
  const at = truth.split("\n").findIndex((line, index) => line !== ours[index]);
  return { ours: ours[at], java: truth.split("\n")[at] };
}
