// Holds the lab to the truth on generated slips. It needs a built dist/, `sh` and `python3`.
//
//     node tests/slips/run.mjs --seed 7 --count 1000
//
// --from K      starts at case K; a case depends only on the seed and its number
// --style TEXT  takes the styles whose names contain this, such as ".js"
// --styles DIR  takes them from another folder
// --hints       also scores the line and the edit, and makes no harmless changes
// --jobs N      judges N cases at once
// --keep DIR    writes each faulty, unclear or unmended case there, with its report

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launch } from "../support/browser.mjs";
import { Dice } from "../support/dice.mjs";
import { check } from "../support/lab.mjs";
import { pageWith, serve } from "../support/server.mjs";
import { readStyles } from "./styles.mjs";
import { scoreHint, slipped, tryHarmlessChange, tryProgram } from "./trial.mjs";

const text = (fallback) => ({ type: "string", default: fallback });
const { values: options } = parseArgs({
  options: {
    seed: text("1"),
    count: text("1000"),
    from: text("0"),
    style: text(""),
    styles: text(),
    jobs: text("1"),
    keep: text(),
    hints: { type: "boolean" },
  },
});
const styles = readStyles(options.styles).filter(({ name }) => name.includes(options.style));
const cases = Array.from({ length: options.count }, (_, index) => Number(options.from) + index);
const totals = new Map();
const add = (name) => totals.set(name, (totals.get(name) ?? 0) + 1);

function note(number, { program, source, report, faults }, concern) {
  const { verdict, finding } = report;
  const concerns = [...faults, ...(concern ? [concern] : [])];
  for (const fault of faults) add(`FAULT: ${fault.split(":")[0]}`);
  if (concerns.length === 0) return;
  const made = `${program.slip?.kind} at line ${program.slip?.lines[0]}${program.change ? `, ${program.change}` : ""}`;
  console.log(
    `${number} ${program.name} (${made}): ${concerns.join("; ")} [${verdict}: ${finding?.message}]`,
  );
  if (!options.keep) return;
  mkdirSync(options.keep, { recursive: true });
  const path = join(options.keep, `${number}-${program.change ? "changed-" : ""}${program.name}`);
  writeFileSync(path, source);
  writeFileSync(`${path}.json`, JSON.stringify({ ...report, output: undefined }, null, 2));
}

async function runCase(number, page) {
  const dice = new Dice(Number(options.seed) * 1_000_003 + number);
  const judge = (source) => check(page, source, options.hints ? { hints: "edit" } : {});
  const tried = await tryProgram(await slipped(styles[number % styles.length], dice), judge);
  add("slips");
  add(`slips judged ${tried.report.verdict}`);
  if (options.hints) {
    const score = await scoreHint(tried);
    if (score) add("hints asked for");
    if (score?.hasLine) add("hints with the right line");
    if (score?.isAsGood) add("hints with another line, at which the lost code works as well");
    if (score?.hasEdit) add("hints with a working edit");
    return note(
      number,
      tried,
      score && !score.hasEdit && (score.hasLine || score.isAsGood ? "no edit" : "no line"),
    );
  }
  note(number, tried, tried.report.verdict === "unclear" && "unclear");
  if (dice.below(4) > 0) return;
  add("harmless changes");
  note(number, await tryHarmlessChange(tried, dice, judge));
}

const [browser, server] = await Promise.all([launch(), serve()]);
await Promise.all(
  Array.from({ length: options.jobs }, async () => {
    const page = await browser.newPage();
    await page.goto(server.add(pageWith("")));
    while (cases.length > 0) await runCase(cases.shift(), page);
  }),
);
await browser.close();
server.close();

for (const [name, total] of [...totals].sort()) console.log(`${String(total).padStart(6)} ${name}`);
if ([...totals.keys()].some((name) => name.startsWith("FAULT"))) process.exitCode = 1;
