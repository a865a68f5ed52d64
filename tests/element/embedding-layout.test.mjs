// The element fits the room that it is given, on screen and on paper, and disturbs nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { untilPainted } from "../hosts/checks.mjs";
import { allReady, figureIn, MODES, openProbed, passFrames } from "../hosts/probes.mjs";
import { onElement, useBrowser } from "../support/harness.mjs";
import { pageWith } from "../support/server.mjs";

const browser = useBrowser();
const ALL_PANELS = 'panels="code state tree solutions"';
const FAR_DOWN = '<div style="height: 4000px"></div>';

const open = (body, options) => browser.open(browser.server.add(pageWith(body)), options);
const boardWidth = async (scope) => (await scope.locator("[part=board]").boundingBox()).width;

/** Waits until the board's canvas has one pixel for each of the screen's. */
async function untilSharp(page) {
  await page.waitForFunction(() => {
    const canvas = document.querySelector("n-queens").shadowRoot.querySelector("canvas");
    const wanted = canvas?.getBoundingClientRect().width * devicePixelRatio;
    return wanted > 0 && Math.abs(canvas.width - wanted) <= 2 * devicePixelRatio;
  });
}

/** Runs in the page: what is cut off or scrolls sideways, and controls that lie outside. */
function findMisfits() {
  const page = document.documentElement;
  const misfits = page.scrollWidth > page.clientWidth ? ["the page"] : [];
  for (const element of document.querySelectorAll("n-queens")) {
    const outer = element.getBoundingClientRect();
    for (const node of element.shadowRoot.querySelectorAll("button, select, input, [part]")) {
      const { width, left, right, bottom } = node.getBoundingClientRect();
      const isOutside = left < outer.left || right > outer.right || bottom > outer.bottom;
      if (width > 0 && isOutside && !node.closest(".panels")) {
        misfits.push(`${element.cloneNode().outerHTML}: ${node.cloneNode().outerHTML}`);
      }
    }
  }
  return misfits;
}

test("draws at full size when it starts hidden and is then shown", async () => {
  const figure = '<n-queens at="3"></n-queens>';
  const expected = await boardWidth(await browser.embed(figure));
  const hidingPlaces = {
    [`<details>${figure}</details>`]: (element) => element.parentNode.toggleAttribute("open"),
    [`<div hidden>${figure}</div>`]: (element) => element.parentNode.toggleAttribute("hidden"),
  };
  for (const [body, show] of Object.entries(hidingPlaces)) {
    const page = await browser.embed(body);
    await onElement(page, show);
    await untilSharp(page);
    await untilPainted(page);
    assert.equal(await boardWidth(page), expected);
  }
});

test("stays sharp as the pixel ratio, the zoom and the width change", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  const session = await page.context().newCDPSession(page);
  for (const [index, deviceScaleFactor] of [1.25, 3, 0.67].entries()) {
    const metrics = { width: 900 + index, height: 700, deviceScaleFactor, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    await page.waitForFunction(
      (ratio) => Math.abs(devicePixelRatio - ratio) < 0.01,
      deviceScaleFactor,
    );
    await untilSharp(page);
  }
  for (const style of ["width: 333px", "width: 300px; zoom: 2"]) {
    await onElement(page, (element, style) => element.setAttribute("style", style), style);
    await untilSharp(page);
  }
});

test("stays sharp when the page scales it to fit the window, as slides do", async () => {
  const page = await browser.embed('<n-queens style="width: 400px"></n-queens>');
  await onElement(page, ({ style }) => {
    addEventListener("resize", () => Object.assign(style, { scale: innerWidth / 700 }));
  });
  await page.setViewportSize({ width: 1400, height: 760 });
  await page.waitForFunction(() => document.querySelector("n-queens").style.scale === "2");
  await untilSharp(page);
});

test("keeps a huge canvas within the pixels that Safari allows", async () => {
  const style = "width: 3000px; height: 3000px";
  const page = await browser.embed(`<n-queens style="${style}"></n-queens>`, {
    deviceScaleFactor: 3,
    viewport: { width: 300, height: 300 },
  });
  const pixels = await page.locator("canvas").evaluate(({ width, height }) => width * height);
  assert.ok(pixels > 10_000_000 && pixels < 16_777_216, `${pixels} pixels`);
});

test("has a steady, useful width in parents that shrink to fit, and never widens them", async () => {
  const figure = '<n-queens controls="minimal"></n-queens>';
  const parents = [
    `<div style="display: flex">${figure}</div>`,
    `<div style="display: flex"><main style="flex: 1">${figure}</main></div>`,
    `<div style="display: grid; place-items: center">${figure}</div>`,
    `<div style="display: inline-block">${figure}</div>`,
    `<table><tr><td>${figure}</table>`,
    `<div style="float: left">${figure}</div>`,
  ];
  const page = await open(parents.join(""), { deviceScaleFactor: 1.25 });
  await allReady(page);
  const sizes = () => page.$$eval("canvas", (all) => all.map(({ width }) => width));
  for (const width of [1280, 320]) {
    // Tall enough for all of them, since one that is far off screen is not painted.
    await page.setViewportSize({ width, height: 4000 });
    await passFrames(page);
    const before = await sizes();
    assert.ok(before.length === parents.length && Math.min(...before) > 250, `${before}`);
    await passFrames(page, 10);
    assert.deepEqual(await sizes(), before);
    assert.deepEqual(await page.evaluate(findMisfits), []);
  }
});

