// The Python runner. It is python/runner.js, and runs in a worker of the sandbox.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import harness from "#python-harness";
import { type Setup, serve } from "../sandbox/serve";

/** What the first worker leaves with the frame, so that later ones start afresh, and quickly. */
interface Start {
  module: WebAssembly.Module;
  /** The interpreter's memory, from before any program ran. */
  snapshot: Blob;
}

const HOME = "/home/pyodide";

serve(async ({ files, saved, save }: Setup<Start>) => {
  // There is no network, so Pyodide's requests are answered with the files that the page sent.
  globalThis.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
  const module =
    saved?.module ??
    (await WebAssembly.compile(await (await fetch("pyodide.asm.wasm")).arrayBuffer()));
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });

  const pyodide = await loadPyodide({
    indexURL: "https://sandbox.invalid/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // Sets of strings then keep one order, so that a run can be repeated.
    env: { HOME, PYTHONHASHSEED: "0" },
    ...(saved ? { _loadSnapshot: saved.snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  if (!saved) {
    pyodide.FS.mkdirTree(`${HOME}/harness`);
    for (const [name, text] of Object.entries<string>(JSON.parse(harness))) {
      pyodide.FS.writeFile(`${HOME}/harness/${name}`, text);
    }
    pyodide.runPython("import harness, copy, dataclasses, typing");
    save({ module, snapshot: new Blob([pyodide.makeMemorySnapshot() as BlobPart]) });
  }
  const answer = pyodide.runPython("harness.answer");
  return (question: string) => answer(question);
});
