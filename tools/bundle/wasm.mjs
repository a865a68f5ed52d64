// Makes a crate's wasm importable, shrunk and packed into the script itself.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { constants, gzipSync } from "node:zlib";
import { noteCrate } from "./components.mjs";
import { GENERATED, ROOT } from "./paths.mjs";
import { fileModule, textModule } from "./plugins.mjs";

const WASM_OPT = join(ROOT, "node_modules/binaryen/bin/wasm-opt");

/** What rustc's output uses, all of which the supported browsers have. */
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
  "simd",
];

/** A second round finds a little more. Sorting puts like functions together, which suits gzip. */
const PASSES = ["-Oz", "-Oz", "--reorder-functions-by-name"];

/** More iterations gain almost nothing. Zero lifts the limit on the number of blocks. */
const ZOPFLI = { numiterations: 5, blocksplittingmax: 0 };

/** Only this crate is loaded by every page. For the others, a minute's work is not worth it. */
const SQUEEZED = "nqueens-wasm";

/**
 * Gives two esbuild plugins for a crate that index.html has Trunk build. `glue` makes
 * `#NAME` wasm-bindgen's glue, with its types; `packed` makes `#NAME-packed` the wasm itself.
 * `gzipped` is for a wasm that ships as a file.
 *
 * @param {string} crate
 * @param {string} name
 * @param {import("./main.mjs").Build} build
 */
export async function wasmPlugins(crate, name, { staging, quick }) {
  noteCrate(crate);
  await mkdir(GENERATED, { recursive: true });
  await copyFile(join(staging, `${crate}.d.ts`), join(GENERATED, `${name}.d.ts`));
  const wasm = join(staging, `${crate}_bg.wasm`);
  const gzipped = quick
    ? gzipSync(await readFile(wasm), { level: constants.Z_BEST_SPEED })
    : await shrinkOnce(wasm, crate);
  return {
    gzipped,
    glue: fileModule(`#${name}`, join(staging, `${crate}.js`)),
    packed: textModule(`#${name}-packed`, gzipped.toString("base64")),
  };
}

/** Shrinking is slow, and most edits leave the wasm as it was, so the last result is kept. */
async function shrinkOnce(wasm, crate) {
  // The result depends on the wasm, on this recipe and on the versions of the tools.
  const inputs = [wasm, fileURLToPath(import.meta.url), join(ROOT, "package-lock.json")];
  const cached = join(GENERATED, "packed", crate, `${await digest(inputs)}.wasm.gz`);
  if (!existsSync(cached)) await keepOnly(cached, await shrink(wasm, crate === SQUEEZED));
  return readFile(cached);
}

async function shrink(wasm, isSqueezed) {
  if (isSqueezed) console.error("Shrinking the wasm with wasm-opt and Zopfli");
  const output = `${wasm}.small`;
  const features = FEATURES.map((name) => `--enable-${name}`);
  const flags = [...(isSqueezed ? PASSES : []), "--strip-debug", "--strip-producers", ...features];
  execFileSync(process.execPath, [WASM_OPT, wasm, ...flags, "-o", output], { stdio: "inherit" });
  const bytes = withoutFolders(await readFile(output));
  if (!isSqueezed) return gzipSync(bytes, { level: constants.Z_BEST_COMPRESSION });
  // Zopfli writes ordinary gzip, about a twentieth smaller than zlib's best.
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(bytes, ZOPFLI));
}

/** Blanks this computer's folders out of the wasm's panic messages, keeping every length. */
function withoutFolders(wasm) {
  const toolchain = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  const crates = process.env.CARGO_HOME || join(homedir(), ".cargo");
  for (const folder of [toolchain, crates, ROOT]) {
    const bytes = Buffer.from(join(folder, sep));
    for (let at = wasm.indexOf(bytes); at >= 0; at = wasm.indexOf(bytes, at)) {
      wasm.fill("_", at, at + bytes.length - 1);
    }
  }
  return wasm;
}

async function digest(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  return hash.digest("hex");
}

/** Makes `path` its folder's one file. Renaming means that an interruption leaves no half file. */
async function keepOnly(path, bytes) {
  await rm(dirname(path), { recursive: true, force: true });
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.part`, bytes);
  await rename(`${path}.part`, path);
}
