import { build } from "esbuild";
import { notePackagesIn } from "./components.mjs";
import { WWW } from "./paths.mjs";

/** The oldest browsers supported. Newer syntax, such as CSS nesting, is rewritten for them. */
const BROWSERS = ["chrome115", "firefox121", "safari16.4"];

/**
 * Bundles a script or a style sheet with all that it imports, and gives the minified text.
 *
 * @param {string} entry a path, absolute or from www/
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WWW,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: BROWSERS,
    loader: { ".svg": "dataurl" },
    write: false,
    // NOTICES.txt has the licences whole.
    legalComments: "none",
    metafile: true,
    // wasm-bindgen's glue has it in a loader that is never called, and so is never bundled.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
  });
  notePackagesIn(metafile);
  return outputFiles[0].text;
}

/** Makes a script pure ASCII, so that it works in a page of any charset. */
export function portable(script) {
  // esbuild escapes strings and names, but not regular expressions.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return script.replace(/[\u0080-\uffff]/g, escaped);
}
