// The element in unusual places: another document, a scrolling box, a dark page, the full screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driveElement, untilPainted } from "../hosts/checks.mjs";
import { allReady, openProbed, passFrames } from "../hosts/probes.mjs";
import { button, onElement, stateOf, untilState, useBrowser } from "../support/harness.mjs";

const browser = useBrowser();
const FIGURE = '<n-queens size="4"></n-queens>';
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const picture = (scope) =>
  scope.locator("[part=board] canvas").evaluate((canvas) => canvas.toDataURL());

test("keeps its looks and its state in another document, and back in its own", async () => {
  const frame = '<iframe style="width: 900px; height: 700px" srcdoc="<!doctype html>"></iframe>';
  const page = await browser.embed(`${frame}<n-queens size="4" style="width: 600px"></n-queens>`);
  await page.locator("n-queens").scrollIntoViewIfNeeded();
  await untilPainted(page);
  const before = await picture(page);
  await onElement(page, (element) => {
    window.figure = element;
    frames[0].document.body.append(element);
  });
  const [, inner] = page.frames();
  await driveElement(inner);
  await button(inner, "Play").click();
  await page.waitForFunction(() => figure.state.position > 3);
  await button(inner, "Reset").click();
  await passFrames(page);
  assert.equal(await picture(inner), before);

  await page.evaluate(() => document.body.append(figure));
  await driveElement(page);
});

test("a program can be typed and run in another document, and adds no styles to either", async () => {
  const frame = '<iframe style="width: 1100px; height: 720px" srcdoc="<!doctype html>"></iframe>';
  const page = await browser.embed(`<n-queens mode="program" source=""></n-queens>${frame}`);
  const looks = (scope) =>
    scope.locator(".cm-scroller").evaluate((scroller) => getComputedStyle(scroller).display);
  const before = await looks(page);
  await onElement(page, (element) => void frames[0].document.body.append(element));
  const [, inner] = page.frames();
  await inner.locator(".cm-content").click();
  await page.keyboard.type("function countSolutions(n) { return 2; }");
  await button(inner, "Run").click();
  await inner.getByText("Wrong answer").first().waitFor();
  assert.equal(await looks(inner), before);
  for (const scope of [page, inner]) assert.equal(await scope.locator("style").count(), 0);
});

test("works on in a window of its own", async () => {
  const page = await browser.embed('<n-queens size="4" mode="play"></n-queens>');
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    onElement(page, (element) => void open().document.body.append(element)),
  ]);
  await untilPainted(popup);
  await popup.locator("[part=board]").click();
  assert.equal((await stateOf(popup)).squares.length, 1);
});

test("inside a scrolling box, it is painted before it comes into view", async () => {
  const gap = (height) => `<div style="height: ${height}px"></div>`;
  const box = `<div style="height: 300px; overflow: auto">${gap(500)}${FIGURE}${gap(2000)}${FIGURE}</div>`;
  const page = await openProbed(browser, box);
  await untilPainted(page);
  assert.equal(await page.locator("n-queens + * + *").evaluate(({ state }) => state), null);
});

test("reading ready far off screen paints nothing until the reader comes near", async () => {
  const page = await openProbed(browser, `<div style="height: 3000px"></div>${FIGURE.repeat(20)}`);
  await allReady(page);
  await passFrames(page);
  const sized = () =>
    page.locator("canvas").evaluateAll((all) => all.filter((c) => c.width).length);
  assert.equal(await sized(), 0);
  assert.match(await onElement(page, (element) => element.toSVG()), /^<svg/);

  await page.locator("n-queens").first().scrollIntoViewIfNeeded();
  await untilPainted(page);
  assert.ok((await sized()) < 5);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await sized(), 20);
});

/** Waits until the element's text and its board both belong to this theme. */
function untilThemeIs(page, theme) {
  return page.waitForFunction((theme) => {
    const root = document.querySelector("n-queens").shadowRoot;
    const canvas = root.querySelector("canvas");
    const [red] = canvas.getContext("2d").getImageData(canvas.width / 2 + 9, 40, 1, 1).data;
    const { colorScheme } = getComputedStyle(root.querySelector(".widget"));
    return colorScheme === theme && red < 128 === (theme === "dark");
  }, theme);
}

for (const [system, other] of [
  ["light", "dark"],
  ["dark", "light"],
]) {
  test(`theme auto follows the page's color-scheme as it changes, on a ${system} system`, async () => {
    const page = await browser.embed(`<main>${FIGURE}</main>`, { colorScheme: system });
    await untilThemeIs(page, system);
    for (const [scheme, theme] of [
      [other, other],
      ["light dark", system],
      [`only ${other}`, other],
      ["normal", system],
      [other, other],
    ]) {
      await passFrames(page);
      await page.addStyleTag({ content: `main { color-scheme: ${scheme} }` });
      await untilThemeIs(page, theme);
    }
    await onElement(page, (element, theme) => Object.assign(element, { theme }), system);
    await untilThemeIs(page, system);
  });
}

