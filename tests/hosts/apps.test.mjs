// The packed tarball in bundlers, with no configuration. Run by `cargo xtask hosts`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, stateOf, useBrowser } from "../support/harness.mjs";
import { serveFolder } from "../support/server.mjs";
import { driveElement } from "./checks.mjs";
import { CHECKOUT, createProject } from "./project.mjs";

const browser = useBrowser();
let app;

before(async () => {
  app = await createProject("apps");
  await app.install((await app.pack()).tarball);
});

const tool = (...words) => app.run("npm", ["exec", "--no", "--", ...words]);

async function checkApp(address) {
  const page = await browser.open(address);
  await page.getByText("92 solutions, and 2 is wrong").waitFor();
  await driveElement(page);
}

test("Vite's dev server runs it", async (t) => {
  const vite = await import(pathToFileURL(createRequire(app.path("package.json")).resolve("vite")));
  const server = await vite.createServer({ root: app.path(), server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  await checkApp(server.resolvedUrls.local[0]);
});

test("Vite builds it", async (t) => {
  await tool("vite", "build");
  await checkApp(await serveFolder(t, app.path("dist")));
});

test("webpack builds it", async (t) => {
  await tool("webpack", "--mode", "production", "--output-path", "webpack");
  await checkApp(`${await serveFolder(t, app.path())}webpack.html`);
});

test("RequireJS loads beside it", async (t) => {
  await checkApp(`${await serveFolder(t, app.path())}requirejs.html`);
});

async function checkReactApp(page) {
  await driveElement(page);
  await page.locator("output", { hasText: "Position 2" }).waitFor();
  assert.equal((await stateOf(page)).queens[0], 2);

  await button(page, "Move the pin").click();
  await page.locator("output", { hasText: "Position 0" }).waitFor();
  assert.deepEqual((await stateOf(page)).queens, [1, null, null, null]);
}

test("the React recipe is the one tried here, and its types hold", async () => {
  const docs = await readFile(join(CHECKOUT, "docs/embedding.md"), "utf8");
  assert.ok(docs.includes(await readFile(app.path("react/Figure.tsx"), "utf8")));
  const tsc = join(CHECKOUT, "node_modules/typescript/bin/tsc");
  await app.run(process.execPath, [tsc, "--project", "react"]);
});

test("React sets its properties and hears its events", async (t) => {
  await tool("vite", "build", "react");
  const page = await browser.open(await serveFolder(t, app.path("react/dist")));
  await checkReactApp(page);

  const client = page.locator("#client n-queens");
  await client.scrollIntoViewIfNeeded();
  await page.locator("#client [pins='1,0']:not([data-changes='0'])").waitFor();
});

test("React takes over from server rendering, without a complaint", async (t) => {
  await tool("vite", "build", "react", "--ssr", "server.tsx", "--outDir", "server");
  const html = await app.run(process.execPath, ["react/server/server.js"]);
  // Only React's development build reports a mismatch.
  await app.run("npm", ["exec", "--no", "--", "vite", "build", "react"], {
    NODE_ENV: "development",
  });
  const shell = await readFile(app.path("react/dist/index.html"), "utf8");
  await app.write("react/dist/rendered.html", shell.replace('id="app">', `id="app">${html}`));

  const site = await serveFolder(t, app.path("react/dist"));
  const page = await browser.open(site);
  const complaints = [];
  page.on(
    "console",
    (message) => /hydrat/i.test(message.text()) && complaints.push(message.text()),
  );
  await page.goto(`${site}rendered.html`);
  await checkReactApp(page);
  assert.deepEqual(complaints, []);
});
