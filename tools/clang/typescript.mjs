import { build } from "esbuild";

/** Imports a module of www/ into Node, with all that it imports. */
export async function importTypeScript(path) {
  const options = { entryPoints: [path], bundle: true, format: "esm", write: false };
  const [{ contents }] = (await build(options)).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(contents).toString("base64")}`);
}
