// Starts the Chromium that the browser tests and the benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome.exe",
];

/** The tests need no network, so the browser should not call home either. */
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** Headless Chromium: the one that `CHROMIUM` names, or else the first on `PATH`. */
function settings() {
  return { executablePath: process.env.CHROMIUM || findOnPath(), args: OFFLINE_FLAGS };
}

/** Starts the one browser that `tests/run.mjs` shares between the test files. */
export function launchShared() {
  return chromium.launchServer({ ...settings(), host: "127.0.0.1" });
}

/** Gives the shared browser if there is one, and otherwise a new one. Close it either way. */
export function launch() {
  const shared = process.env.SHARED_BROWSER;
  return shared ? chromium.connect(shared) : chromium.launch(settings());
}

function findOnPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = candidates.find((path) => existsSync(path));
  if (!found) {
    throw new Error("No Chromium on PATH. Set CHROMIUM to one, or run `cargo xtask test`.");
  }
  return found;
}
