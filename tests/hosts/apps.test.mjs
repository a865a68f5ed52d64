// The packed tarball in bundlers, with no configuration. Run by `cargo xtask hosts`.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { button, stateOf, useBrowser } from "../support/harness.mjs";
import { driveElement } from "./checks.mjs";
import { createProject } from "./project.mjs";
import { serveFolder } from "./static-server.mjs";

const browser = useBrowser();
let app;

before(async () => {
  app = await createProject("apps");
  await app.install((await app.pack()).tarball);
});

const tool = (...words) => app.run("npm", ["exec", "--no", "--", ...words]);

async function checkApp(address) {
  const page = await browser.open(address);
  await page.getByText("92 solutions").waitFor();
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

test("React sets its properties and hears its events", async (t) => {
  await tool("vite", "build", "react");
  const page = await browser.open(await serveFolder(t, app.path("react/dist")));
  await driveElement(page);
  await page.locator("output", { hasText: "Position 2" }).waitFor();

  await button(page, "Pin a queen").click();
  await page.locator("output", { hasText: "Position 0" }).waitFor();
  assert.deepEqual((await stateOf(page)).queens, [1, null, null, null]);
});
