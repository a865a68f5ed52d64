// Each tab of the site is as it was left: after Back, after a visit to another, and after a reload.

import assert from "node:assert/strict";
import { test } from "node:test";
import { passFrames } from "../hosts/probes.mjs";
import {
  button,
  clickSquare,
  onElement,
  stateOf,
  textOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";

const { site } = useBrowser();
const editor = (page) => page.getByRole("textbox", { name: /^Your program/ });

async function visit(page, tab) {
  const link = page.locator(`nav [data-tab=${tab}]:visible`);
  if ((await link.count()) === 0) await page.getByText("More", { exact: true }).click();
  await Promise.all([page.waitForEvent("load"), link.click()]);
}

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Leaves a tab in each way in turn, and calls `check` on each return. */
async function onEachReturn(page, tab, check) {
  const ways = {
    Back: () => visit(page, "tutorial").then(() => page.goBack()),
    "another tab": () => visit(page, "counts").then(() => visit(page, tab)),
    "a reload": () => page.reload(),
  };
  for (const [way, leaveAndReturn] of Object.entries(ways)) {
    await leaveAndReturn();
    await page.locator("#open-share:enabled").waitFor();
    await onElement(page, (element) => element.ready);
    await check(way);
  }
}

/** The end of a run may or may not have been found yet. */
async function sightOf(page) {
  const state = JSON.stringify(await stateOf(page), (key, value) => (key === "end" ? 0 : value));
  return [state, await textOf(page, "narration")];
}

for (const [name, tab, query, act] of [
  ["a search", "watch", "algorithm=annealing", (page) => press(page, "Step", "Step")],
  ["a comparison", "compare", "size=6", (page) => press(page, "Step", "Step")],
  ["a giant board", "giant", "size=5000", (page) => press(page, "Step")],
  ["a game", "play", "size=4", (page) => clickSquare(page, 4, 1, 0)],
  ["a quiz", "predict", "size=6&questions=5&seed=1", (page) => press(page, "Backtrack", "Next")],
]) {
  test(`${name} comes back as it was left`, async () => {
    const page = await site(`mode=${tab}&${query}`);
    const untouched = await sightOf(page);
    await act(page);
    const left = await sightOf(page);
    assert.notDeepEqual(left, untouched);
    await onEachReturn(page, tab, async (way) => assert.deepEqual(await sightOf(page), left, way));
  });
}

test("a program comes back with its report and its moment, until it is changed", async () => {
  const page = await site("mode=program");
  await page.getByLabel("Examples").selectOption("sets");
  await press(page, "Run");
  await untilState(page, (state) => state.end > 0);
  await press(page, "Step", "Step");
  const left = [await sightOf(page), await textOf(page, "report")];
  await onEachReturn(page, "program", async (way) => {
    await untilState(page, (state) => state.position > 0);
    assert.deepEqual([await sightOf(page), await textOf(page, "report")], left, way);
  });

  await editor(page).pressSequentially("// mine");
  await onEachReturn(page, "program", async (way) => {
    assert.match(await editor(page).textContent(), /\/\/ mine/, way);
    assert.match(await textOf(page, "narration"), /^Press Run/, way);
  });
});

test("a reload keeps an edit that is yet to be packed into the address", async () => {
  const page = await site("mode=program");
  await editor(page).fill("first");
  await Promise.all([
    page.waitForEvent("load"),
    onElement(page, (element) => {
      // Packing never ends.
      window.CompressionStream = class {
        readable = new ReadableStream();
        writable = new WritableStream();
      };
      element.source = "second";
      location.reload();
    }),
  ]);
  assert.equal(await editor(page).textContent(), "second");
});

test("a program that the reader stopped does not start again", async () => {
  const page = await site("mode=program");
  await editor(page).fill("function solve(n) { /^(a+)+$/.test('a'.repeat(60) + '!'); }");
  await press(page, "Run");
  await page.getByText("Trying size").waitFor();
  await press(page, "Stop");
  await page.reload();
  await editor(page).waitFor();
  await passFrames(page);
  assert.match(await textOf(page, "narration"), /^Press Run/);
});

test("typing a program, with pauses, writes one address", async () => {
  const page = await site("mode=program");
  await page.waitForURL(/v=1/);
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await editor(page).pressSequentially("abc", { delay: 500 });
  await editor(page).blur();
  await page.waitForURL(/#source=/);
  assert.equal(addresses.length, 1);
});
