// `cargo xtask bench [names]`: measures speed and size in one run, and prints each against its target.

import { cpus } from "node:os";
import { launch } from "../support/browser.mjs";
import { serve } from "../support/server.mjs";
import { compiled } from "./compiled.mjs";
import { counting, largeCounts } from "./counting.mjs";
import { giant, seeking } from "./engine.mjs";
import { hints } from "./hints.mjs";
import { programs } from "./lab.mjs";
import { lines } from "./lines.mjs";
import { playing, responsiveness, startup } from "./page.mjs";

const USUAL = {
  counting,
  giant,
  seeking,
  playing,
  responsiveness,
  startup,
  programs,
  lines,
  hints,
  compiled,
};
/** These take minutes, so they run only when named. */
const LONG = { "large-counts": largeCounts };

const known = { ...USUAL, ...LONG };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const unknown = names.find((name) => !(name in known));
if (unknown) {
  console.error(`There is no benchmark "${unknown}": use any of ${Object.keys(known).join(", ")}.`);
  process.exit(2);
}

const [browser, server] = await Promise.all([launch(), serve()]);
console.log(`${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}\n`);
for (const name of names) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 760 } });
  await known[name]({ context, server });
  await context.close();
}
await browser.close();
server.close();
