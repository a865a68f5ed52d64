// Every export is decoded, and held to what the element itself shows.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { createSearch, parseBoard } from "../../dist/n-queens.mjs";
import { decodeGif, exported, renderSvg, textsOf } from "../support/files.mjs";
import {
  button,
  downloadFrom,
  onElement,
  stateOf,
  textOf,
  useBrowser,
} from "../support/harness.mjs";
import { isBlue, isDark, isGreen } from "../support/pixels.mjs";

const harness = useBrowser();
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const figure = (attributes, options) =>
  harness.embed(`<n-queens ${attributes}></n-queens>`, options);
const svgOf = async (page, options) => String((await exported(page, options)).bytes);
const wordsOf = (svg) => textsOf(svg).join(" ");
const refusal = (page, options) =>
  onElement(page, (element, options) => element.toBlob(options).catch(String), options);

/** The row of the queen in each column of a picture of a board, or null. */
function queensIn(picture, size, side) {
  const along = (index) => side * (0.05 + (0.945 * index) / size);
  const lines = [...Array(size).keys()];
  const isQueen = (colour) => isDark(colour) || isBlue(colour) || isGreen(colour);
  // A point in a queen's foot, which no line of attack crosses.
  const holds = (row, col) => isQueen(picture.at(along(col + 0.42), along(row + 0.75)));
  return lines.map((col) => lines.find((row) => holds(row, col)) ?? null);
}

/** The sentence under the board at each position. It moves the element. */
async function sentences(page, from, to) {
  const all = [];
  for (let position = from; position <= to; position++) {
    await onElement(page, (element, position) => element.seek(position), position);
    all.push(await textOf(page, "narration"));
  }
  return all;
}

test("the GIF of the first solution of 4×4 shows every position, and is light", async () => {
  const page = await figure('size="4" at="7" speed="2"');
  const { name, type, bytes } = await exported(page, { format: "gif", to: 31 });
  assert.deepEqual([name, type], ["4-queens-backtracking-0-to-31.gif", "image/gif"]);
  assert.ok(bytes.length < 500_000, `${bytes.length} bytes`);
  assert.equal((await stateOf(page)).position, 7);

  const { frames, loops } = decodeGif(bytes);
  const search = await createSearch({ size: 4 });
  assert.equal(loops, 0);
  assert.deepEqual(
    frames.map((frame) => frame.delay),
    [...Array(31).fill(500), 2000],
  );
  for (const [position, frame] of frames.entries()) {
    assert.deepEqual(queensIn(frame, 4, 480), search.seek(position).queens, `at ${position}`);
    assert.deepEqual(frame.at(1, 1), [0xfa, 0xf9, 0xf6]);
  }
  // Two frames have the same caption just where their positions have the same sentence.
  const captions = frames.map(({ pixels, width }) => pixels.subarray(4 * width * 482));
  const isAlike = (a, b) => a.every((value, index) => Math.abs(value - b[index]) < 60);
  assert.deepEqual(
    captions.map((caption) => captions.findIndex((other) => isAlike(caption, other))),
    (await sentences(page, 0, 31)).map((sentence, _, all) => all.indexOf(sentence)),
  );
});

test("no animation has more than five frames a second", async () => {
  const page = await figure('size="4" speed="max"');
  const { frames } = decodeGif((await exported(page, { format: "gif", to: 2 })).bytes);
  assert.deepEqual(
    frames.map((frame) => frame.delay),
    [200, 200, 1700],
  );
  assert.match(await svgOf(page, { format: "animated-svg", to: 2 }), /dur="2100ms"/);
});