test("a panel with no neighbour in its row is as wide as the one below it", async () => {
  for (const panels of ["code tree", "code solutions", "state tree", "state solutions"]) {
    const page = await browser.embed(`<n-queens panels="${panels}"></n-queens>`, {
      viewport: { width: 1600, height: 900 },
    });
    const [above, below] = await page.$$eval(".panel", (all) => all.map((one) => one.offsetWidth));
    assert.ok(below > 600, `${panels}: ${below} px leaves no room for a neighbour`);
    assert.equal(above, below, panels);
  }
});

for (const hasTouch of [false, true]) {
  test(`every mode fits a 320 px column, ${hasTouch ? "with" : "without"} touch`, async () => {
    const figures = MODES.flatMap((mode) =>
      [ALL_PANELS, 'controls="minimal"', 'controls="none"'].map((more) => figureIn(mode, more)),
    );
    const page = await open(figures.join(""), { viewport: { width: 320, height: 640 }, hasTouch });
    await allReady(page);
    assert.deepEqual(await page.evaluate(findMisfits), []);
  });
}

test("every mode fills a fixed-height iframe, with no scrolling", async () => {
  const sizes = ['width="720" height="480"', 'width="320" height="600"'];
  const frames = MODES.flatMap((mode) =>
    sizes.map((size) => `<iframe ${size} src="/embed.html?mode=${mode}&size=8"></iframe>`),
  );
  const page = await open(frames.join(""));
  const misfits = [];
  for (const frame of page.mainFrame().childFrames()) {
    await allReady(frame);
    misfits.push(...(await frame.evaluate(findMisfits)));
    const [filled, content, room] = await onElement(frame, ({ offsetHeight }) => [
      offsetHeight,
      document.documentElement.scrollHeight,
      innerHeight,
    ]);
    assert.deepEqual([filled, content], [room, room], frame.url());
  }
  assert.deepEqual(misfits, []);
});

for (const width of [320, 760, 1280]) {
  test(`no mode shifts a page ${width} px wide when it starts`, async () => {
    const figures = MODES.flatMap((mode) =>
      ["", ALL_PANELS, 'controls="none"', 'seed="wrong"'].map((more) => figureIn(mode, more)),
    );
    const page = await open(FAR_DOWN + figures.join(""), { viewport: { width, height: 640 } });
    const heights = () => page.$$eval("n-queens", (all) => all.map((one) => one.offsetHeight));
    assert.equal(await page.locator("canvas").count(), 0);
    const before = await heights();
    assert.ok(Math.min(...before) > 300);

    await page.$$eval("n-queens", (all) => Promise.allSettled(all.map(({ ready }) => ready)));
    await passFrames(page, 2);
    assert.deepEqual(await heights(), before);
  });
}

test("looks the same whatever the page's styles are", async () => {
  const hostile = `
    * { box-sizing: content-box; line-height: 3; letter-spacing: 3px; text-transform: uppercase }
    html { font: italic bold 30px serif; color: red; text-align: right; white-space: pre }
    html { direction: rtl; text-indent: 2em; --text: red; --accent: red; --_panels: 3 }
    button, select, input, canvas, p, div, svg { padding: 20px !important; background: red }`;
  const place = "position: absolute; top: 0; left: 0; width: 900px; background: white";
  const page = await browser.embed(`<n-queens at="9" ${ALL_PANELS} style="${place}"></n-queens>`);
  const picture = () => page.locator("n-queens").screenshot();
  await page.waitForFunction(() => document.querySelector("n-queens").state.end !== null);
  await passFrames(page);
  const plain = await picture();
  await page.addStyleTag({ content: hostile });
  assert.ok(plain.equals(await picture()));
});

test("adds no styles to the page", async () => {
  const page = await browser.embed(`${figureIn("watch")}<p class="frame widget board">Text</p>`);
  const traces = await page.evaluate(() => [
    document.styleSheets.length + document.adoptedStyleSheets.length,
    getComputedStyle(document.querySelector("p")).position,
  ]);
  assert.deepEqual(traces, [0, "static"]);
});

test("draws queens as paths, and needs no chess font", async () => {
  const spy = `<script>
    var written = "";
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      written += text;
      fillText.call(this, text, ...place);
    };
  </script>`;
  const page = await browser.embed(`${spy}<n-queens size="4" at="31" ${ALL_PANELS}></n-queens>`);
  await untilPainted(page);
  const [onCanvas, inMarkup, svg] = await onElement(page, (element) => [
    written,
    element.shadowRoot.textContent,
    element.toSVG(),
  ]);
  assert.match(onCanvas, /3/);
  assert.match(svg, /<path/);
  assert.doesNotMatch(onCanvas + inMarkup + svg, /[\u2654-\u265f]/);
});

/** Prints to a PDF, and gives the first element as it was while the printer had it. */
async function printed(page) {
  await onElement(page, (element) => {
    const look = () => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const [red] = canvas?.getContext("2d").getImageData(0, 0, 1, 1).data ?? [];
      const controls = element.shadowRoot.querySelector("[part=controls]");
      window.onPaper = {
        position: element.state?.position,
        isLight: red > 200,
        hasControls: controls?.checkVisibility({ visibilityProperty: true }),
      };
    };
    matchMedia("print").addEventListener(
      "change",
      ({ matches }) => matches && queueMicrotask(look),
    );
  });
  await page.pdf();
  return page.evaluate(() => onPaper);
}

test("a dark figure prints light, and without its controls", async () => {
  const page = await browser.embed('<n-queens theme="dark" at="9"></n-queens>');
  assert.deepEqual(await printed(page), { position: 9, isLight: true, hasControls: false });
});

test("a figure that the reader never reached prints at its moment", async () => {
  const page = await openProbed(browser, `${FAR_DOWN}<n-queens size="8" at="5000"></n-queens>`);
  await page.waitForFunction(() => probe.memories.length > 0);
  assert.deepEqual(await printed(page), { position: 5000, isLight: true, hasControls: false });
});
