// Trunk's post-build hook. Trunk has staged index.html, the wasm and its JavaScript glue; this
// replaces the last two with the files that ship. Trunk then moves the lot to dist/.

import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { numberImports } from "./number-imports.mjs";
import { packWasm } from "./pack-wasm.mjs";
import { GENERATED, WWW } from "./paths.mjs";
import { cssAsText, textModule, wasmGlue } from "./plugins.mjs";

const stage = process.env.TRUNK_STAGING_DIR;
const quick = process.env.NQUEENS_BUILD === "quick";

/** Gives the library's files by name, made from the wasm and the glue that Trunk staged. */
async function buildLibrary() {
  const wasmPath = join(stage, "nqueens-wasm_bg.wasm");
  const gluePath = join(stage, "nqueens-wasm.js");
  await numberImports(wasmPath, gluePath);
  const glue = wasmGlue(gluePath);
  const worker = await bundle("src/worker.ts", { format: "iife", plugins: [glue] });
  const packed = await packWasm(wasmPath, { quick });
  const plugins = [
    glue,
    cssAsText,
    textModule("#worker-source", worker),
    textModule("#wasm-packed", packed.toString("base64")),
  ];
  return {
    "n-queens.js": portable(await bundle("src/script.ts", { format: "iife", plugins })),
    "n-queens.mjs": portable(await bundle("src/module.ts", { format: "esm", plugins })),
    "n-queens.d.ts": await readFile(join(WWW, "n-queens.d.ts")),
  };
}

/** Makes sure that a script works in a page of any charset, and through anyone's bundler. */
function portable(script) {
  const outside = script.match(/import\.meta|\bfetch\(|_bg\.wasm/);
  if (outside) {
    throw new Error(`The library must stand alone, but its code contains "${outside[0]}".`);
  }
  // esbuild escapes strings and names, but not regular expressions.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}

/** Stages one entry of pages/: scripts and style sheets are bundled, and the rest is copied. */
async function stagePageFile(name) {
  const source = join("pages", name);
  if (name.startsWith(".") || name.endsWith(".d.ts")) return;
  switch (extname(name)) {
    case "":
      return; // A folder holds parts for the other files to import.
    case ".ts": {
      // Classic scripts, because browsers refuse modules on file://.
      const script = await bundle(source, { format: "iife", plugins: [cssAsText] });
      return writeFile(join(stage, name.replace(/\.ts$/, ".js")), script);
    }
    case ".css":
      return writeFile(join(stage, name), await bundle(source));
    default:
      return copyFile(join(WWW, source), join(stage, name));
  }
}

/** Removes the tag that told Trunk what to build, which Trunk leaves in. */
async function tidyIndex() {
  const path = join(stage, "index.html");
  const html = await readFile(path, "utf8");
  await writeFile(path, html.replace(/\s*<link[^>]*\sdata-trunk\b[^>]*>/g, ""));
}

async function main() {
  await mkdir(GENERATED, { recursive: true });
  await copyFile(join(stage, "nqueens-wasm.d.ts"), join(GENERATED, "wasm.d.ts"));
  const library = await buildLibrary();

  for (const name of await readdir(stage)) {
    if (name !== "index.html") await rm(join(stage, name), { recursive: true });
  }
  for (const [name, contents] of Object.entries(library)) {
    await writeFile(join(stage, name), contents);
  }
  await Promise.all((await readdir(join(WWW, "pages"))).map(stagePageFile));
  await tidyIndex();

  const size = gzipSync(library["n-queens.js"]).length.toLocaleString("en");
  console.error(`n-queens.js is ${size} bytes gzipped${quick ? " (quick build)" : ""}`);
}

try {
  await main();
} catch (error) {
  // esbuild has already printed its own errors, with the lines at fault.
  console.error(error.errors ? "Bundling failed." : error.message);
  process.exitCode = 1;
}
