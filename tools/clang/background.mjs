// Makes clang's files in a process of its own, which outlives the build that started it.

import { spawn } from "node:child_process";
import { mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { setPriority } from "node:os";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { buildClang, cacheFolder } from "./build.mjs";

const SCRIPT = fileURLToPath(import.meta.url);
const MARK = `${cacheFolder()}.started`;
/** A mark older than this was left by a process that was ended. */
const PATIENCE_MS = 10 * 60_000;

/** Does nothing if it is already under way. */
export function buildInBackground() {
  const started = statSync(MARK, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - started < PATIENCE_MS) return;
  mkdirSync(dirname(MARK), { recursive: true });
  writeFileSync(MARK, "");
  spawn(process.execPath, [SCRIPT], { detached: true, stdio: "ignore", windowsHide: true }).unref();
}

if (process.argv[1] === SCRIPT) {
  setPriority(10);
  await buildClang();
  rmSync(MARK, { force: true });
  // Trunk watches this file, so a site that is being served is built again, now with cpp/.
  utimesSync(SCRIPT, new Date(), new Date());
}
