// A browser and a server for a test file, and a fresh page for each test.

import assert from "node:assert/strict";
import { buffer } from "node:stream/consumers";
import { after, afterEach, before } from "node:test";
import { launch } from "./browser.mjs";
import { pageWith, serve } from "./server.mjs";

/** Call once, at the top of a test file. An uncaught error in any page fails its test. */
export function useBrowser() {
  const contexts = [];
  const errors = [];
  const harness = {
    /** Opens an address, or a file of dist/. `options` are Playwright's, for the context. */
    async open(address, options = {}) {
      const viewport = { width: 1280, height: 760 };
      const context = await harness.browser.newContext({ viewport, ...options });
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await page.goto(new URL(address, `${harness.server.origin}/`).href);
      return page;
    },
    /** Opens the site with this query, and waits until its element has settled. */
    async site(query = "", options = {}) {
      return settled(await harness.open(`index.html?${query}`, options));
    },
    /** Opens a page with this body and the script, and waits until its first element has settled. */
    async embed(body, options = {}) {
      return settled(await harness.open(harness.server.add(pageWith(body)), options));
    },
  };
  before(async () => {
    [harness.browser, harness.server] = await Promise.all([launch(), serve()]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await harness.browser.close();
    harness.server.close();
  });
  return harness;
}

async function settled(page) {
  await onElement(page, (element) => element?.ready.catch(() => {}));
  return page;
}

/** Runs a function in the page, with the first `<n-queens>` and `argument`. */
export async function onElement(page, action, argument) {
  const element = await page.evaluateHandle(() => document.querySelector("n-queens"));
  return element.evaluate(action, argument);
}

export function stateOf(page) {
  return onElement(page, (element) => element.state);
}

/** Waits until `test` holds of the first element's state. */
export function untilState(page, test) {
  return page.waitForFunction(`(${test})(document.querySelector("n-queens").state ?? {})`);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Presses a button, and gives the bytes of the file that it downloads. */
export async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return buffer(await download.createReadStream());
}

export function textOf(page, part) {
  return page.locator(`[part=${part}]`).first().textContent();
}

/** The middle of a square, as shown, in the page's coordinates. It allows for the labels. */
export async function squareCentre(page, size, row, col) {
  const board = page.locator("[part=board]").first();
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  const along = (index) => box.width * (0.05 + (0.945 * (index + 0.5)) / size);
  return { x: box.x + along(col), y: box.y + along(row) };
}

export async function clickSquare(page, size, row, col) {
  const { x, y } = await squareCentre(page, size, row, col);
  await page.mouse.click(x, y);
}
