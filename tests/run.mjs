// Runs test files against a built dist/, two at a time, in one browser:
//
//     node tests/run.mjs                            all of them
//     node tests/run.mjs site element/watch         those whose paths start so

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchShared } from "./support/browser.mjs";

/** The other folders hold helpers, and runs that take too long for every change. */
const SUITES = ["element", "lab", "package", "site"];

const folder = fileURLToPath(new URL(".", import.meta.url));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
const files = SUITES.flatMap((suite) =>
  readdirSync(folder + suite).map((name) => `${suite}/${name}`),
).filter((path) => path.endsWith(".test.mjs") && wanted.some((start) => path.startsWith(start)));
if (files.length === 0) throw new Error(`No test file's path starts with ${wanted.join(" or ")}.`);

const browser = await launchShared();
const flags = ["--test", "--test-concurrency=2", "--test-reporter=spec"];
const tests = spawn(process.execPath, [...flags, ...files.map((path) => folder + path)], {
  env: { ...process.env, SHARED_BROWSER: browser.wsEndpoint() },
  stdio: "inherit",
});
const [code] = await once(tests, "exit");
await browser.close();
process.exitCode = code ?? 1;
