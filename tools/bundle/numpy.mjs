// NumPy for python/: its official wheel, got by pip once and kept in the user's cache folder.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { CACHE } from "./paths.mjs";

/** The wheel must be built for the Pyodide of package.json. */
const VERSION = "2.6.0rc1";
const TARGET = "--python-version 3.14 --abi cp314 --platform pyemscripten_2026_0_wasm32";
const SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8";

/** Half of the wheel is for testing NumPy, or for compiling against it. */
const UNUSED = /\/(tests|include|f2py|_examples)\/|\.(pyi|pxd|a)$/;

const KEPT = join(CACHE, `numpy-${VERSION}.zip`);

/** The wheel without what no program imports, or nothing if it cannot be had. */
export function numpy() {
  try {
    if (!existsSync(KEPT)) keep();
    return readFileSync(KEPT);
  } catch (error) {
    const reason = String(error.stderr || error.message)
      .trim()
      .split("\n")
      .at(-1);
    console.error(`NumPy is left out of python/, as pip could not get it: ${reason}`);
  }
}

/** @returns {import("./components.mjs").Component} */
export function numpyComponent(archive) {
  const licences = unzipSync(archive, { filter: ({ name }) => name.includes("-info/licenses/") });
  return {
    name: `NumPy ${VERSION}`,
    licence: "BSD-3-Clause AND 0BSD AND MIT AND CC0-1.0",
    source: "https://github.com/numpy/numpy",
    texts: Object.values(licences)
      .map((bytes) => strFromU8(bytes))
      .filter(Boolean),
  };
}

function keep() {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, "numpy-"));
  try {
    const python = process.platform === "win32" ? "py" : "python3";
    const words = `-m pip download --retries 1 --no-deps --only-binary=:all: ${TARGET}`.split(" ");
    execFileSync(python, [...words, `numpy==${VERSION}`], { cwd: folder, stdio: "pipe" });
    const wheel = readFileSync(join(folder, readdirSync(folder)[0]));
    const hash = createHash("sha256").update(wheel).digest("hex");
    if (hash !== SHA256) throw new Error(`the wheel's SHA-256 is ${hash}, not ${SHA256}`);

    const files = unzipSync(wheel, { filter: ({ name }) => !UNUSED.test(name) });
    // A fixed date gives every build the same bytes. The move is whole, as builds may overlap.
    writeFileSync(join(folder, "zip"), zipSync(files, { level: 9, mtime: "2026-01-01T00:00" }));
    renameSync(join(folder, "zip"), KEPT);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
