// "My programs": what a learner types or opens outlives the tab, and only they can drop it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { button, onElement, useBrowser } from "../support/harness.mjs";

const harness = useBrowser();
/** As a release stored them, the latest first. If their test fails, mend the code. */
const STORED = JSON.parse(await readFile(new URL("../fixtures/programs.json", import.meta.url)));

const program = (name) => `def ${name}(n):\n    return [${`"${name}", `.repeat(6)}]\n`;
const editor = (page) => page.locator(".cm-content");
const sourceOf = (page) => onElement(page, (element) => element.source);

async function paste(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(`${harness.server.origin}/index.html?mode=program`);
  await editor(tab).waitFor();
  return tab;
}

/** Opens the list, and gives the first line of each program. */
async function listed(page) {
  await button(page, "My programs").click();
  return page.locator(".saved li code").allTextContents();
}

test("programs outlive an example, a paste over them and the tab, and can be deleted", async () => {
  const first = await harness.site("mode=program");
  await paste(first, program("one"));
  await first.getByLabel("Examples").selectOption("sets");
  await editor(first).press("Space");
  await paste(first, program("two"));
  await paste(first, program("three"));
  await first.keyboard.type("# and more");
  await first.close();

  const page = await newTab(first);
  assert.equal(await sourceOf(page), `${program("three")}# and more`);
  const names = await listed(page);
  assert.deepEqual(names.toSpliced(2, 1), ["def three(n):", "def two(n):", "def one(n):"]);
  const row = (name) => page.getByRole("group", { name });
  await button(row("def two"), "Delete").dblclick();
  await button(row("def three"), "Delete").click();
  await button(row("def three"), "Restore").press("Enter");
  await page.getByRole("button", { name: /^def one/ }).click();
  assert.equal(await sourceOf(page), program("one"));
  assert.deepEqual(await listed(page), ["def one(n):", "def three(n):", names[2]]);
});

test("two tabs that edit one program each keep their own", async () => {
  const one = await harness.site("mode=program");
  await paste(one, program("shared"));
  const other = await newTab(one);
  for (const [page, mark] of [
    [one, "a"],
    [other, "b"],
    [one, "c"],
  ]) {
    await editor(page).press("ControlOrMeta+Home");
    await page.keyboard.type(mark);
  }
  assert.deepEqual(await listed(other), ["cadef shared(n):", "bdef shared(n):"]);
});

test("what a release stored opens whole, and what cannot be read is left alone", async () => {
  const page = await harness.open("favicon.svg");
  const unreadable = ["{", "null", '{"v":2,"source":"later","time":9e12}'].map((stored, index) => ({
    key: `n-queens-site:program:${index}`,
    stored,
  }));
  await page.evaluate(
    (entries) => entries.map(({ key, stored }) => localStorage.setItem(key, stored)),
    [...STORED, ...unreadable],
  );
  const tab = await newTab(page);
  assert.equal(await sourceOf(tab), STORED[0].source);
  assert.equal((await listed(tab)).length, STORED.length);
  for (const [index, { source, file }] of STORED.entries()) {
    const [download] = await Promise.all([
      tab.waitForEvent("download"),
      button(tab, "Download").nth(index).click(),
    ]);
    assert.equal(download.suggestedFilename(), file);
    assert.equal(await text(await download.createReadStream()), source);
  }
  await tab.keyboard.press("Escape");
  await editor(tab).press("Space");
  assert.equal(await tab.evaluate(() => localStorage.length), STORED.length + unreadable.length);
});

const TROUBLES = {
  refused: () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("Refused", "SecurityError");
        },
      });
    }
  },
  full: () => {
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        localStorage.setItem(`filler ${length}`, "x".repeat(length));
      } catch {}
    }
  },
};

for (const [name, trouble] of Object.entries(TROUBLES)) {
  test(`where storage is ${name}, programs stay in memory, and the learner is told`, async () => {
    const blank = await harness.open("about:blank");
    await blank.context().addInitScript(trouble);
    const page = await newTab(blank);
    await paste(page, program("one"));
    await page.getByRole("status").getByText("full or turned off").waitFor();
    await paste(page, program("two"));
    assert.deepEqual(await listed(page), ["def two(n):", "def one(n):"]);
  });
}

test("the tutorial keeps its queens and its program through another theme and language", async () => {
  const page = await harness.open("tutorial.html#puzzle");
  await page.locator("#puzzle [part=board]").press("Enter");
  await page.locator("#mend").scrollIntoViewIfNeeded();
  await paste(page, program("mine"));
  const pins = await page.locator("#puzzle n-queens").getAttribute("pins");
  assert.ok(pins);

  await page.goto(`${harness.server.origin}/tutorial.html?theme=dark&lang=de#puzzle`);
  await page.locator(`#puzzle n-queens[pins="${pins}"]`).waitFor();
  await page.locator("#mend").scrollIntoViewIfNeeded();
  await editor(page).getByText("def").waitFor();
  assert.equal(await page.locator("#mend n-queens").getAttribute("source"), program("mine"));
});
