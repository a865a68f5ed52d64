// Holds the lab's C and C++ to gcc and g++, on every program here and on slips of them.
//
//     node tests/cpp/compare.mjs --slips 3 --seed 1
//
// --slips N     makes N slips of each program
// --name REGEX  takes only the programs whose names match
// --record      writes each program's native output to outputs.json, for tests/lab/cpp.test.mjs

import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { slipIn } from "../slips/slips.mjs";
import { Dice } from "../support/dice.mjs";
import { runNatively } from "./native.mjs";
import { allPrograms, run, SIZE } from "./runner.mjs";

const text = (fallback) => ({ type: "string", default: fallback });
const { values: options } = parseArgs({
  options: { slips: text("0"), seed: text("1"), name: text(""), record: { type: "boolean" } },
});
const OUTPUTS = new URL("outputs.json", import.meta.url);
const outputs = JSON.parse(readFileSync(OUTPUTS, "utf8"));
const totals = new Map();

/** How the lab's run stands to the native one. What starts with FAULT is one. */
function compare(native, { ending, output }) {
  const isLimit = ["work", "output", "memory"].includes(ending.kind);
  if (native.kind === "refused")
    return ending.kind === "syntax" ? "both refuse it" : "only gcc refuses it";
  if (ending.kind === "syntax") return "FAULT: blamed for what gcc accepts";
  if (ending.kind === "crash") return "FAULT: the runner broke down";
  if (ending.kind === "unsupported") return "unsupported";
  if (native.kind === "endless")
    return ending.kind === "finished" ? "FAULT: it ends only here" : "neither ends";
  if (native.kind === "failed")
    return ending.kind === "finished" ? "undefined, and unseen" : "both fail";
  if (isLimit) return "over the lab's limit";
  if (ending.kind === "undefined-behaviour") return "undefined, and seen only here";
  return output === native.output ? "same output" : "FAULT: another output";
}

async function check(program, label, isChecked) {
  const native = runNatively(program, SIZE, { isChecked });
  const outcome = await run(program.language, program.source);
  const result = compare(native, outcome);
  totals.set(result, (totals.get(result) ?? 0) + 1);
  if (!/^(same|both|neither)/.test(result)) console.log(`${label}: ${result}`, outcome.ending);
  return native;
}

for (const [index, program] of allPrograms().entries()) {
  const { name, source } = program;
  if (!new RegExp(options.name).test(name) || !/\bmain\b/.test(source)) continue;
  const { output } = await check(program, name, false);
  if (options.record) outputs[name] = output;
  const dice = new Dice(Number(options.seed) * 1_000_003 + index);
  for (let count = 0; count < options.slips; count++) {
    const { text, kind, lines } = slipIn(source, dice);
    const label = `${name}:${lines[0]} (${kind}) ${text.split("\n")[lines[0] - 1].trim()}`;
    await check({ ...program, source: text }, label, true);
  }
}

if (options.record) writeFileSync(OUTPUTS, `${JSON.stringify(outputs, null, 2)}\n`);
for (const [name, total] of [...totals].sort()) console.log(`${String(total).padStart(6)} ${name}`);
if ([...totals.keys()].some((name) => name.startsWith("FAULT"))) process.exitCode = 1;