test("theme auto follows a color-scheme meta tag", async () => {
  const page = await browser.embed(`<meta name="color-scheme" content="dark">${FIGURE}`);
  await untilThemeIs(page, "dark");
});

test("the full screen scrolls on a phone, as far as the last panel", async () => {
  const figure = '<n-queens panels="code state tree"></n-queens>';
  for (const page of [await browser.site("size=5", PHONE), await browser.embed(figure, PHONE)]) {
    await button(page, "Fullscreen").click();
    await page.waitForFunction(() => document.fullscreenElement);
    const last = await page.locator(".panel").last().elementHandle();
    const isInSight = () => last.evaluate((panel) => panel.getBoundingClientRect().bottom <= 641);
    assert.equal(await isInSight(), false);
    await page.mouse.move(4, 300);
    await page.mouse.wheel(0, 5000);
    for (let tries = 0; !(await isInSight()); tries++) {
      assert.ok(tries < 50, "it does not scroll");
      await passFrames(page);
    }
  }
});

test("there is no Fullscreen button where there is no full screen", async () => {
  const frame = (allow) => `<iframe width="600" height="600" allow="${allow}" src="/embed.html">`;
  const page = await browser.embed(`${frame("fullscreen")}</iframe>${frame("fullscreen 'none'")}`);
  const buttons = [];
  for (const inner of page.frames().slice(1)) {
    await button(inner, "Step").waitFor();
    buttons.push(await button(inner, "Fullscreen").count());
  }
  assert.deepEqual(buttons, [1, 0]);
});

async function positionAfter(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return (await stateOf(page)).position;
}

test("on the site a clicker steps with no click first, but not from a field or dialog", async () => {
  const page = await browser.site("size=6");
  assert.equal(await positionAfter(page, "PageDown", "PageDown", "ArrowRight", "ArrowRight"), 4);
  assert.equal(await positionAfter(page, "PageUp", "ArrowLeft", "Alt+PageDown"), 2);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.locator("[part=board]").first().focus();
  assert.equal(await positionAfter(page, "PageDown"), 3);

  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  assert.equal(await positionAfter(page, "PageDown", "ArrowRight"), 3);
  await button(page, "Share or embed").click();
  assert.equal(await positionAfter(page, "PageDown", "ArrowRight"), 3);
  assert.equal(await positionAfter(page, "Escape", "PageDown"), 4);
});

test("with nothing to step through, Page Down still scrolls the site", async () => {
  const page = await browser.site("mode=counts", { viewport: { width: 400, height: 500 } });
  await page.keyboard.press("PageDown");
  await page.waitForFunction(() => scrollY > 0);
});

test("in an author's page a clicker steps only with the focus, or in the full screen", async () => {
  const page = await browser.embed(FIGURE);
  assert.equal(await positionAfter(page, "PageDown", "ArrowRight"), 0);
  await button(page, "Step").click();
  assert.equal(await positionAfter(page, "PageDown", "PageDown", "PageUp"), 2);

  await button(page, "Fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  await onElement(page, (element) => element.shadowRoot.activeElement.blur());
  assert.equal(await positionAfter(page, "PageDown"), 3);
});

for (const stop of ['at="999999"', 'at="9" until="9"']) {
  test(`a figure that opens at its end, with ${stop}, can be replayed`, async () => {
    const page = await browser.embed(`<n-queens size="4" speed="max" ${stop}></n-queens>`);
    const { position: end } = await stateOf(page);
    await onElement(page, (element) => {
      window.seen = [];
      element.addEventListener("nq-change", ({ detail }) => seen.push(detail.position));
    });
    await button(page, "Replay").click();
    await page.waitForFunction((end) => seen.at(-1) === end, end);
    assert.equal(await page.evaluate(() => seen[0]), 0);

    await button(page, "Reset").click();
    await untilState(page, ({ position }) => position === 0);
    await onElement(page, (element) => element.reset());
    assert.equal((await stateOf(page)).position, end);
  });
}

test("the same news twice is announced twice", async () => {
  const permissions = ["clipboard-write"];
  const page = await browser.embed('<n-queens size="4" at="1"></n-queens>', { permissions });
  const region = page.locator("[aria-live]");
  await page.locator("[part=board]").press("ArrowUp");
  const first = await region.textContent();
  await page.keyboard.press("ArrowUp");
  const second = await region.textContent();
  assert.notEqual(second, first);
  assert.equal(second.trim(), first.trim());
});
