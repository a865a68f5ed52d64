// python/: Pyodide with the lab's harness, and NumPy.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { numpy } from "./numpy.mjs";
import { ROOT, WWW } from "./paths.mjs";
import { textModule } from "./plugins.mjs";
import { runtimeFolder } from "./runtime-folder.mjs";

export async function pythonFolder() {
  const runner = await bundle("lab/python/worker.ts", {
    format: "iife",
    plugins: [textModule("#python-harness", JSON.stringify(await harnessFiles()))],
    // These are for Node, and are never reached in a browser.
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"https://sandbox.invalid/"' },
  });
  const core = { "runner.js": runner };
  for (const name of ["pyodide.asm.wasm", "python_stdlib.zip"]) {
    core[name] = await readFile(join(ROOT, "node_modules/pyodide", name));
  }
  const wheel = numpy();
  return runtimeFolder("python", { core, ...(wheel && { NumPy: { "numpy.zip": wheel } }) });
}

async function harnessFiles() {
  const folder = join(WWW, "lab/python/harness");
  const names = (await readdir(folder)).filter((name) => name.endsWith(".py"));
  const read = async (name) => [name, await readFile(join(folder, name), "utf8")];
  return Object.fromEntries(await Promise.all(names.map(read)));
}
