// However and wherever a page loads the script, the element starts, or says why it cannot.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { driveElement, untilPainted } from "../hosts/checks.mjs";
import { allReady, openProbed, passFrames } from "../hosts/probes.mjs";
import { createProject } from "../hosts/project.mjs";
import { button, onElement, stateOf, useBrowser } from "../support/harness.mjs";
import { DIST, pageWith, serve } from "../support/server.mjs";

const browser = useBrowser();
const SCRIPT = '<script src="/n-queens.js"></script>';
const FIGURE = '<n-queens size="4"></n-queens>';

const open = (body, head, served) => browser.open(browser.server.add(pageWith(body, head), served));
const withPolicy = (policy) => ({ headers: { "content-security-policy": policy } });
const countInWorkers = async () => (await NQueens.count(9, { workers: 2 })).solutions;

const ARRANGEMENTS = {
  "before it": [FIGURE, SCRIPT],
  "after it": [FIGURE + SCRIPT, ""],
  deferred: [FIGURE, '<script defer src="/n-queens.js"></script>'],
  "loaded twice, and as a module too": [
    FIGURE + SCRIPT,
    `${SCRIPT}<script type="module" src="/n-queens.mjs"></script>`,
  ],
};
for (const [name, [body, head]] of Object.entries(ARRANGEMENTS)) {
  test(`starts with the script ${name}`, async () => {
    await driveElement(await open(body, head));
  });
}

test("keeps properties that were set before the upgrade", async () => {
  const setUp = 'Object.assign(document.querySelector("n-queens"), { size: 6, at: 3 })';
  const page = await open(`<n-queens></n-queens><script>${setUp}</script>${SCRIPT}`, "");
  await allReady(page);
  const { queens, position } = await stateOf(page);
  assert.deepEqual([queens.length, position], [6, 3]);

  await onElement(page, (element) => Object.assign(element, { size: 7 }).ready);
  assert.equal((await stateOf(page)).queens.length, 7);
});

test("starts in a page that is swapped in without a reload", async () => {
  const page = await browser.embed(`<main>${FIGURE}</main>`);
  const next = pageWith('<main><n-queens size="6"></n-queens></main>');
  await page.evaluate((html) => {
    const fetched = new DOMParser().parseFromString(html, "text/html");
    document.querySelector("main").replaceWith(fetched.querySelector("main"));
  }, next);
  await driveElement(page);
  assert.equal((await stateOf(page)).queens.length, 6);
});

test("leaves a module loader alone, and adds one global", async () => {
  const loader = `<script>
    var define = Object.assign(() => { throw new Error("define was called") }, { amd: {} });
    var module = { exports: {} }, exports = module.exports, added;
    const known = Object.keys(window);
  </script>`;
  const audit =
    "<script>added = Object.keys(window).filter((key) => !known.includes(key))</script>";
  const page = await open(FIGURE, loader + SCRIPT + audit);
  await driveElement(page);
  assert.deepEqual(await page.evaluate(() => [added, module.exports]), [["NQueens"], {}]);
});

test("runs from a file, with several side by side", async () => {
  const project = await createProject();
  await project.addScript();
  const row = `<div style="display: flex">${FIGURE.repeat(3)}</div>`;
  await project.write("page.html", pageWith(row, '<script src="n-queens.js"></script>'));
  const page = await browser.open(pathToFileURL(project.path("page.html")).href);

  await driveElement(page);
  for (const figure of await page.locator("n-queens").all()) await untilPainted(figure);
  const positions = await page.$$eval("n-queens", (all) => all.map(({ state }) => state.position));
  assert.deepEqual(positions, [2, 0, 0]);
  assert.equal(await page.evaluate(countInWorkers), 352);
});

test("runs from a nested folder, and fetches nothing but itself", async () => {
  const page = await browser.open("favicon.svg");
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const body = '<n-queens at="30" panels="code state tree solutions"></n-queens>';
  const html = pageWith(body, '<script src="n-queens.js"></script>');
  await page.goto(browser.server.add(html, { path: "/a/b/page.html" }));
  await driveElement(page);
  await page.evaluate(countInWorkers);

  // With no .wasm among them, the type that a server gives such files cannot matter.
  const files = fetched.filter((address) => !/^blob:|favicon/.test(address));
  assert.deepEqual(
    files.map((address) => new URL(address).pathname),
    ["/a/b/page.html", "/a/b/n-queens.js"],
  );
});

test("runs from a second origin, workers included", async (t) => {
  const elsewhere = await serve();
  t.after(elsewhere.close);
  const page = await open(FIGURE, `<script src="${elsewhere.origin}/n-queens.js"></script>`);
  await driveElement(page);
  const [solutions] = await Promise.all([
    page.evaluate(countInWorkers),
    page.waitForEvent("worker"),
  ]);
  assert.equal(solutions, 352);
});

