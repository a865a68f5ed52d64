// java/: the grammar and its parser, the translator, and the runner with Java's library.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { notePackage } from "./components.mjs";
import { ROOT } from "./paths.mjs";
import { runtimeFolder } from "./runtime-folder.mjs";
import { wasmPlugins } from "./wasm.mjs";

/** @param {import("./main.mjs").Build} build */
export async function javaFolder(build) {
  const { glue, gzipped } = await wasmPlugins("nqueens-java", "java-wasm", build);
  const runner = await bundle("lab/java/worker.ts", {
    format: "iife",
    plugins: [glue],
    loader: { ".java": "text" },
    // These are for Node, and are never reached in a browser.
    external: ["fs/promises", "module"],
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
  });
  const fromPackage = (name) => {
    const folder = join(ROOT, "node_modules", name);
    notePackage(folder);
    return readFile(join(folder, `${name}.wasm`));
  };
  const core = {
    "runner.js": runner,
    "parser.wasm": await fromPackage("web-tree-sitter"),
    "grammar.wasm": await fromPackage("tree-sitter-java"),
    "translator.wasm": gunzipSync(gzipped),
  };
  return runtimeFolder("java", { core });
}
