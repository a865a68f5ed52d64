// Random calls, clicks, keys and options, good and bad, at several elements at once.
//
//     MONKEY_SEED=7 MONKEY_ACTIONS=100000 node tests/element/monkey.test.mjs
//
// The seed decides the actions, but not how much work a frame gets done between them. So a failure
// lists the last actions too, in case the seed does not bring it back.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1500);
const BATCH = 250;
/** Far longer than any machine needs, so only a page that hangs runs out of it. */
const TIMEOUT_MS = 60_000 + 200 * ACTIONS;

const harness = useBrowser();

async function releaseMonkey() {
  const folder = new URL("monkey/", import.meta.url);
  for (const file of await readdir(folder)) {
    harness.server.add(await readFile(new URL(file, folder)), { path: `/monkey/${file}` });
  }
  const dice = await readFile(new URL("../support/dice.mjs", import.meta.url));
  harness.server.add(dice, { path: "/support/dice.mjs" });
  // Side by side, since an element that is off screen does not play.
  const layout = "<style>n-queens { display: inline-block; width: 400px }</style>";
  const viewport = { width: 1280, height: 1400 };
  const page = await harness.embed(layout, { viewport, acceptDownloads: false });
  return page.evaluateHandle(async (seed) => {
    const { Monkey } = await import("/monkey/monkey.mjs");
    return new Monkey(seed);
  }, SEED);
}

test(`${ACTIONS} actions from seed ${SEED} break nothing`, { timeout: TIMEOUT_MS }, async (t) => {
  const monkey = await releaseMonkey();
  let report;
  for (let done = 0; done < ACTIONS; done += BATCH) {
    report = await monkey.evaluate((it, turns) => it.run(turns), Math.min(BATCH, ACTIONS - done));
    if (report.failure) assert.fail(`Within ${done + BATCH} actions: ${report.failure}`);
    if (process.env.MONKEY_ACTIONS) console.log(`${Math.min(done + BATCH, ACTIONS)} actions`);
  }
  t.diagnostic(JSON.stringify(report));
  assert.ok(report.checkedRuns > ACTIONS / 10, "too few states were checked to mean anything");
});
