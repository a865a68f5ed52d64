// A runtime's folder is fetched once, and each way of failing to get it is named truly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { DIST, pageWith, serve } from "../support/server.mjs";

const harness = useBrowser();
const SOLVER = `def count(n, queens=()):
    row = len(queens)
    safe = lambda col: all(abs(col - c) not in (0, row - r) for r, c in enumerate(queens))
    return 1 if row == n else sum(count(n, (*queens, col)) for col in range(n) if safe(col))`;

/** The verdict, or the reason that there is none. */
function check(page, source = SOLVER) {
  const run = (text) =>
    NQueens.checkProgram(text).then(
      ({ verdict }) => verdict,
      ({ message }) => message,
    );
  return page.evaluate(run, source);
}

function noteRequests(page) {
  const names = [];
  page.on("request", (request) => names.push(request.url().match(/python\/([^?]+)/)?.[1]));
  return () => names.splice(0).filter(Boolean);
}

test("a missing folder is named, a damaged file is fetched again, and then it is kept", async () => {
  const page = await harness.embed("");
  await page.route("**/manifest.json", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
  assert.match(await check(page), /python folder beside n-queens-lab\.js/);

  const damaged = readFileSync(join(DIST, "python/python_stdlib.zip")).fill(0, 1000, 1010);
  const damage = (times) =>
    page.route("**/*.zip?*", (r) => r.fulfill({ body: damaged }), { times });
  await damage(2);
  assert.match(await check(page), /python_stdlib\.zip is missing or arrived damaged/);
  await damage(1);
  assert.equal(await check(page), "correct");

  await page.reload();
  const requested = noteRequests(page);
  assert.equal(await check(page), "correct");
  assert.deepEqual(requested(), ["manifest.json"]);
});

test("the size is said before a download, and Stop ends it", async () => {
  const page = await harness.embed("");
  await check(page, "place 0 0");
  await page.route("**/*.wasm?*", () => {});
  const dropped = page.waitForEvent("requestfailed", (request) => request.url().includes(".wasm"));
  const first = await page.evaluate(async (source) => {
    const stop = new AbortController();
    const heard = [];
    const onProgress = (progress) => heard.push(progress) && stop.abort();
    const { examine } = globalThis[Symbol.for("n-queens.lab")];
    await examine(source, { signal: stop.signal, onProgress }).catch(() => {});
    return heard[0];
  }, SOLVER);
  const { core } = JSON.parse(readFileSync(join(DIST, "python/manifest.json"))).parts;
  const bytes = core.reduce((sum, { size }) => sum + size, 0);
  assert.deepEqual(first, { stage: "downloading", name: "Python", bytes, fraction: 0 });
  await dropped;
});

test("a sandboxed page runs Python if the server allows CORS, and otherwise names CORS", async (t) => {
  const server = await serve();
  t.after(server.close);
  const framed = server.add(pageWith(""));
  const outer = pageWith(`<iframe sandbox="allow-scripts" src="${framed}"></iframe>`, "");
  const frame = (await harness.open(server.add(outer))).frames()[1];
  assert.match(await check(frame), /Access-Control-Allow-Origin/);

  for (const name of ["manifest.json", "runner.js", "pyodide.asm.wasm", "python_stdlib.zip"]) {
    const [path, headers] = [`/python/${name}`, { "access-control-allow-origin": "*" }];
    server.add(readFileSync(join(DIST, path)), { path, headers });
  }
  assert.equal(await check(frame), "correct");
});

test("a policy may have a nonce, and one that forbids the download is named", async () => {
  const scripts = "script-src 'nonce-abc' 'unsafe-eval'; worker-src blob:";
  const headers = { "content-security-policy": `${scripts}; connect-src 'none'` };
  const body = pageWith("", '<script nonce="abc" src="/n-queens.js"></script>');
  const page = await harness.open(harness.server.add(body, { headers }));
  assert.equal(await check(page, "function solve(n) {\n  return n;\n}"), "wrong");
  assert.match(await check(page), /Allow that address in connect-src/);
});

test("a sandbox frame that no longer answers is replaced", async () => {
  const page = await harness.embed("");
  const source = "function solve(n) {\n  return n;\n}";
  assert.equal(await check(page, source), "wrong");
  await page.evaluate(() => {
    const frame = document.querySelector("iframe");
    frame.srcdoc = "";
    return new Promise((resolve) => frame.addEventListener("load", resolve));
  });
  assert.equal(await check(page, source), "wrong");
});
