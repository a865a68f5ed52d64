// The built lab gives the reports of tests/lab/programs too. `cargo test` checks them all, from
// recorded replies; these few hold the runners and the page to those.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { check, program } from "../support/lab.mjs";
import { pageWith } from "../support/server.mjs";

const harness = useBrowser();

const NAMES = [
  "counts-from-one.py",
  "state-kept-between-calls.py",
  "result-dropped.py",
  "list-of-one.py",
  "never-advances.py",
  "min-conflicts.js",
  "checks-two-rows-back.js",
  "misspelt-name.js",
  "place-remove.log",
];

/** The lines of a program's report, by their names. */
function expectedOf(name) {
  const text = readFileSync(new URL(`programs/${name}.report`, import.meta.url), "utf8");
  return Object.fromEntries([...text.matchAll(/^(.+?): (.*)$/gm)].map((match) => match.slice(1)));
}

test("checkProgram gives the reports that lie beside the programs, in English on any page", async () => {
  const page = await harness.browser.newPage();
  await page.goto(harness.server.add(pageWith('<script src="/locales/de.js"></script>')));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  for (const name of NAMES) {
    const expected = expectedOf(name);
    const options = JSON.parse(expected.options ?? "{}");
    const { verdict, goal, finding, remarks, board } = await check(
      page,
      program(`${name}.txt`),
      options,
    );
    const actual = { verdict, goal, board, ...finding };
    for (const field of ["verdict", "goal", "board", "kind", "doubt", "line"]) {
      assert.equal(actual[field]?.toString(), expected[field], `${name}: ${field}`);
    }
    if (finding) assert.equal(finding.message.slice(0, 24), expected.message.slice(0, 24), name);
    for (const { kind } of remarks) assert.ok(expected[kind], `${name}: ${kind}`);
  }
});

test("a question of the goal is answered with a button, and a phone shows the verdict and the line", async () => {
  const page = await harness.browser.newPage({ viewport: { width: 360, height: 700 } });
  await page.goto(harness.server.add(pageWith('<n-queens mode="program"></n-queens>')));
  const element = page.locator("n-queens");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const inView = async (selector) =>
    page.waitForFunction(
      (part) => {
        const { top, bottom, height } = part.getBoundingClientRect();
        return height > 0 && top >= 0 && bottom <= innerHeight + 1;
      },
      await page.locator(selector).elementHandle(),
    );
  await element.evaluate(
    (it, source) => it.setAttribute("source", source),
    program("stops-at-the-second.js.txt"),
  );
  await press("Run");
  await inView(".verdict .unclear");
  await press("Find them all");
  await press("Show me");
  await inView(".quote");
  assert.equal(await element.getAttribute("goal"), "all");
  assert.match(await page.locator(".quote").textContent(), /^12queens\.push\(col\);$/);
});
