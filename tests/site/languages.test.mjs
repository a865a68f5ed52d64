// In another language, no English is left: not in the page, nor in its labels, nor on its canvases.

import assert from "node:assert/strict";
import { test } from "node:test";
import { speaker } from "../../tools/bundle/locales.mjs";
import { catalogueOf, TRANSLATIONS } from "../support/catalogues.mjs";
import { button, stateOf, textOf, useBrowser } from "../support/harness.mjs";
import { SCENES, settle } from "../support/scenes.mjs";

const harness = useBrowser();

/** The names of variables, options, parents and languages, which no language translates. */
const NAMES = `row col rows cols rank file ranks files queens taken size AB
  python javascript java`;

/** A file of a chessboard and a prefix such as k are single letters, and so are not words. */
const wordsIn = (text) => text.toLowerCase().match(/[\p{Script=Latin}&&\p{Ll}]{2,}/gv) ?? [];

/** Runs before the page's own scripts. */
function recordCanvasText() {
  globalThis.painted = new Set();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      // The element may start before its catalogue has arrived.
      const speaker = document.querySelector("n-queens").shadowRoot.querySelector("[lang]");
      if (speaker.lang !== "en") globalThis.painted.add(text);
      fillText.call(this, text, ...place);
    };
  }
}

/** All that can be seen or heard, but for code, file names and what is marked as another language. */
function textsInPage(tag) {
  const LABELS = /^(aria-(label|valuetext|description)|title|placeholder|alt|label)$/;
  const CODE = "script, style, code, textarea, .cm-content, .listing.real, .export p:not(.problem)";
  const texts = [...globalThis.painted];
  function visit(node) {
    if (node instanceof Text) texts.push(node.data);
    if (!(node instanceof Element) || (node.lang && node.lang !== tag)) return;
    for (const { name, value } of node.attributes) if (LABELS.test(name)) texts.push(value);
    if (node.matches("input[type=text]")) texts.push(node.value);
    if (node.matches(CODE)) return;
    // The element's own text is only for a browser without scripts.
    const children = node.shadowRoot
      ? [...node.shadowRoot.childNodes, ...node.children]
      : node.childNodes;
    for (const child of children) visit(child);
  }
  visit(document.documentElement);
  return texts;
}

for (const tag of TRANSLATIONS) {
  test(`in ${tag}, every word of every mode, menu and dialog is from its catalogue`, async () => {
    const { say } = await speaker(tag);
    const catalogue = [...(await catalogueOf(tag)).values()];
    const known = new Set(wordsIn([NAMES, ...catalogue.map(({ text }) => text)].join(" ")));
    const hasComma = (0.5).toLocaleString(tag) === "0,5";
    const isEnglish = (text) =>
      wordsIn(text).some((word) => !known.has(word)) ||
      (hasComma && /\d\.\d\d?(?!\d)|\b0\.\d|\d,\d{3},\d/.test(text)) ||
      // The textbook writes a board as eight digits, which are no number.
      /\d{5}/.test(text.replace(/(?<=^#\d+: )[1-8]{8}/, ""));

    const page = await harness.open("about:blank");
    await page.addInitScript(recordCanvasText);
    const [found, painted] = [new Set(), new Set()];
    for (const [name, [query, ...steps]] of Object.entries(SCENES)) {
      await page.goto(`${harness.server.origin}/index.html?lang=${tag}&${query}`);
      for (const step of [() => {}, ...steps]) {
        await step(page, say);
        await settle(page, tag);
        const texts = await page.evaluate(textsInPage, tag);
        for (const text of texts.filter(isEnglish)) found.add(`${name}: ${text}`);
      }
      for (const text of await page.evaluate(() => [...globalThis.painted])) painted.add(text);
    }
    assert.deepEqual([...found], []);
    assert.ok(painted.has(say("chart-key")), "the canvases were read");
  });
}

test("the menu changes the language, and neither that nor a reload loses the moment", async () => {
  const page = await harness.site("size=10&at=12345");
  await page.getByRole("combobox", { name: "Language", exact: true }).selectOption("de");
  await settle(page, "de");
  assert.match(await textOf(page, "stats"), /12\.345 /);
  await page.waitForURL(/lang=de/);
  await page.reload();
  await settle(page, "de");
  assert.equal((await stateOf(page)).position, 12345);
  assert.equal(
    await page.getByRole("combobox", { name: "Sprache", exact: true }).inputValue(),
    "de",
  );
});

test("a German reader sees and types German numbers", async () => {
  const page = await harness.site("lang=de&algorithm=annealing&size=8&cooling=0.9995");
  await button(page, "Einstellungen").click();
  assert.equal(await page.getByLabel("Abkühlung", { exact: true }).inputValue(), "0,9995");
  await page.getByLabel("Seed", { exact: true }).fill("12.000");
  await page.keyboard.press("Enter");
  await page.locator("n-queens[seed='12000']").waitFor();
});

test("the tutorial is marked as English, and says so in the reader's language", async () => {
  const page = await harness.open("tutorial.html?lang=es");
  const note = page.locator("#only-english");
  await note.getByText("en inglés").waitFor();
  assert.ok(await page.locator("h1").evaluate((heading) => heading.matches(":lang(en)")));
  await page.getByRole("combobox", { name: "Idioma" }).selectOption("en");
  await note.waitFor({ state: "hidden" });
});

test("embed.html takes ?lang=, and speaks English if it has no such language", async () => {
  const page = await harness.open("embed.html?lang=zh-CN");
  await button(page, "播放").waitFor();
  assert.equal(await page.title(), "N 皇后演示图");
  await button(await harness.open("embed.html?lang=tlh"), "Play").waitFor();
  // Ours is in Simplified characters, and Taiwan writes Traditional ones.
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-TW"));
  await button(page, "Play").waitFor();
});
