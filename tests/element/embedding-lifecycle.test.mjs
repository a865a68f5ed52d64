// The element costs nothing while unwatched, and leaves nothing behind when it goes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driveElement } from "../hosts/checks.mjs";
import { allReady, figureIn, MODES, openProbed, passFrames } from "../hosts/probes.mjs";
import { button, onElement, stateOf, untilState, useBrowser } from "../support/harness.mjs";

const browser = useBrowser();
const NOTHING = { listeners: 0, observers: 0, workers: 0 };
const PLAYING = '<n-queens size="8" speed="8" autoplay></n-queens>';

/** Waits until ten frames pass in which no element asks for one. */
async function untilIdle(page) {
  const isIdle = await page.evaluate(async () => {
    for (let tries = 0; tries < 100; tries++)
      if ((await probe.framesAskedIn(10)) === 0) return true;
  });
  assert.ok(isIdle, "it never stops asking for frames");
}

test("uses no frames while idle, in any mode", async () => {
  const figures = MODES.map((mode) => figureIn(mode, 'panels="tree solutions"')).join("");
  const grid = `<div style="display: grid; grid: 370px 370px / 1fr 1fr 1fr">${figures}</div>`;
  const page = await openProbed(browser, grid);
  await allReady(page);
  await button(page, "Step").first().press("Enter");
  await untilIdle(page);
  assert.ok((await page.evaluate(() => probe.frames)) > 0);
});

const ABSENCES = {
  "off screen": (isAway) => scrollTo(0, isAway ? 3000 : 0),
  // A headless browser has no tabs to hide, so this tells the page what a real one would.
  "in a hidden tab": (isAway) => {
    Object.defineProperty(document, "hidden", { value: isAway, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};
for (const [where, setAway] of Object.entries(ABSENCES)) {
  test(`uses no frames ${where}, and does not rush on its return`, async () => {
    const page = await openProbed(browser, `${PLAYING}<div style="height: 5000px"></div>`);
    await untilState(page, ({ position }) => position > 1);
    await page.evaluate(setAway, true);
    await untilIdle(page);
    const { position } = await stateOf(page);

    await onElement(page, (element) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 3_600_000;
      window.seen = [];
      element.addEventListener("nq-change", ({ detail }) => seen.push(detail.position));
    });
    await page.evaluate(setAway, false);
    await page.waitForFunction((position) => seen.at(-1) > position + 1, position);
    const seen = await page.evaluate(() => window.seen);
    assert.equal(
      seen.find((later) => later > position),
      position + 1,
    );
  });
}

test("leaves no frames, listeners, observers or workers once removed", async () => {
  const page = await openProbed(browser, `<n-queens mode="counts" size="20"></n-queens>${PLAYING}`);
  await allReady(page);
  await page.waitForFunction(() => Object.values(probe.holdings()).every((count) => count > 0));

  await page.evaluate(() => document.body.replaceChildren());
  await page.waitForFunction(() => probe.holdings().workers === 0);
  assert.equal(await page.evaluate(() => probe.framesAskedIn(10)), 0);
  assert.deepEqual(await page.evaluate(() => probe.holdings()), NOTHING);
});

test("memory levels off over 1,000 mounts", async () => {
  const page = await openProbed(browser, "");
  const mountHundred = async () => {
    window.mounted = [];
    for (let count = 0; count < 100; count++) {
      const element = document.createElement("n-queens");
      document.body.append(Object.assign(element, { size: 4, at: 9, controls: "none" }));
      await element.ready;
      element.remove();
      mounted.push(new WeakRef(element));
    }
  };
  const survivors = () => mounted.filter((reference) => reference.deref()).length;
  const wasmBytes = [];
  for (let round = 0; round < 10; round++) {
    await page.evaluate(mountHundred);
    // The browser itself may hold on to an element until it has drawn a frame.
    for (let tries = 0; (await page.evaluate(survivors)) > 0; tries++) {
      assert.ok(tries < 10, `${await page.evaluate(survivors)} are never collected`);
      await passFrames(page, 2);
      await page.requestGC();
    }
    await passFrames(page, 2);
    wasmBytes.push(await page.evaluate(() => probe.memories[0].buffer.byteLength));
  }
  // A leak would add as much in each round as in the first.
  assert.ok(wasmBytes[9] - wasmBytes[3] <= 2 ** 17, `${wasmBytes}`);
  assert.deepEqual(await page.evaluate(() => probe.holdings()), NOTHING);
});

test("keeps its state when it is moved, at once or after a while away", async () => {
  const page = await browser.embed('<n-queens size="6" at="2"></n-queens><aside></aside>');
  await onElement(page, async (element) => {
    await element.seek(40);
    document.querySelector("aside").append(element);
    await new Promise(requestAnimationFrame);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await driveElement(page);
  assert.equal((await stateOf(page)).position, 42);

  await onElement(page, (element) => {
    element.play();
    document.querySelector("aside").append(element);
  });
  await untilState(page, ({ position }) => position > 43);
});

test("a job that removal cut short starts again on its return", async () => {
  const page = await browser.embed("");
  const state = await page.evaluate(async () => {
    await NQueens.createSearch();
    const element = Object.assign(document.createElement("n-queens"), {
      mode: "giant",
      size: 5000,
    });
    document.body.append(element);
    element.ready;
    await new Promise(setTimeout);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
    await element.ready;
    return element.state;
  });
  assert.equal(state.verified, true);
});

/** Runs in the page: the first such event calls everything. The global `outcome` says how it went. */
function callEverythingOn(element, type) {
  const callEverything = async () => {
    for (const method of ["play", "pause", "step", "back", "reset", "toSVG"]) element[method]();
    const { state, playing, ready } = element;
    element.remove();
    Object.assign(element, { mode: "watch", size: 4, seed: 1 });
    await Promise.allSettled([state, playing, ready, element.skip("dead-end"), element.seek(5)]);
    return (await element.seekSolution(1)).queens;
  };
  window.outcome = new Promise((resolve) => {
    element.addEventListener(type, () => resolve(callEverything()), { once: true });
  });
}

const CAUSES = {
  "nq-change": ["watch", (page) => button(page, "Play").click()],
  "nq-done": ["watch", (page) => button(page, "Step").press("End")],
  "nq-error": ["watch", (page) => onElement(page, (element) => element.setAttribute("seed", "x"))],
  "nq-answer": ["predict", (page) => page.locator("[part=board]").press("Enter")],
};
for (const [type, [mode, cause]] of Object.entries(CAUSES)) {
  test(`allows every method, and its own removal, in a listener for ${type}`, async () => {
    const page = await browser.embed(figureIn(mode));
    await onElement(page, callEverythingOn, type);
    await cause(page);
    assert.deepEqual(await page.evaluate(() => outcome), [1, 3, 0, 2]);
  });
}

test("keeps the focus, and tells the page of no loss, when the focused button goes", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  await button(page, "Step").focus();
  const outcome = await onElement(page, async (element) => {
    const heard = [];
    for (const type of ["blur", "focusout"]) {
      document.addEventListener(type, () => heard.push(element.state), { capture: true });
    }
    element.controls = "none";
    await new Promise(requestAnimationFrame);
    return { heard, hasFocus: document.activeElement === element };
  });
  assert.deepEqual(outcome, { heard: [], hasFocus: true });
});

test("a listener that steps on every change does not freeze the page", async () => {
  const page = await browser.embed('<n-queens size="20"></n-queens>');
  await onElement(page, (element) => {
    element.addEventListener("nq-change", () => element.step());
    element.step();
  });
  await untilState(page, ({ position }) => position > 20);
});
