import { build } from "esbuild";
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
  const { outputFiles } = await build({
    absWorkingDir: WWW,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    // Node prints the whole line of an uncaught error.
    lineLimit: entry.endsWith("module.ts") ? 500 : 0,
    target: BROWSERS,
    loader: { ".svg": "dataurl" },
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}
