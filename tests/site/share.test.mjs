// "Share or embed": the link and both snippets show what was on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { button, clickSquare, onElement, untilState, useBrowser } from "../support/harness.mjs";
import { pageWith, serve } from "../support/server.mjs";

const harness = useBrowser();
const AXE = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));

function field(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

function preview(page) {
  return page.getByRole("dialog").locator("n-queens");
}

async function openDialog(query, options) {
  const page = await harness.site(query, options);
  await button(page, "Share or embed").click();
  return page;
}

/** Opens a page that holds nothing but a snippet. */
function paste(snippet, options) {
  return harness.open(harness.server.add(pageWith(snippet, "")), options);
}

/** The element that each of the dialog's three texts leads to, by name. */
async function followAll(page) {
  const text = (name) => field(page, name).inputValue();
  return {
    link: (await harness.open(await text("Link"))).locator("main n-queens"),
    script: (await paste(await text("Script tag"))).locator("n-queens"),
    iframe: (await paste(await text("Iframe"))).frameLocator("iframe").locator("n-queens"),
  };
}

/** What a reader sees in an element, once it has arrived. */
function sightOf(element) {
  return element.evaluate(async (figure) => {
    await customElements.whenDefined("n-queens");
    const frame = () => new Promise(requestAnimationFrame);
    // The page's own script may not have set the options yet.
    while (document.readyState !== "complete") await frame();
    await figure.ready;
    const isWorking = () =>
      ({ counts: !figure.state.done, giant: !figure.state.verified })[figure.mode];
    do await frame();
    while (isWorking());
    const texts = (selector) =>
      [...figure.shadowRoot.querySelectorAll(selector)].map((node) => node.textContent);
    return {
      // The end of a run may or may not have been found yet.
      state: JSON.stringify(figure.state, (key, value) => (key === "end" ? undefined : value)),
      panels: texts(".panel .title b"),
      shown: [figure.mode, figure.controls, figure.labels, figure.playing],
    };
  });
}

const seek = (position) => (page) => onElement(page, (element, at) => element.seek(at), position);

/** Where the site is opened, and what is done there before sharing. */
const VISITS = [
  ["size=8&labels=chess", seek(982)],
  ["size=8&pins=4,1+3,3&panels=tree&controls=minimal&at=50", seek(0)],
  ["size=8&algorithm=min-conflicts&seed=2", seek(161)],
  ["mode=predict&size=6", seek(22)],
  ["mode=play&size=6&blocked=0,0", (page) => clickSquare(page, 6, 2, 3)],
  ["mode=compare&size=6&versus=ac3", seek(20)],
  ["mode=counts&size=7", () => {}],
  ["mode=giant&size=1000&at=6", () => {}],
];

for (const [query, act] of VISITS) {
  test(`all three, and the preview, show the moment: ${query}`, async () => {
    const page = await harness.site(query);
    await act(page);
    const onScreen = await sightOf(page.locator("main n-queens"));
    await button(page, "Share or embed").click();
    const copies = { preview: preview(page), ...(await followAll(page)) };
    for (const [name, copy] of Object.entries(copies)) {
      assert.deepEqual(await sightOf(copy), onScreen, name);
      assert.equal(await copy.getAttribute("v"), "1", name);
    }
  });
}

test("a search that is playing stops, and is shared standing still", async () => {
  const page = await harness.site("size=12&autoplay&speed=30");
  await untilState(page, (state) => state.position > 0);
  await button(page, "Share or embed").click();
  const onScreen = await sightOf(page.locator("main n-queens"));
  const link = await harness.open(await field(page, "Link").inputValue());
  assert.deepEqual(await sightOf(link.locator("main n-queens")), onScreen);
});

test("the chosen panels and controls go into all three, and leave the site alone", async () => {
  const page = await openDialog("size=4&at=31");
  const site = page.locator("main n-queens");
  const before = await sightOf(site);
  assert.deepEqual(before.panels, ["Code", "State", "Search tree", "Solutions"]);

  for (const name of ["Code", "State", "Solutions"]) {
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  }
  await page.getByRole("radio", { name: "Minimal" }).check();
  for (const copy of [preview(page), ...Object.values(await followAll(page))]) {
    const { state, panels, shown } = await sightOf(copy);
    assert.deepEqual([state, panels, shown[1]], [before.state, ["Search tree"], "minimal"]);
  }

  // With no `panels` at all, the site would show every one.
  await page.getByRole("checkbox", { name: "Tree" }).uncheck();
  assert.match(await field(page, "Link").inputValue(), /panels=none/);
  assert.deepEqual(await sightOf(site), before);
});

test("where scripts don't run, the script snippet is a link to the moment", async () => {
  const page = await openDialog("size=4&at=9");
  const snippet = await field(page, "Script tag").inputValue();
  const host = await paste(snippet, { javaScriptEnabled: false });
  const address = await host.getByRole("link").getAttribute("href");
  assert.equal(address, await field(page, "Link").inputValue());
});

test("markup in an option stays text", async () => {
  const pins = `"'></n-queens></textarea><img src=x onerror="throw 1"><script>throw 2</script>&amp;#`;
  const page = await openDialog(new URLSearchParams({ pins }));
  for (const copy of [preview(page), ...Object.values(await followAll(page))]) {
    await copy.getByRole("alert").waitFor();
    assert.equal(await copy.getAttribute("pins"), pins);
    assert.equal(await copy.page().locator("img[src=x]").count(), 0);
  }
});

test("it can be opened, changed, copied from and closed with the keyboard", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await harness.site("size=4&at=31", { permissions });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "Share or embed").press("Enter");
  await press("Tab", "Space", "Tab", "Tab", "Tab", "Tab", "ArrowRight");
  assert.match(
    await field(page, "Link").inputValue(),
    /panels=state\+tree\+solutions&controls=minimal/,
  );

  for (const name of ["Link", "Script tag", "Iframe"]) {
    await press("Tab", "Enter", "Tab");
    await page.getByText(`${name} copied.`).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, await field(page, name).inputValue());
  }

  await press("Escape");
  await page.locator("dialog n-queens").waitFor({ state: "detached" });
  assert.equal(
    await page.evaluate(() => document.activeElement.textContent.trim()),
    "Share or embed",
  );
});

test("on another origin, the iframe can copy and fill the screen", async (t) => {
  const course = await serve();
  t.after(course.close);
  const snippet = await field(await openDialog("size=4&at=31"), "Iframe").inputValue();
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await harness.open(course.add(pageWith(snippet, "")), { permissions });
  const frame = page.frameLocator("iframe");
  await button(frame, "Export").click();
  await button(frame, "Copy as a list").click();
  await frame.getByText("Copied.").first().waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "[1, 3, 0, 2]");
  await page.keyboard.press("Escape");
  await button(frame, "Fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement);
});

test("with no clipboard, Copy selects the text and says so", async () => {
  const page = await openDialog("size=4");
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Copy link").click();
  await page.getByText("It is selected").waitFor();
  const selected = await page.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.equal(selected, await field(page, "Link").inputValue());
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`${colorScheme}, at ${width} px: the dialog fits, and axe is content`, async () => {
    const page = await openDialog("size=6&at=440", {
      colorScheme,
      viewport: { width, height: 700 },
    });
    await sightOf(preview(page));
    const overflows = await page.$$eval("html, dialog", (boxes) =>
      boxes.map((box) => box.scrollWidth - box.clientWidth),
    );
    assert.deepEqual(overflows, [0, 0]);
    await page.addScriptTag({ path: AXE });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
      [],
    );
  });
}
