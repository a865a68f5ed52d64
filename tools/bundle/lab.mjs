// The lab: one classic script with its workers in it, and Python beside it.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, portable } from "./bundle.mjs";
import { english } from "./locales.mjs";
import { ROOT, WWW } from "./paths.mjs";
import { cssAsText, textModule } from "./plugins.mjs";
import { wasmPlugins } from "./wasm.mjs";

/** @param {import("./main.mjs").Build} build */
export async function lab(build) {
  const python = await pythonFiles();
  const { glue, packed } = await wasmPlugins("nqueens-lab-wasm", "lab-wasm", build);
  const harness = textModule("#python-harness", JSON.stringify(await harnessFiles()));
  const lengths = Object.entries(python).map(([name, bytes]) => [name, bytes.length]);
  const source = async (name, entry, plugins = []) =>
    textModule(`#${name}-source`, await bundle(`lab/${entry}`, { format: "iife", plugins }));
  const plugins = [
    packed,
    cssAsText,
    await english("lab"),
    textModule("#python-lengths", JSON.stringify(Object.fromEntries(lengths))),
    await source("analyst", "analyst.ts", [glue]),
    await source("frame", "sandbox/frame.ts"),
    await source("javascript", "javascript/worker.ts"),
    await source("python", "python/worker.ts", [harness]),
  ];
  return {
    "n-queens-lab.js": portable(await bundle("lab/index.ts", { format: "iife", plugins })),
    ...Object.fromEntries(Object.entries(python).map(([name, bytes]) => [`python/${name}`, bytes])),
  };
}

async function pythonFiles() {
  const script = await bundle("lab/python/pyodide.ts", {
    format: "iife",
    globalName: "Pyodide",
    // These are for Node, and are never reached in a browser.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
  });
  const files = { "pyodide.js": Buffer.from(script) };
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
    files[name] = await readFile(join(ROOT, "node_modules/pyodide", name));
  }
  return files;
}

async function harnessFiles() {
  const folder = join(WWW, "lab/python/harness");
  const names = (await readdir(folder)).filter((name) => name.endsWith(".py"));
  const read = async (name) => [name, await readFile(join(folder, name), "utf8")];
  return Object.fromEntries(await Promise.all(names.map(read)));
}
