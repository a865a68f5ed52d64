// Starts the Chromium that the browser tests and the benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** The tests need no network, so the browser should not call home either. */
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/**
 * Launches headless Chromium: the one that `CHROMIUM` names, or else the first on `PATH`.
 *
 * @param {import("playwright-core").LaunchOptions} [options]
 */
export function launch({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || findOnPath(),
    args: [...OFFLINE_FLAGS, ...args],
    ...options,
  });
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
