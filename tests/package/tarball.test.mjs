// The npm tarball, installed outside the checkout as somebody else would install it.

import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { before, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { languages } from "../../tools/bundle/locales.mjs";
import { numpy } from "../../tools/bundle/numpy.mjs";
import { checkSearchesInNode, checkShowsInPage } from "../hosts/checks.mjs";
import { CHECKOUT, createProject } from "../hosts/project.mjs";
import { onElement, useBrowser } from "../support/harness.mjs";
import { DIST, pageWith, serveFolder } from "../support/server.mjs";

const MOST_GZIPPED_BYTES = 300_000;

const browser = useBrowser();
let project;
let packed;

before(async () => {
  project = await createProject("consumer");
  packed = await project.pack();
  // There is no Cargo workspace here, so an install that tried to build would fail.
  await project.install("--offline", packed.tarball);
});

const typeCheck = () =>
  project.run(process.execPath, [join(CHECKOUT, "node_modules/typescript/bin/tsc")]);

test("the script is within its cap", async () => {
  const { length } = gzipSync(await readFile(join(DIST, "n-queens.js")));
  assert.ok(length <= MOST_GZIPPED_BYTES, `n-queens.js is ${length} bytes gzipped`);
});

test("the scripts name no folder of the computer that built them", async () => {
  for (const name of ["n-queens.js", "n-queens-lab.js"]) {
    const [packed] = (await readFile(join(DIST, name), "utf8")).match(/H4sI[\w+/=]{9999,}/);
    const wasm = gunzipSync(Buffer.from(packed, "base64"));
    for (const folder of [join(homedir(), ".cargo"), CHECKOUT]) assert.ok(!wasm.includes(folder));
  }
});

test("the tarball holds the scripts, Python, the languages, the types and the licences", async () => {
  const translations = (await languages()).filter((tag) => tag !== "en");
  assert.deepEqual(packed.files.filter((name) => name !== "README.md").sort(), [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "dist/NOTICES.txt",
    "dist/java/grammar.wasm",
    "dist/java/manifest.json",
    "dist/java/parser.wasm",
    "dist/java/runner.js",
    "dist/java/translator.wasm",
    ...translations.map((tag) => `dist/locales/${tag}.js`),
    "dist/n-queens-lab.d.ts",
    "dist/n-queens-lab.js",
    "dist/n-queens-react.d.ts",
    "dist/n-queens.d.ts",
    "dist/n-queens.js",
    "dist/n-queens.mjs",
    "dist/python/manifest.json",
    ...(numpy() ? ["dist/python/numpy.zip"] : []),
    "dist/python/pyodide.asm.wasm",
    "dist/python/python_stdlib.zip",
    "dist/python/runner.js",
    "package.json",
  ]);
});

test("publint finds no fault", async () => {
  const { buffer } = new Uint8Array(await readFile(packed.tarball));
  const { messages, pkg } = await publint({ pack: { tarball: buffer }, level: "warning" });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
});

test("runs a search in Node, where there is no DOM", () => checkSearchesInNode(project));

test("shows the element in a page, by the script and by the module", (t) =>
  checkShowsInPage(t, browser, project));

const WITH_EXTRAS = `
  import { checkProgram } from "n-queens-visualiser";
  import "n-queens-visualiser/lab";
  import "n-queens-visualiser/locales/es.js";
  Object.assign(globalThis, { checkProgram });`;

test("the lab and a language can be imported on a server", async () => {
  await project.write("extras.mjs", WITH_EXTRAS);
  assert.equal(await project.run(process.execPath, ["extras.mjs"]), "");
});

test("a bundle with the lab and a language needs only Python beside it", async (t) => {
  await project.write("extras.mjs", WITH_EXTRAS);
  const outfile = project.path("assets/app.js");
  await build({ entryPoints: [project.path("extras.mjs")], bundle: true, outfile });
  const python = project.path("node_modules/n-queens-visualiser/dist/python");
  await cp(python, project.path("assets/python"), { recursive: true });
  const script = '<script src="assets/app.js"></script>';
  await project.write("bundled.html", pageWith('<n-queens lang="es"></n-queens>', script));

  const page = await browser.open(`${await serveFolder(t, project.path())}bundled.html`);
  await page.locator("n-queens .frame[lang=es]").waitFor();
  const { verdict, sizes } = await page.evaluate(() =>
    checkProgram("def count_solutions(n):\n    return 2"),
  );
  assert.deepEqual([verdict, sizes[0]], ["wrong", { size: 4, found: 2, expected: 2 }]);
});

test("the types suit a consumer, and name exactly what exists at run time", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  const names = await onElement(page, async (element) => {
    const search = await NQueens.createSearch();
    const members = Object.getOwnPropertyNames(element.constructor.prototype);
    return {
      "typeof Library": Object.keys(await import("/n-queens.mjs")),
      "(typeof Library)": Object.keys(NQueens),
      "Omit<Library.NQueensElement, keyof HTMLElement>": members.filter(
        (name) => !(name in HTMLElement.prototype || name.endsWith("Callback")),
      ),
      "Omit<Library.Search, symbol>": Object.keys(search),
      "Library.SearchState": Object.keys(search.state),
    };
  });
  // An object with the names found satisfies the record only if none is missing and none is extra.
  const claims = Object.entries(names).map(
    ([type, keys]) => `({ ${keys.map((key) => `${key}: 0`)} }) satisfies Record<keyof ${type}, 0>;`,
  );
  const imports = [
    'import type * as Library from "n-queens-visualiser";',
    'import * as _lab from "n-queens-visualiser/lab";',
  ];
  await project.write("names.ts", [...imports, ...claims].join("\n"));
  await typeCheck();
});
