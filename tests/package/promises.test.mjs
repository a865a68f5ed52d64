// What every later release must keep: the runs, the links and the public names.
//
// When one of these fails, mend the code and leave the fixture alone. People have saved these
// links, and written these names into their pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as library from "../../dist/n-queens.mjs";
import { boardOnShow, LINKS, readSurface, SURFACE, TRACES, traceOf } from "../fixtures/index.mjs";
import { textOf, useBrowser } from "../support/harness.mjs";

const harness = useBrowser();

test("the wasm gives the golden traces", async () => {
  for (const trace of TRACES) assert.deepEqual(await traceOf(trace.options, library), trace);
});

for (const file of ["index.html", "embed.html"]) {
  test(`every link to ${file} shows its board`, async () => {
    const page = await harness.open(file);
    for (const { query, shows, names } of LINKS) {
      await page.goto(`${harness.server.origin}/${file}?${query}`);
      assert.deepEqual({ query, shows: await page.evaluate(boardOnShow) }, { query, shows });
      if (names) assert.match(await textOf(page, "narration"), new RegExp(names), query);
    }
  });
}

test("every method has a link", () => {
  // golden.rs checks that the traces cover the registry.
  const methodIn = (query) => new URLSearchParams(query).get("algorithm");
  const linked = LINKS.map(({ query }) => methodIn(query));
  for (const { options } of TRACES) assert.ok(linked.includes(methodIn(options)), options);
});

test("the public names are the recorded ones", async () => {
  const page = await harness.embed("");
  assert.deepEqual(await page.evaluate(readSurface), SURFACE);
});

test("the engine's defaults are those that the properties report", async () => {
  const methods = new Set(TRACES.map(({ options }) => options.match(/algorithm=[\w-]+/)[0]));
  const createSearch = (options) => library.createSearch({ ...SURFACE.defaults, ...options });
  for (const method of methods) {
    assert.deepEqual(await traceOf(method, { createSearch }), await traceOf(method, library));
  }
});
