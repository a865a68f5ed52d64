// Trunk's last hook: makes the files that ship, from www/ and the built wasm.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { cppFolder } from "./cpp.mjs";
import { docs } from "./docs.mjs";
import { javaFolder } from "./java.mjs";
import { lab } from "./lab.mjs";
import { library } from "./library.mjs";
import { locales } from "./locales.mjs";
import { withNotices } from "./notices.mjs";
import { pages } from "./pages.mjs";

/**
 * @typedef {object} Build
 * @property {string} staging where Trunk left index.html and each crate's wasm and glue. What is
 *   there at the end becomes dist/.
 * @property {boolean} quick whether to leave out the slow steps that only save bytes
 */

/**
 * Each part gives its files' contents by their paths in the output. To ship more, add a part.
 *
 * @type {((build: Build) => Promise<Record<string, string | Uint8Array>>)[]}
 */
const PARTS = [library, lab, javaFolder, cppFolder, locales, pages, docs];

/** @param {Build} build */
async function main(build) {
  const parts = await Promise.all(PARTS.map((part) => part(build)));
  const files = withNotices(Object.assign({}, ...parts));

  // The wasm and its glue are inside the scripts now.
  await rm(build.staging, { recursive: true, force: true });
  for (const [name, contents] of Object.entries(files)) {
    const path = join(build.staging, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }

  const size = gzipSync(files["n-queens.js"]).length.toLocaleString("en");
  console.error(`n-queens.js is ${size} bytes gzipped${build.quick ? " (quick build)" : ""}`);
}

try {
  const { TRUNK_STAGING_DIR, TRUNK_PROFILE } = process.env;
  await main({ staging: TRUNK_STAGING_DIR, quick: TRUNK_PROFILE !== "release" });
} catch (error) {
  // esbuild has already printed its own errors, with the lines at fault.
  console.error(error.errors ? "Bundling failed." : error.message);
  process.exitCode = 1;
}
