// The esbuild plugins behind the special imports that ../imports.d.ts describes.

import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { bundle } from "./bundle.mjs";

/** Makes `name` importable, with `load` giving its contents. */
function virtualModule(name, load) {
  return {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: name, namespace: name }));
      build.onLoad({ filter: /.*/, namespace: name }, load);
    },
  };
}

/** Makes `name` a module whose default export is `text`. */
export function textModule(name, text) {
  return virtualModule(name, () => ({ contents: text, loader: "text" }));
}

/**
 * Makes `#wasm` the glue at `path`, without its default export. That loader fetches a loose .wasm
 * file, which other people's bundlers would go looking for; unexported, it is shaken out.
 */
export function wasmGlue(path) {
  return virtualModule("#wasm", async () => {
    const glue = await readFile(path, "utf8");
    return {
      contents: glue.replace(/,\s*__wbg_init as default/, "").replace("import.meta.url", '""'),
      resolveDir: dirname(path),
    };
  });
}

/** Makes an imported style sheet give its bundled text, ready for a shadow root. */
export const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: await bundle(path),
      loader: "text",
    }));
  },
};
