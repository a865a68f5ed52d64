// The imports that the bundler supplies. `#wasm` itself is wasm-bindgen's glue: a build leaves its
// types in target/web/, where tsconfig.json finds them.

declare module "#*-packed" {
  /** A wasm module, gzipped and then written in base64, for `compilePacked`. */
  const packed: string;
  export default packed;
}

declare module "#english" {
  /** The English messages that this script needs, as Fluent text. */
  const catalogue: string;
  export default catalogue;
}

declare module "#languages" {
  /** JSON: each language's name for itself, by its tag. */
  const names: string;
  export default names;
}

declare module "#worker-source" {
  /** library/worker.ts, bundled as one classic script. */
  const source: string;
  export default source;
}

declare module "*.css" {
  /** The style sheet, minified, with everything it imports. */
  const text: string;
  export default text;
}
