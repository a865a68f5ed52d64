// The esbuild plugins behind the special imports that www/imports.d.ts describes.

import { bundle } from "./bundle.mjs";

/** Makes `name` a module whose default export is `text`. */
export function textModule(name, text) {
  return {
    name,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: name, namespace: name }));
      build.onLoad({ filter: /.*/, namespace: name }, () => ({ contents: text, loader: "text" }));
    },
  };
}

/** Makes `name` stand for the file at `path`. */
export function fileModule(name, path) {
  return {
    name,
    setup: (build) => build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path })),
  };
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
