// The element takes the keys, clicks and text that are meant for it, and leaves the page the rest.

import assert from "node:assert/strict";
import { test } from "node:test";
import { untilPainted } from "../hosts/checks.mjs";
import { allReady, figureIn, passFrames } from "../hosts/probes.mjs";
import { button, clickSquare, onElement, stateOf, useBrowser } from "../support/harness.mjs";

const browser = useBrowser();
const LONG_PAGE = '<div style="height: 3000px"></div>';

/** Notes the keys that reach the page, as a book or a slide show hears them. */
const KEY_LOG = `<script>
  var heard = [];
  for (const type of ["keydown", "keypress", "keyup"]) {
    document.addEventListener(type, (event) => heard.push([event.key, event.defaultPrevented]));
  }
</script>`;

const keysHeard = async (page) => [
  ...new Set(await page.evaluate(() => heard.splice(0).map(([key]) => key))),
];
const positions = (page) =>
  page.$$eval("n-queens", (all) => all.map(({ state }) => state.position));

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("keeps its keys while it has the focus, wherever in it that is", async () => {
  const page = await browser.embed(`${KEY_LOG}<n-queens></n-queens>${LONG_PAGE}`);
  await onElement(page, (element) => element.focus());
  await press(page, "ArrowRight", "ArrowRight", "ArrowLeft", "n", "End", "Home", "ArrowRight");
  assert.deepEqual(await positions(page), [1]);

  const board = page.locator("[part=board]");
  for (const control of [button(page, "Step"), page.getByRole("slider").first(), board]) {
    await control.focus();
    await press(page, "ArrowRight", "ArrowLeft");
  }
  await press(page, " ", "ArrowDown", "End");
  assert.deepEqual(await keysHeard(page), []);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("leaves shortcuts, Tab and an Escape that it has no use for to the page", async () => {
  const page = await browser.embed(`${KEY_LOG}<n-queens></n-queens>`);
  await onElement(page, (element) => element.focus());
  await press(page, "Escape", "Control+ArrowRight", "Tab");
  assert.deepEqual(await keysHeard(page), ["Escape", "Control", "ArrowRight", "Tab"]);
  assert.deepEqual(await positions(page), [0]);
});

test("takes no keys without the focus, even under the mouse", async () => {
  const page = await browser.embed(`${KEY_LOG}<n-queens></n-queens>`);
  await page.locator("[part=board]").hover();
  await press(page, "ArrowRight");
  const untouched = ["ArrowRight", false];
  assert.deepEqual(await page.evaluate(() => heard), [untouched, untouched]);
  assert.deepEqual(await positions(page), [0]);
});

test("two elements never move together", async () => {
  const page = await browser.embed("<n-queens></n-queens><n-queens></n-queens>");
  await allReady(page);
  await button(page, "Step").last().click();
  await press(page, "ArrowRight");
  await button(page, "Step").first().click();
  assert.deepEqual(await positions(page), [1, 2]);
});

test("asks JupyterLab, which hears keys first, to fire no shortcuts", async () => {
  const jupyterLab = `<script>
    var fired = 0;
    const onKey = ({ target }) => target.closest("[data-lm-suppress-shortcuts]") || fired++;
    document.addEventListener("keydown", onKey, { capture: true });
  </script>`;
  const page = await browser.embed(`${jupyterLab}<n-queens></n-queens>`);
  await press(page, "a");
  await button(page, "Step").press("a");
  assert.equal(await page.evaluate(() => fired), 1);
});

test("the rest of the page stays the page's after <n-queens />", async () => {
  const page = await browser.embed(`${KEY_LOG}<n-queens size="4" /><p>The next words.</p><input>`);
  const [board, words] = [page.locator("[part=board]"), page.getByText("The next words.")];
  assert.ok((await words.boundingBox()).y > (await board.boundingBox()).y);

  await page.locator("body > n-queens > input").pressSequentially("a b");
  assert.equal(await page.locator("body > n-queens > input").inputValue(), "a b");
  await words.dblclick({ position: { x: 10, y: 8 } });
  assert.equal(await page.evaluate(() => getSelection().toString().trim()), "The");
  await press(page, "ArrowRight");
  assert.deepEqual(await positions(page), [0]);
});

test("<n-queens /> hides nothing even if a script has added to the page since", async () => {
  const banner = '<script>document.body.append(document.createElement("aside"))</script>';
  const page = await browser.embed(`<n-queens /><p>The next words.</p>${banner}`);
  assert.ok(await page.getByText("The next words.").isVisible());
});

for (const scale of [0.5, 2]) {
  test(`hits the right square under scale(${scale})`, async () => {
    const style = `width: 400px; transform: scale(${scale}); transform-origin: 0 0`;
    const figure = '<n-queens mode="play" size="8" controls="minimal"></n-queens>';
    const viewport = { width: 1000, height: 1400 };
    const page = await browser.embed(`<div style="${style}">${figure}</div>`, { viewport });
    const squares = [
      { row: 7, col: 0 },
      { row: 2, col: 5 },
      { row: 0, col: 7 },
    ];
    for (const { row, col } of squares) await clickSquare(page, 8, row, col);
    assert.deepEqual((await stateOf(page)).squares, squares);
  });
}

test("takes no clicks where the page has switched them off", async () => {
  const page = await browser.embed(`<div style="pointer-events: none">${figureIn("play")}</div>`);
  await clickSquare(page, 6, 1, 1);
  assert.deepEqual((await stateOf(page)).squares, []);
});

const viewOf = (page) => page.locator("[part=board]").getAttribute("aria-label");

test("the plain wheel scrolls the page, and only Ctrl and the wheel zooms", async () => {
  const page = await browser.embed(figureIn("giant") + LONG_PAGE);
  const whole = await viewOf(page);
  await page.locator("[part=board]").hover();
  await page.mouse.wheel(0, 40);
  await page.waitForFunction(() => scrollY === 40);
  await page.mouse.wheel(0, -40);
  await page.waitForFunction(() => scrollY === 0);
  assert.equal(await viewOf(page), whole);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.locator(`[part=board]:not([aria-label="${whole}"])`).waitFor();
});

/** Moves fingers over the board. `fingersAt(n)` gives their offsets from its middle at step `n`. */
async function swipe(page, fingersAt) {
  const session = await page.context().newCDPSession(page);
  const { x, y, width, height } = await page.locator("[part=board]").boundingBox();
  for (let step = 0; step < 8; step++) {
    await session.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: fingersAt(step).map(([right, down]) => ({
        x: x + width / 2 + right,
        y: y + height / 2 + down,
      })),
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

for (const mode of ["play", "giant"]) {
  test(`one finger on the board scrolls the page, in ${mode}`, async () => {
    const page = await browser.embed(figureIn(mode) + LONG_PAGE, PHONE);
    const before = [await stateOf(page), await viewOf(page)];
    await swipe(page, (step) => [[0, -15 * step]]);
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual([await stateOf(page), await viewOf(page)], before);
  });
}

test("two fingers zoom the giant board, and not the page", async () => {
  const page = await browser.embed(figureIn("giant") + LONG_PAGE, PHONE);
  const whole = await viewOf(page);
  await swipe(page, (step) => [-1, 1].map((side) => [side * (20 + 12 * step), 0]));
  await page.locator(`[part=board]:not([aria-label="${whole}"])`).waitFor();
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

const MARKUP = '"><img id=intruder src=x>';

test("markup in any attribute stays text, in the page and in the SVG", async () => {
  const page = await browser.embed('<n-queens algorithm="annealing"></n-queens>');
  const outcomes = await onElement(
    page,
    async (element, markup) => {
      const outcomes = {};
      for (const name of element.constructor.observedAttributes) {
        element.setAttribute(name, markup);
        await element.ready.catch(() => {});
        await new Promise(requestAnimationFrame);
        outcomes[name] = {
          alert: element.shadowRoot.querySelector("[role=alert]")?.textContent,
          isMarkup: !!element.shadowRoot.querySelector("img") || element.toSVG().includes("<img"),
        };
        element.removeAttribute(name);
      }
      return outcomes;
    },
    MARKUP,
  );
  assert.match(outcomes.size.alert, /<img/);
  for (const [name, { isMarkup }] of Object.entries(outcomes)) assert.equal(isMarkup, false, name);
});

test("markup in a colour property stays out of the SVG", async () => {
  const page = await browser.embed(`<n-queens at="1" style="--nq-queen: '<img>'"></n-queens>`);
  assert.doesNotMatch(await onElement(page, (element) => element.toSVG()), /<img/);
});

test("markup in a query stays text, and a query sets nothing but options", async () => {
  const query = new URLSearchParams({ algorithm: MARKUP, onclick: "x()", style: "color: red" });
  for (const file of ["embed.html", "index.html"]) {
    const page = await browser.open(`${file}?${query}`);
    assert.match(await page.getByRole("alert").first().textContent(), /<img/);
    assert.equal(await page.locator("#intruder, n-queens:is([onclick], [style])").count(), 0);
  }
});

test("markup in a pasted board stays text", async () => {
  const page = await browser.embed(figureIn("play"));
  await untilPainted(page);
  for (const text of [MARKUP, `${MARKUP}\n[1, 3, 0, 2]`]) {
    await page.getByLabel("Paste a board").fill(text);
    await button(page, "Read the board").click();
    await passFrames(page, 1);
    await page.getByRole("alert").or(page.getByText("The board was read.")).first().waitFor();
    assert.equal(await page.locator("#intruder").count(), 0);
    assert.doesNotMatch(await onElement(page, (element) => element.toSVG()), /intruder/);
  }
});
