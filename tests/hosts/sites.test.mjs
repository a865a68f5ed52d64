// The recipes of docs/embedding.md for books, documentation and slides. Run by `cargo xtask hosts`.

import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { onElement, stateOf, useBrowser } from "../support/harness.mjs";
import { serveFolder } from "../support/server.mjs";
import { driveElement, untilPainted } from "./checks.mjs";
import { createProject } from "./project.mjs";

const { MDBOOK, PYTHON } = process.env;
const browser = useBrowser();

/** `key` turns the host's page, but only once the focus has left the element. */
async function checkPageTurning(page, key) {
  const before = (await stateOf(page)).position;
  await page.keyboard.press(key);
  await driveElement(page);
  assert.ok((await stateOf(page)).position > before);
  assert.doesNotMatch(page.url(), /afterword/);

  await page.getByText("Text after the figure.").click();
  await page.keyboard.press(key);
  await page.waitForURL(/afterword/);
}

/** Adds post.md, which has three figures and prose links, and the lab that one of them needs. */
async function addPost(project, folder) {
  await cp(new URL("post.md", import.meta.url), project.path(folder, "post.md"));
  const lab = new URL("../../dist/n-queens-lab.js", import.meta.url);
  await cp(lab, project.path(folder, "n-queens-lab.js"));
}

async function checkPost(page) {
  const follow = async (name, id) => {
    await page.getByRole("link", { name, exact: true }).click();
    await untilPainted(page.locator(id));
    return page.locator(id).evaluate((figure) => figure.ready.then(() => figure.state));
  };
  assert.equal((await follow("a dead end", "#small")).position, 9);
  const pinned = await follow("a queen to start from", "#large");
  assert.deepEqual([pinned.queens[1], pinned.event.index], [4, 2]);
  assert.deepEqual((await follow("the first solution", "#large")).queens, [0, 4, 7, 5, 2, 6, 1, 3]);
  assert.deepEqual((await follow("a solution", "#small")).queens, [1, 3, 0, 2]);
  assert.equal((await follow("on a larger board", "#mend")).queens.length, 6);
  await page.locator(".cm-line").first().waitFor();
  assert.deepEqual((await page.locator(".cm-line").allTextContents()).slice(1, 4), [
    "  const found = [];",
    "",
    "  return n < 0 && found;",
  ]);
  assert.doesNotMatch(page.url(), /#/);
}

test("mdBook shows the element, served and from disk, and shares the arrow keys", async (t) => {
  const book = await createProject("mdbook");
  await book.addScript();
  await addPost(book, "src");
  await book.run(MDBOOK, ["build"]);

  const served = `${await serveFolder(t, book.path("book"))}figure.html`;
  for (const address of [served, pathToFileURL(book.path("book/figure.html")).href]) {
    const page = await browser.open(address);
    await driveElement(page);
    await checkPageTurning(page, "ArrowRight");
    await page.goto(new URL("post.html", address).href);
    await checkPost(page);
  }
});

test("MkDocs Material starts the element after each instant navigation", async (t) => {
  const course = await createProject("mkdocs");
  await course.addScript("docs");
  await addPost(course, "docs");
  const site = await serveFolder(t, course.path("site"));
  await course.run(PYTHON, ["-m", "mkdocs", "build"], { SITE_URL: site });

  const page = await browser.open(site);
  // Links are instant only once the sitemap has arrived.
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => Object.assign(window, { isFirstLoad: true }));
  await page.getByRole("link", { name: "the figure" }).click();
  await driveElement(page);
  await checkPageTurning(page, "n");
  await page.locator("n-queens").waitFor({ state: "detached" });
  await page.goBack();
  await driveElement(page);
  await page.getByRole("link", { name: "A post" }).first().click();
  await checkPost(page);
  assert.equal(await page.evaluate(() => window.isFirstLoad), true);
});

test("Sphinx shows the element, and shares the arrow keys", async (t) => {
  const notes = await createProject("sphinx");
  await notes.addScript("_static");
  await notes.run(PYTHON, ["-m", "sphinx", "--fail-on-warning", ".", "_build"]);

  const page = await browser.open(await serveFolder(t, notes.path("_build")));
  await driveElement(page);
  await checkPageTurning(page, "ArrowRight");
});

test("Docusaurus shows the element on each page, in the theme of its switch", async (t) => {
  const docs = await createProject("docusaurus");
  await docs.addScript("static");
  await docs.install();
  await docs.run("npm", ["exec", "--no", "--", "docusaurus", "build"], { NO_UPDATE_NOTIFIER: "1" });

  const page = await browser.open(await serveFolder(t, docs.path("build")));
  await page.locator("[data-has-hydrated=true]").waitFor();
  await page.getByRole("link", { name: "the figure" }).click();
  await driveElement(page);
  await page.reload();
  await page.locator("[data-has-hydrated=true]").waitFor();
  await driveElement(page);

  await page.getByRole("button", { name: /dark and light mode/ }).click();
  const widget = await page.locator("n-queens .widget").elementHandle();
  await page.waitForFunction((widget) => getComputedStyle(widget).colorScheme === "dark", widget);
});

test("reveal.js keeps its slide while the element has the keys, and scales it", async (t) => {
  const talk = await createProject("reveal");
  await talk.addScript();
  await talk.install();
  const page = await browser.open(await serveFolder(t, talk.path()));
  const slide = () => page.evaluate(() => Reveal.getIndices().h);

  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  await driveElement(page);
  await page.keyboard.press("Home");
  assert.equal(await slide(), 1);

  await page.setViewportSize({ width: 2200, height: 1400 });
  await page.waitForFunction(() => {
    const canvas = document.querySelector("n-queens").shadowRoot.querySelector("canvas");
    return Reveal.getScale() > 1.5 && canvas.width > canvas.getBoundingClientRect().width - 3;
  });

  await page.getByRole("heading", { name: "Figure" }).click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await slide(), 2);
  assert.equal(await onElement(page, ({ state }) => state.position), 0);

  const puzzle = page.locator("[mode=play]");
  await untilPainted(puzzle);
  const board = await puzzle.locator("[part=board]").boundingBox();
  await page.mouse.click(board.x + board.width * 0.94, board.y + board.height * 0.94);
  assert.deepEqual(await puzzle.evaluate(({ state }) => state.squares), [{ row: 7, col: 7 }]);
});
