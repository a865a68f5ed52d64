// The licence notices that ship in dist/.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { bundle } from "../../tools/bundle/bundle.mjs";
import { withNotices } from "../../tools/bundle/notices.mjs";
import { ROOT } from "../../tools/bundle/paths.mjs";
import { DIST } from "../support/server.mjs";

const read = (...parts) => readFileSync(join(...parts), "utf8");
const shipped = read(DIST, "NOTICES.txt");

/** The texts that `notices` gives for the component called `name`, or nothing if it is unlisted. */
function textsFor(name, notices) {
  const numbers = notices.match(new RegExp(`^${name} [\\d(].*\\n.*Texts: (.*)`, "m"))?.[1];
  const [, ...texts] = notices.split(/^Text \d+\n=+\n/m);
  return numbers?.replace(/\d+/g, (number) => texts[number - 1]);
}

test("each script of ours opens with a banner that names the licences", () => {
  const scripts = readdirSync(DIST, { recursive: true }).filter((path) =>
    /^(?!(python|java|cpp)\b).*\.m?js$/.test(path),
  );
  assert.ok(scripts.includes("n-queens.js") && scripts.includes("n-queens.mjs"));
  for (const path of scripts) {
    const [banner] = read(DIST, path).split("\n", 1);
    assert.match(banner, /^\/\*! N-Queens .*MIT OR Apache-2\.0.*Unicode-3\.0.*NOTICES\.txt.*\*\/$/);
  }
});

test("the notices cover what the wasm links, and not what only builds or tests it", () => {
  for (const name of ["The Rust standard library", "wasm-bindgen", "libm", "rand_core", "talc"]) {
    assert.match(textsFor(name, shipped) ?? `${name} is missing`, /Permission is hereby granted/);
  }
  assert.match(textsFor("tree-sitter-java", shipped), /Permission is hereby granted/);
  for (const name of ["syn", "proptest", "esbuild", "nqueens-core"]) {
    assert.equal(textsFor(name, shipped), undefined);
  }
  assert.equal(shipped.includes("CPython"), existsSync(join(DIST, "python")));
});

test("an npm package is listed, with its own licence file, once it is bundled", async () => {
  const listed = () => textsFor("publint", withNotices({})["NOTICES.txt"]);
  assert.equal(listed(), undefined);
  await bundle(join(ROOT, "node_modules/publint/src/utils.js"), { format: "esm" });
  assert.ok(listed().includes(read(ROOT, "node_modules/publint/LICENSE").trim()));
});

test("Pyodide's files ship untouched, and bring its licence and CPython's", () => {
  const files = withNotices({ "python/pyodide.mjs": "export {};" });
  assert.equal(files["python/pyodide.mjs"], "export {};");
  assert.match(textsFor("pyodide", files["NOTICES.txt"]), /Mozilla Public License Version 2\.0/);
  assert.match(textsFor("CPython", files["NOTICES.txt"]), /PYTHON SOFTWARE FOUNDATION LICENSE/);
});

test("what is compiled into Pyodide has its notice, and no notice is left blank", () => {
  const holders = { libmpdec: "Krah", Zstandard: "Meta", expat: "Cooper", libffi: "Red Hat" };
  for (const [name, holder] of Object.entries({ ...holders, Emscripten: "Emscripten authors" })) {
    assert.match(textsFor(name, shipped), new RegExp(`Copyright.*${holder}`));
  }
  assert.doesNotMatch(shipped, /<year> <(copyright holders|owner)>|YEAR by AUTHOR/);
});
