// Shrinks the wasm. wasm-opt runs here, not in Trunk, so that its result can be kept: it is the
// slowest step of a build, and most edits leave the wasm as it was.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compress } from "lzma1";
import { GENERATED, WWW } from "./paths.mjs";

const CACHE = join(GENERATED, "packed");
const WASM_OPT = join(WWW, "../node_modules/binaryen/bin/wasm-opt");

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

/** The encoder's effort. All its levels write the settings that src/lzma.ts reads. */
const [FASTEST, SMALLEST] = [1, 7];

/** Gives the wasm at `path` packed: as small as it will go, or as it stands if `quick`. */
export async function packWasm(path, { quick }) {
  if (quick) return Buffer.from(compress(await readFile(path), FASTEST));

  // The result depends on the wasm, on this recipe and on the versions of the tools.
  const inputs = [path, fileURLToPath(import.meta.url), join(WWW, "../package-lock.json")];
  const cached = join(CACHE, `${await digest(inputs)}.wasm.lzma`);
  if (!existsSync(cached)) {
    console.error("Shrinking the wasm with wasm-opt and LZMA");
    await keepOnly(cached, compress(await optimise(path), SMALLEST));
  }
  return readFile(cached);
}

/** The functions of Rust's `core` that format a panic's message. */
const PANICS = /^core[^:]*::(panicking::|(\w+::)+\w+_fail(ed)?$)/;

/** A panic in wasm traps without printing its message, so it may as well trap at once. */
async function dropPanicMessages(path) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(await readFile(path));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const entry = module.getFunctionByIndex(index);
    if (PANICS.test(binaryen.getFunctionInfo(entry).name)) {
      binaryen.Function.setBody(entry, module.unreachable());
    }
  }
  await writeFile(path, module.emitBinary());
}

async function optimise(path) {
  await dropPanicMessages(path);
  const output = `${path}.small`;
  const flags = ["-Oz", "--strip-producers", ...FEATURES.map((name) => `--enable-${name}`)];
  execFileSync(process.execPath, [WASM_OPT, path, ...flags, "-o", output], { stdio: "inherit" });
  return readFile(output);
}

async function digest(paths) {
  const hash = createHash("sha256");
  for (const path of paths) hash.update(await readFile(path));
  return hash.digest("hex");
}

/** Makes `path` the cache's one entry. Renaming means that an interruption leaves no half file. */
async function keepOnly(path, bytes) {
  await rm(CACHE, { recursive: true, force: true });
  await mkdir(CACHE);
  await writeFile(`${path}.part`, bytes);
  await rename(`${path}.part`, path);
}
