// The library: one classic script, one module and their types.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, portable } from "./bundle.mjs";
import { english } from "./locales.mjs";
import { WWW } from "./paths.mjs";
import { cssAsText, textModule } from "./plugins.mjs";
import { wasmPlugins } from "./wasm.mjs";

/** @param {import("./main.mjs").Build} build */
export async function library(build) {
  const { glue, packed } = await wasmPlugins("nqueens-wasm", "wasm", build);
  // A worker is sent the compiled wasm, so it needs only the glue.
  const worker = await bundle("library/worker.ts", { format: "iife", plugins: [glue] });
  const plugins = [glue, packed, cssAsText, await english(), textModule("#worker-source", worker)];
  // Node prints the whole line of an uncaught error, so the module's lines are kept short.
  const module = await bundle("library/module.ts", { format: "esm", plugins, lineLimit: 500 });
  const script = await bundle("library/script.ts", { format: "iife", plugins });
  return {
    "n-queens.js": portable(standingAlone(script)),
    "n-queens.mjs": portable(standingAlone(module)),
    "n-queens.d.ts": await readFile(join(WWW, "n-queens.d.ts")),
    "n-queens-lab.d.ts": await readFile(join(WWW, "lab/n-queens-lab.d.ts")),
    "n-queens-react.d.ts": await readFile(join(WWW, "react/jsx.d.ts")),
  };
}

/** Refuses code that would send a page, or somebody's bundler, looking for another file. */
function standingAlone(script) {
  const outside = script.match(/import\.meta|\bfetch\(|_bg\.wasm/);
  if (outside) {
    throw new Error(`The library must stand alone, but its code contains "${outside[0]}".`);
  }
  return script;
}