test("an animated SVG plays each sentence in turn, and loops", async () => {
  const page = await figure('size="4"');
  const svg = await svgOf(page, { format: "animated-svg", from: 27, to: 31 });
  const expected = await sentences(page, 27, 31);
  const player = await harness.open(harness.server.add(svg, { path: "/animation.svg" }));
  const shownAt = (seconds) =>
    player.evaluate(async (seconds) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(seconds);
      await new Promise(requestAnimationFrame);
      const texts = [...document.querySelectorAll("text")].filter(
        (text) => getComputedStyle(text.parentNode).display !== "none",
      );
      // The first eight are the board's labels.
      return texts
        .slice(8)
        .map((text) => text.textContent)
        .join(" ");
    }, seconds);
  const loop = 5 * 0.25 + 1.5;
  for (const [index, sentence] of expected.entries()) {
    for (const lap of [0, loop]) assert.equal(await shownAt(lap + index * 0.25 + 0.1), sentence);
  }
  assert.equal(await shownAt(loop - 0.1), expected.at(-1));
  assert.deepEqual(queensIn(renderSvg(svg), 4, 480), [1, 3, 0, 2]);
});

test("a sheet numbers its steps, and prints on two pages of A4 or Letter", async () => {
  const page = await figure('size="4" theme="dark"');
  const svg = await svgOf(page, { format: "sheet", to: 31 });
  const words = wordsOf(svg);
  for (const [position, sentence] of (await sentences(page, 0, 31)).entries()) {
    assert.ok(words.includes(`Step ${position} ${sentence}`), sentence);
  }
  assert.deepEqual(renderSvg(svg).at(5, 1500), [255, 255, 255]);
  const paper = await harness.open(harness.server.add(svg, { path: "/sheet.svg" }));
  for (const format of ["A4", "Letter"]) {
    assert.match((await paper.pdf({ format })).toString("latin1"), /\/Count 2\b/, format);
  }
});

test("a worksheet gives only its first step", async () => {
  const page = await figure('size="4"');
  const svg = await svgOf(page, { format: "worksheet", from: 1, to: 4 });
  const [given] = await sentences(page, 1, 1);
  const words = textsOf(svg).filter((text) => text.length > 1);
  const title = "Backtracking on the 4 × 4 board";
  assert.equal(words.join(" "), `${title} Step 1 ${given} Step 2 Step 3 Step 4`);
  assert.equal(svg.match(/<path transform/g).length, 1);
});

test("the tree is labelled in the reader's notation", async () => {
  const page = await figure('size="4" labels="chess"');
  const { name, bytes } = await exported(page, { format: "tree", to: Infinity });
  assert.equal(name, "4-queens-backtracking-at-78-tree.svg");
  const search = await createSearch({ size: 4 });
  const ranks = [...search].filter(({ type }) => type === "place").map(({ row }) => `${4 - row}`);
  assert.deepEqual(textsOf(bytes), ["file a", "file b", "file c", "file d", ...ranks]);
  const { pixels } = renderSvg(bytes);
  assert.ok(pixels.some((_, at) => at % 4 === 0 && isGreen(pixels.subarray(at, at + 3))));
});

test("a crowded tree is made wide enough to label every placement", async () => {
  const { bytes } = await exported(await figure('size="7"'), { format: "tree", to: Infinity });
  const placed = [...(await createSearch({ size: 7 }))].filter(({ type }) => type === "place");
  assert.deepEqual(
    textsOf(bytes).slice(7),
    placed.map(({ row }) => String(row)),
  );
});

test("a moment is toSVG(), or has its caption and panels, and reads back", async () => {
  const page = await figure('size="4" at="31"');
  assert.equal(
    await svgOf(page, { format: "svg" }),
    await onElement(page, (element) => element.toSVG()),
  );
  const svg = await svgOf(page, { format: "svg", panels: ["code", "state", "tree"] });
  for (const words of [await textOf(page, "narration"), "place(col", "queens 1 3 0 2", "Search"]) {
    assert.ok(wordsOf(svg).includes(words), words);
  }
  assert.deepEqual(queensIn(renderSvg(svg), 4, 640), [1, 3, 0, 2]);
  assert.deepEqual(await parseBoard(svg), await parseBoard("FEN 2Q1/Q3/3Q/1Q2"));

  const sizeOf = ({ bytes }) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  assert.deepEqual(sizeOf(await exported(page)), [1280, 1280]);
  assert.deepEqual(sizeOf(await exported(page, { panels: "tree" })), [2560, 1504]);
});

