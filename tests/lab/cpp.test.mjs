// C and C++ in the page, from the text to the verdict.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { check } from "../support/lab.mjs";

const harness = useBrowser();
const program = (name) => readFileSync(new URL(`../cpp/programs/${name}`, import.meta.url), "utf8");

/** Tries each door that a compiled program could ask for. */
const snooper = (origin) => `#include <stdio.h>
#include <stdlib.h>
#define FROM(module, name) __attribute__((import_module(module), import_name(name)))
FROM("wasi_snapshot_preview1", "fd_write") int write_to(int, const void *, int, int *);
FROM("window", "fetch") int fetch(const char *);
int main() {
  int written, nothing[2] = {0, 0};
  system("curl ${origin}/system");
  printf("%d %d\\n", getenv("HOME") != NULL, write_to(7, nothing, 1, &written) == 0);
  return fetch("${origin}/fetch");
}`;

test("C and C++ are judged and watched, and reach neither the page nor the server", async () => {
  const page = await harness.embed("");
  const requests = [];
  page.context().on("request", (request) => requests.push(new URL(request.url()).pathname));
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
  });

  const snooped = await check(page, snooper(harness.server.origin));
  assert.deepEqual([snooped.language, snooped.verdict, snooped.output], ["c", "failed", "0 0\n"]);
  assert.match(snooped.finding.message, /line 10: undefined reference to 'fetch'/);
  assert.deepEqual(await page.evaluate(() => heard), ["ready"]);
  // C needs no part of C++'s library either.
  const files = requests.filter((path) => /^\/(?!n-queens)/.test(path)).sort();
  assert.deepEqual(
    files,
    ["c.bin", "clang.bin", "manifest.json", "runner.js"].map((name) => `/cpp/${name}`),
  );

  const overrun = await check(page, program("variable-length.c").replace("c < n", "c <= n"));
  assert.deepEqual([overrun.finding.kind, overrun.finding.line], ["undefined-behaviour", 7]);
  assert.match(overrun.finding.message, /board\[r\]\[4\].* 0 to 3/);

  const roomy = await check(page, program("paused.c"));
  assert.deepEqual([roomy.verdict, roomy.sizes.at(-1).size], ["correct", 10]);

  const right = await check(page, program("leetcode-boards.cpp"), { size: 4, events: true });
  assert.deepEqual([right.language, right.verdict, right.events.length], ["cpp", "correct", 78]);
});
