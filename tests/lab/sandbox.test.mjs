// Nothing that a program does reaches the page, the network or the next program.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { test } from "node:test";
import { useBrowser } from "../support/harness.mjs";
import { check, program } from "../support/lab.mjs";

const { embed } = useBrowser();
const SOLVERS = { javascript: "three-sets.js.txt", python: "only-sets.py.txt" };

/** A server of the test's own, which would let anybody read it, and notes each connection. */
async function witness(context) {
  const visits = [];
  const server = createServer((request, response) => {
    visits.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  server.on("upgrade", (request, socket) => visits.push(request.url) && socket.destroy());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, visits };
}

/** Prints what a program can see, and tries each way of making a request. */
const snooper = (url) => `
  const seen = [self.origin, typeof parent, typeof localStorage, typeof Worker];
  const attempts = [
    () => indexedDB.open("secrets"),
    () => { const request = new XMLHttpRequest(); request.open("GET", "${url}/xhr", false); request.send(); },
    () => importScripts("${url}/script"),
    () => self.postMessage("hello"),
  ];
  for (const attempt of attempts) {
    try { attempt(); seen.push("allowed"); } catch { seen.push("refused"); }
  }
  const { fetch } = Object.getPrototypeOf(Object.getPrototypeOf(self));
  fetch.call(self, "${url}/fetch").catch(() => {});
  import("${url}/module").catch(() => {});
  try { new WebSocket("${url.replace("http", "ws")}/socket"); } catch {}
  seen.join(" ")`;

test("a program reaches neither the page nor a server", async (context) => {
  const { url, visits } = await witness(context);
  const page = await embed("");
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    new BroadcastChannel("page").onmessage = ({ data }) => heard.push(data);
  });
  const code = JSON.stringify(`new BroadcastChannel("page").postMessage("hello");${snooper(url)}`);
  const sources = {
    javascript: `console.log((0, eval)(${code}))`,
    python: `import js\nprint(js.eval(${code}))`,
  };
  for (const [language, source] of Object.entries(sources)) {
    const { output } = await check(page, source, { language });
    assert.equal(output, "null undefined undefined undefined refused refused refused refused\n");
  }
  // The page itself gets through, so the witness would have seen the others.
  await page.evaluate((url) => fetch(`${url}/page`).then(() => {}), url);
  assert.deepEqual(visits, ["/page"]);
  assert.deepEqual(await page.evaluate(() => heard), ["ready"]);
});

test("Stop ends a program that cannot be interrupted, and the next run is clean", async () => {
  const page = await embed("");
  const stuck = {
    javascript: '(0, eval)("for (;;);")',
    python: "import itertools\nsum(itertools.repeat(0))",
  };
  for (const [language, source] of Object.entries(stuck)) {
    assert.equal((await check(page, program(SOLVERS[language]))).verdict, "correct");
    const outcome = await page.evaluate(
      ([source, language]) => {
        const stop = new AbortController();
        const onProgress = ({ stage }) =>
          stage === "checking" && setTimeout(() => stop.abort(), 1500);
        const { examine } = globalThis[Symbol.for("n-queens.lab")];
        return examine(source, { language, signal: stop.signal, onProgress }).catch((e) => e.name);
      },
      [source, language],
    );
    assert.equal(outcome, "AbortError");
    assert.equal((await check(page, program(SOLVERS[language]))).verdict, "correct");
  }
  const early = () => NQueens.checkProgram("", { signal: AbortSignal.abort("no") }).catch((e) => e);
  assert.equal(await page.evaluate(early), "no");
});

test("nothing that a program changes is there for the next", async () => {
  const page = await embed("");
  const pairs = {
    javascript: [
      "Math.abs = () => 0; Array.prototype.left = 1",
      "console.log(Math.abs(-7), [].left)",
    ],
    python: [
      "import builtins, math\nbuiltins.abs = math.pi = 0\nopen('/tmp/left', 'w').close()",
      "import os\nprint(abs(-7), os.path.exists('/tmp/left') or 'undefined')",
    ],
  };
  for (const [language, [vandal, visitor]] of Object.entries(pairs)) {
    await check(page, vandal, { language });
    assert.equal((await check(page, visitor, { language })).output, "7 undefined\n");
  }
});

test("a runner that has been made to talk nonsense gives a report all the same", async () => {
  const page = await embed("");
  const trace = { entries: [4, 0, 0, 1, 9, 9, 0, -1, 0], values: [], labels: [], variables: [] };
  const replies = [
    "",
    "[",
    "null",
    { ending: { kind: "finished", line: -1 } },
    { trace, work: 1e30 },
  ];
  for (const reply of replies) {
    const text = JSON.stringify(typeof reply === "string" ? reply : JSON.stringify(reply));
    // Its first reply is still sound, and right.
    const source = `const n = 8; console.log(2); JSON = { parse: JSON.parse, stringify: () => ${text} };`;
    const { verdict, finding } = await check(page, source);
    assert.deepEqual([verdict, finding.kind], ["unclear", null]);
  }
});
