import { readFile, writeFile } from "node:fs/promises";

const HASHED_IMPORT = /(?<=__wbg_\w+_)[0-9a-f]{16}\b/g;

/**
 * wasm-bindgen ends each import's name with a random-looking hash, which no compressor can shrink
 * and which ships three times. This writes a counter over each, of the same length, in both files.
 */
export async function numberImports(wasmPath, gluePath) {
  let [wasm, glue] = await Promise.all(
    [wasmPath, gluePath].map((path) => readFile(path, "latin1")),
  );
  for (const [index, hash] of [...new Set(glue.match(HASHED_IMPORT))].entries()) {
    const counter = String(index).padStart(hash.length, "0");
    [wasm, glue] = [wasm, glue].map((text) => text.replaceAll(hash, counter));
  }
  await Promise.all([writeFile(wasmPath, wasm, "latin1"), writeFile(gluePath, glue, "latin1")]);
}