test("runs in a sandboxed iframe, where storage and history throw", async () => {
  for (const file of ["embed.html", "index.html?size=5"]) {
    const style = "width: 900px; height: 700px";
    const page = await open(`<iframe sandbox="allow-scripts" style="${style}" src="/${file}">`, "");
    const [, frame] = page.frames();
    await assert.rejects(frame.evaluate(() => localStorage.length));
    await driveElement(frame);
    assert.equal(await frame.evaluate(countInWorkers), 352);
  }
});

test("is styled under a strict policy, and counts without the workers it refuses", async () => {
  const policy = withPolicy("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
  const figures = '<n-queens panels="code state"></n-queens><n-queens mode="giant" size="2000">';
  const page = await open(`${figures}</n-queens>`, SCRIPT, policy);
  const refused = [];
  page.on("console", (message) => refused.push(message.text()));
  await driveElement(page);
  const step = button(page, "Step").first();
  assert.notEqual(await step.evaluate((node) => getComputedStyle(node).borderRadius), "0px");

  await allReady(page);
  assert.equal(await page.locator("[mode=giant]").evaluate(({ state }) => state.verified), true);
  assert.equal(await page.evaluate(countInWorkers), 352);
  assert.deepEqual(page.workers(), []);
  assert.deepEqual(
    refused.filter((text) => /style-src|inline style/.test(text)),
    [],
  );
});

test("uses workers and saves a PNG under the policy that allows them", async () => {
  const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  const page = await open(FIGURE, SCRIPT, withPolicy(`${policy}; worker-src blob:; img-src data:`));
  await Promise.all([page.waitForEvent("worker"), page.evaluate(countInWorkers)]);
  await button(page, "Export").click();
  await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
});

test("names the fix when a policy forbids WebAssembly", async () => {
  const policy = withPolicy("default-src 'none'; script-src 'self'");
  const page = await open("<n-queens>A board of four.</n-queens>\n", SCRIPT, policy);
  await page.getByRole("alert").getByText("Add 'wasm-unsafe-eval'").waitFor();
  assert.match(await page.locator("n-queens").innerText(), /A board of four/);
  await assert.rejects(allReady(page), /wasm-unsafe-eval/);
});

for (const [missing, removal, reason] of [
  ["WebAssembly", "delete window.WebAssembly", /WebAssembly is switched off/],
  ["container queries", "CSS.supports = () => false", /browser is too old/],
  ["DecompressionStream", "delete window.DecompressionStream", /browser is too old/],
]) {
  test(`tells the reader and the page why it cannot start without ${missing}`, async () => {
    const setUp = `<script>
      ${removal};
      var heard = [];
      addEventListener("nq-error", (event) => heard.push(event.detail.message));
    </script>`;
    const page = await open(FIGURE, setUp + SCRIPT);
    const shown = await page.getByRole("alert").textContent();
    assert.match(shown, reason);
    assert.deepEqual(await page.evaluate(() => heard), [shown]);
    await assert.rejects(
      onElement(page, (element) => element.seek(3)),
      reason,
    );
  });
}

test("shows its fallback with scripts off, and hides it otherwise", async () => {
  const address = browser.server.add(pageWith("<p><n-queens>A board of four.</n-queens></p>"));
  for (const javaScriptEnabled of [false, true]) {
    const page = await browser.open(address, { javaScriptEnabled });
    const text = await page.locator("p").first().innerText();
    assert.equal(text.includes("A board of four."), !javaScriptEnabled);
  }
});

test("starts only when it nears the screen, or a script asks for ready", async () => {
  const gap = '<div style="height: 3000px"></div>';
  const page = await openProbed(browser, [FIGURE, FIGURE, FIGURE].join(gap));
  const [first, second, third] = await page.locator("n-queens").all();
  const started = () => page.$$eval("n-queens", (all) => all.map(({ state }) => state !== null));
  await untilPainted(first);
  await passFrames(page);
  assert.deepEqual(await started(), [true, false, false]);

  await third.evaluate((element) => element.ready);
  assert.deepEqual(await started(), [true, false, true]);

  await second.evaluate(({ offsetTop }) => scrollTo(0, offsetTop - innerHeight - 100));
  await untilPainted(second);
});

test("twenty on a page share one wasm instance, even with the script twice", async () => {
  const page = await openProbed(browser, FIGURE.repeat(20) + SCRIPT);
  await allReady(page);
  await page.evaluate(() => NQueens.createSearch().then(() => {}));
  assert.equal(await page.evaluate(() => probe.memories.length), 1);
});

test("can be pasted inline, in a page of any charset", async () => {
  const script = await readFile(join(DIST, "n-queens.js"), "utf8");
  const headers = { "content-type": "text/html; charset=windows-1252" };
  const page = await open(FIGURE, `<script>${script}</script>`, { headers });
  await driveElement(page);
  assert.doesNotMatch(await page.locator("[part=narration]").textContent(), /[Ââ]/);
});
