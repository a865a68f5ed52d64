// The imports that tools/bundle/lab.mjs supplies.

/// <reference types="emscripten" />

declare module "#*-source" {
  /** A worker or the sandbox frame, bundled as one classic script. */
  const source: string;
  export default source;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "#python-harness" {
  /** JSON: the text of each file of python/harness, by its name. */
  const files: string;
  export default files;
}

declare module "#protocol-version" {
  /** What the manifest of a runtime's folder must say, if it is of this release. */
  const version: string;
  export default version;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

// Pyodide's types name these two, for a feature of Node's that the lab does not use.
declare module "node:stream/web" {
  export type ReadableStream<T = unknown> = globalThis.ReadableStream<T>;
  export type WritableStream<T = unknown> = globalThis.WritableStream<T>;
}
declare module "node:net" {
  export type Socket = unknown;
}
