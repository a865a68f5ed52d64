// Trunk's first hook: installs the npm packages, unless they are all there at the right versions.

import { spawnSync } from "node:child_process";

const OLDEST_NODE = 20;

/**
 * Runs npm, and says whether it succeeded.
 *
 * @param {string} action
 * @param {"ignore" | "inherit"} stdio
 */
function npm(action, stdio) {
  // An npm that is running `prepare` hands its own settings down, so overrule them.
  const command = `npm ${action} --include=dev --global=false --dry-run=false`;
  return spawnSync(command, { shell: true, stdio }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  fail(`Node ${process.version} is too old. Install Node ${OLDEST_NODE} or later.`);
}
if (!npm("ls", "ignore")) {
  console.error("Installing the npm packages");
  // None of them needs its scripts, and this package's `prepare` would start another build.
  if (!npm("ci --ignore-scripts --no-audit --no-fund", "inherit")) {
    fail("Check that npm is on PATH, and that `npm ping` reaches its registry.");
  }
}
