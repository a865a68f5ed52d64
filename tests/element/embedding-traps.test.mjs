// A wasm trap ends one element, which says so, and leaves the others at work.

import assert from "node:assert/strict";
import { test } from "node:test";
import { driveElement } from "../hosts/checks.mjs";
import { allReady, openProbed } from "../hosts/probes.mjs";
import { onElement, stateOf, useBrowser } from "../support/harness.mjs";

const browser = useBrowser();
const PLAYING = '<n-queens size="8" speed="8" autoplay style="flex: 1"></n-queens>';

/** Three playing figures. The global `heard` gathers each nq-error, and `thrown` each exception. */
async function openFigures() {
  const page = await openProbed(browser, `<div style="display: flex">${PLAYING.repeat(3)}</div>`);
  await allReady(page);
  await page.evaluate(() => {
    Object.assign(window, { heard: [], thrown: [] });
    addEventListener("nq-error", ({ detail }) => heard.push(detail));
    addEventListener("error", (event) => {
      thrown.push(event.error.name);
      event.preventDefault();
    });
  });
  return page;
}

async function checkThatOneFailed(page) {
  const failed = page.locator("n-queens", { has: page.getByRole("alert") });
  const message = await failed.getByRole("alert").textContent();
  assert.match(message, /^N-Queens has stopped.*Reload the page/);
  assert.deepEqual(await page.evaluate(() => heard), [{ message, option: null }]);
  assert.deepEqual(await page.evaluate(() => thrown), ["RuntimeError"]);
  assert.equal(await failed.evaluate(({ state }) => state), null);
  await assert.rejects(
    failed.evaluate(({ ready }) => ready),
    /has stopped/,
  );

  const others = await page.locator("n-queens", { hasNot: page.getByRole("alert") }).all();
  assert.equal(others.length, 2);
  for (const other of others) {
    const element = await other.elementHandle();
    const from = await element.evaluate(({ state }) => state.position);
    await page.waitForFunction(([el, from]) => el.state.position > from + 2, [element, from]);
  }
  assert.equal(await page.evaluate(async () => (await NQueens.count(8)).solutions), 92);
}

test("a trap in the middle of a frame fails one element", async () => {
  const page = await openFigures();
  await page.evaluate(async () => {
    // (module (func (export "f") unreachable))
    const hex = "0061736d0100000001040160000003020100070501016600000a05010300000b";
    const bytes = Uint8Array.from(hex.match(/../g), (pair) => Number.parseInt(pair, 16));
    const { instance } = await WebAssembly.instantiate(bytes);
    // The element's wasm reads the clock as it works, so the trap cuts that work short.
    Error.stackTraceLimit = 100;
    performance.now = () => {
      if (!/wasm-function.*\.tick/s.test(new Error().stack)) {
        return Performance.prototype.now.call(performance);
      }
      delete performance.now;
      instance.exports.f();
    };
  });
  await checkThatOneFailed(page);
});

test("running out of memory fails the element that needed more", async () => {
  const page = await openFigures();
  await onElement(page, (element) => {
    // A long wrong value, once mended, leaves the others some room to work in.
    element.setAttribute("start", "0 ".repeat(500_000));
    element.state;
    element.removeAttribute("start");
    element.state;
    heard.length = 0;
    // These pages are never touched, so they cost nothing. After them the memory cannot grow.
    const [memory] = probe.memories;
    memory.grow(65_536 - memory.buffer.byteLength / 65_536);
    element.setAttribute("start", "0 ".repeat(20_000_000));
  });
  await checkThatOneFailed(page);
});

test("a refused argument is no trap", async () => {
  const page = await browser.embed("<n-queens></n-queens>");
  await assert.rejects(
    onElement(page, (element) => element.seek("far")),
    /position cannot be/,
  );
  await driveElement(page);
  assert.equal((await stateOf(page)).position, 2);
});