test("a comparison exports like any run, to its end", async () => {
  const page = await figure('mode="compare" size="4" at="2"');
  const { end } = await stateOf(page);
  const { name, bytes } = await exported(page, { format: "gif" });
  assert.equal(name, `4-queens-backtracking-vs-forward-checking-0-to-${end}.gif`);
  assert.equal(decodeGif(bytes).frames.length, end + 1);
  assert.match(wordsOf(await svgOf(page, { format: "sheet", to: 1 })), /Forward checking: Place/);
  assert.equal((await stateOf(page)).position, 2);
});

test("colours are plain sRGB, however the page gives them", async () => {
  const colours = "--nq-background: oklch(1 0 0); --nq-queen: color-mix(in srgb, red 40%, blue)";
  const page = await figure(`size="4" at="2" style="${colours}"`);
  const shown = await onElement(page, (element) => element.toSVG());
  for (const svg of [shown, await svgOf(page, { format: "animated-svg", to: 2 })]) {
    assert.doesNotMatch(svg, /oklch|color\(/);
    assert.deepEqual(renderSvg(svg).at(1, 1), [255, 255, 255]);
    assert.match(svg, /rgb\(102, 0, 153\)/);
  }
});

test("the events are the whole run, and record the moment", async () => {
  const { name, bytes } = await exported(await figure('size="4" at="9"'), { format: "events" });
  const [header, ...events] = String(bytes).trim().split("\n").map(JSON.parse);
  assert.equal(name, "4-queens-backtracking-events.jsonl");
  assert.deepEqual(header, { v: 1, options: { size: "4" }, events: 78, whole: true, at: 9 });
  assert.deepEqual(events, [...(await createSearch({ size: 4 }))]);
});

test("wrong arguments and long ranges are refused", async () => {
  const page = await figure('size="32"');
  for (const [options, cause] of [
    [{ format: "jpeg" }, /format cannot be "jpeg".*gif/],
    [{ format: "gif", from: -1 }, /from cannot be "-1"/],
    [{ format: "gif", to: 1.5 }, /to cannot be "1.5"/],
    [{ format: "gif", from: 5, to: 4 }, /from cannot be "5"/],
    [{ panels: ["trees"] }, /panels cannot be "trees"/],
    [{ form: "gif" }, /no option "form"/],
    [{ format: "gif" }, /at most 1,000 positions/],
    [{ format: "sheet", from: 10, to: 170 }, /at most 160 positions/],
  ]) {
    assert.match(await refusal(page, options), new RegExp(`^RangeError: .*${cause.source}`));
  }
  assert.match(await refusal(await figure('mode="play"'), { format: "gif" }), /png.*svg/);
  assert.match(await refusal(await figure('size="99"'), {}), /size cannot be "99"/);
});

test("a long export tells its progress, and can be aborted", async () => {
  const outcome = await onElement(await figure('size="8"'), (element) => {
    const [controller, heard] = [new AbortController(), []];
    const onProgress = (done) => heard.push(done) && done >= 0.01 && controller.abort();
    return element
      .toBlob({ format: "gif", to: 999, signal: controller.signal, onProgress })
      .catch((error) => [error.name, heard.at(-1)]);
  });
  assert.deepEqual(outcome, ["AbortError", 0.01]);
});

test("the dialog previews, refuses, cancels and downloads, without moving the reader", async () => {
  const page = await figure('size="8" at="20"', { viewport: { width: 360, height: 640 } });
  const dialog = page.getByRole("dialog", { name: "Export" });
  const last = dialog.getByLabel("Last position");
  await button(page, "Export").dblclick();
  await dialog.getByLabel("Format").selectOption("gif");
  await dialog.getByText("8-queens-backtracking-0-to-20.gif").waitFor();
  const preview = () => dialog.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  for (const first = await preview(); (await preview()) === first; ) await page.waitForTimeout(50);
  assert.ok(await dialog.evaluate((box) => box.scrollWidth <= box.clientWidth));
  await page.addScriptTag({ path: AXE });
  const { violations } = await dialog.evaluate((box) => window.axe.run(box));
  assert.deepEqual(violations, []);

  await last.fill("5000");
  await dialog.getByText("at most 1,000 positions").waitFor();
  await dialog.getByLabel("First position").fill("30");
  await last.fill("20");
  await dialog
    .getByText('First position cannot be "30": use a whole number from 0 to 20.')
    .waitFor();
  await dialog.getByLabel("First position").fill("0");
  await last.fill("999");
  await button(dialog, "Download").click();
  await dialog.getByRole("progressbar").waitFor();
  await button(dialog, "Cancel").click();
  await dialog.getByRole("progressbar").waitFor({ state: "hidden" });
  await button(dialog, "Cancel").press("ArrowRight");

  await last.fill("3");
  await dialog.getByLabel("Steps a second").fill("1");
  const { frames } = decodeGif(await downloadFrom(page, "Download"));
  assert.deepEqual([frames.length, frames[0].delay], [4, 1000]);
  await dialog.waitFor({ state: "detached" });

  await page.keyboard.press("Enter");
  await dialog.waitFor();
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.ok(await button(page, "Export").evaluate((opener) => opener.matches(":focus")));
  assert.equal((await stateOf(page)).position, 20);
});

test("the dialog's copies and downloads read back as the board on show", async () => {
  const page = await figure('size="4" at="31"', {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const texts = [];
  for (const form of ["a list", "a grid", "FEN"]) {
    await button(page, "Export").click();
    await button(page, `Copy as ${form}`).click();
    await button(page, "Dismiss").click();
    texts.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  for (const name of ["Download", "Download the whole run's events"]) {
    await button(page, "Export").click();
    await page.getByLabel("Format").selectOption("svg");
    texts.push(String(await downloadFrom(page, name)));
  }
  assert.equal(new Set(texts).size, 5);
  const { squares } = await parseBoard("[1, 3, 0, 2]");
  for (const text of texts) assert.deepEqual((await parseBoard(text)).squares, squares, text);
});

test("Print gives the print window a sheet's pages, and nothing else", async () => {
  const page = await figure('size="4" at="31"');
  await button(page, "Export").click();
  await page.getByLabel("Format").selectOption("sheet");
  await button(page, "Print or PDF").click();
  const frame = page.locator("dialog iframe").contentFrame();
  await frame.locator("svg").nth(1).waitFor({ state: "attached" });
  const html = await frame.locator("html").evaluate((root) => root.outerHTML);
  assert.match(html, /<title>4-queens-backtracking-0-to-31-sheet<.*>Step 0<.*>Step 31</s);
  const paper = await harness.open(harness.server.add(html));
  for (const format of ["A4", "Letter"]) {
    assert.match((await paper.pdf({ format })).toString("latin1"), /\/Count 2\b/, format);
  }
});

test("a sandbox that allows downloads gets its file, and is told that it may not print", async () => {
  const sandbox = 'sandbox="allow-scripts allow-downloads" width="900" height="640"';
  const page = await harness.embed(`<iframe ${sandbox} src="/embed.html?size=4&at=3"></iframe>`);
  const frame = page.locator("iframe").contentFrame();
  await button(frame, "Export").click();
  await frame.getByLabel("Format").selectOption("sheet");
  await button(frame, "Print or PDF").click();
  await frame.getByText("download the sheet and print that").waitFor();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    frame.getByLabel("Last position").press("Enter"),
  ]);
  assert.equal(file.suggestedFilename(), "4-queens-backtracking-0-to-3-sheet.svg");
});
