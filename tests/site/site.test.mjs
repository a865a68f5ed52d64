// The site as a whole: the first screen, the tabs, the address and the language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TRANSLATIONS } from "../support/catalogues.mjs";
import {
  button,
  clickSquare,
  onElement,
  stateOf,
  untilState,
  useBrowser,
} from "../support/harness.mjs";
import { settle } from "../support/scenes.mjs";

const { site, open } = useBrowser();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const positionOf = async (page) => (await stateOf(page)).position;

async function visit(page, name) {
  const link = page.getByRole("navigation", { name: "Modes" }).getByRole("link", { name });
  if (!(await link.isVisible())) await page.getByText("More", { exact: true }).click();
  await Promise.all([page.waitForEvent("load"), link.click()]);
  await onElement(page, (element) => element.ready);
}

test("the first screen states the puzzle, shows it, and leads to playing", async () => {
  const page = await site("", PHONE);
  const welcome = page.locator("#welcome");
  assert.match(await welcome.innerText(), /no two attack each other/);
  assert.match(await welcome.getByRole("link").getAttribute("href"), /tutorial\.html/);
  await button(welcome, "Watch a search").tap();
  await untilState(page, (state) => state.position > 1);
  assert.equal(await welcome.count(), 0);
  assert.equal(await (await site("size=6")).locator("#welcome").count(), 0, "a link's own board");
});

test("each tab comes back as it was left, even straight after a step", async () => {
  const page = await site();
  await page.getByLabel("Board size").selectOption("10");
  for (let step = 0; step < 3; step++) await button(page, "Step").click();
  const watched = await stateOf(page);
  await visit(page, "Solve it");
  await clickSquare(page, 8, 2, 3);
  await visit(page, "Counts");
  await visit(page, "Watch");
  assert.deepEqual({ ...(await stateOf(page)), end: null }, { ...watched, end: null });
  await page.getByRole("link", { name: "Watch" }).click();
  assert.equal(await positionOf(page), 3, "the current tab");
  await visit(page, "Solve it");
  assert.deepEqual((await stateOf(page)).squares, [{ row: 2, col: 3 }]);
});

test("a reload keeps a step that the address has yet to show", async () => {
  const page = await site("size=6&at=4");
  await Promise.all([
    page.waitForEvent("load"),
    onElement(page, async (element) => {
      element.step();
      await element.ready;
      location.reload();
    }),
  ]);
  await untilState(page, (state) => state.position > 0);
  assert.equal(await positionOf(page), 5);
  await page.goto(page.url().replace(/\?.*/, "?size=6&at=4"));
  await untilState(page, (state) => state.position === 4);
});

test("the theme and the notation survive a visit to the tutorial", async () => {
  const page = await site("size=6&theme=dark&labels=chess");
  await visit(page, "Tutorial");
  const scheme = (widget) => getComputedStyle(widget).colorScheme;
  assert.equal(await page.locator("n-queens .widget").first().evaluate(scheme), "dark");
  assert.ok(await page.getByText("Your own notation is kept").isVisible());
  await visit(page, "Predict");
  assert.deepEqual(await onElement(page, ({ theme, labels }) => [theme, labels]), [
    "dark",
    "chess",
  ]);
});

test("the address is written when playing stops, and not while it goes on", async () => {
  const page = await site("size=8&speed=30");
  await page.waitForURL(/v=1/);
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await button(page, "Play").click();
  await untilState(page, (state) => state.position > 60);
  await button(page, "Pause").click();
  await page.waitForURL(new RegExp(`at=${await positionOf(page)}$`));
  assert.equal(addresses.length, 1);
});

test("a shared link's panels give way to those of another method", async () => {
  const page = await site("size=8&algorithm=annealing&panels=code state");
  await page.getByLabel("Algorithm").selectOption("backtracking");
  await page.locator(".panel.tree").waitFor();
  await button(page, "Settings").click();
  await button(page, "State").click();
  await page.getByLabel("Algorithm").selectOption("bitmask");
  assert.deepEqual(await onElement(page, ({ panels }) => panels), ["code", "tree", "solutions"]);

  // The reader's own choice stays, even where it is what the site would choose for some method.
  await page.goto(page.url().replace(/\?.*/, "?size=8"));
  await button(page, "Settings").click();
  for (const panel of ["Tree", "Solutions"]) await button(page, panel).click();
  for (const id of ["genetic", "bitmask"]) await page.getByLabel("Algorithm").selectOption(id);
  assert.deepEqual(await onElement(page, ({ panels }) => panels), ["code", "state"]);
});

test("an example opens in one press", async () => {
  const page = await site();
  await visit(page, "Hill climbing from 17 attacking pairs");
  assert.equal((await stateOf(page)).stats.cost, 17);
});

test("a message about a field far down the page is shown on the screen", async () => {
  const page = await site("size=4&at=78", PHONE);
  await page.getByLabel("Go to solution number").fill("9");
  await page.keyboard.press("Enter");
  const { y, height } = await page.getByRole("alert").boundingBox();
  assert.ok(y >= 0 && y + height <= 640, `${y}`);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}×${height} the board, the sentence and the main buttons fit`, async () => {
    const modes = ["watch", "predict", "play", "counts&size=6", "giant&lang=de", "program"];
    for (const mode of width < height ? [...modes, "compare"] : modes) {
      const page = await site(`mode=${mode}&at=1`, { ...PHONE, viewport: { width, height } });
      const box = (selector) => page.locator(selector).first().boundingBox();
      const main = mode === "program" ? "nq-bench button:visible" : "[part=controls] button";
      for (const selector of ["[part=board]", "[part=narration]", main]) {
        const { y, height: own } = await box(selector);
        assert.ok(y + own <= height + 1, `${mode}: ${selector} ends at ${y + own}`);
      }
      assert.ok((await box("[part=board]")).height >= (mode === "compare" ? 150 : 260), mode);
      await page.close();
    }
  });
}

test("no table cuts a number short, however narrow", async () => {
  for (const mode of ["counts&size=17", "compare&size=9"]) {
    const page = await open(`embed.html?mode=${mode}`);
    await page
      .locator("td:visible", { hasText: /\d,\d{3},\d{3}/ })
      .first()
      .waitFor();
    for (let width = 320; width <= 1400; width += 40) {
      await page.setViewportSize({ width, height: 700 });
      const cut = await onElement(page, ({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll(".scroll, td")]
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent.slice(0, 40)),
      );
      assert.deepEqual(cut, [], `${mode} at ${width} px`);
    }
  }
});

test("the masthead is one row that fits, with each mode in it once, in every language", async () => {
  const page = await site("size=4");
  await page.locator(".more summary").click();
  for (const tag of ["en", ...TRANSLATIONS]) {
    await page.locator("select.language").first().selectOption(tag, { force: true });
    await settle(page, tag);
    // The narrowest window of each layout.
    for (const width of [360, 600, 780, 960, 1160, 1240, 1920]) {
      await page.setViewportSize({ width, height: 700 });
      const seen = await page.locator(".masthead").evaluate((masthead) => {
        const tabs = [...masthead.querySelectorAll("[data-tab]")].filter((a) => a.offsetWidth);
        return {
          cut: [masthead, ...tabs].filter((box) => box.scrollWidth > box.clientWidth).length,
          modes: [tabs.length, new Set(tabs.map((tab) => tab.dataset.tab)).size],
          hasCounts: masthead.querySelector("nav > [data-tab=counts]").offsetWidth > 0,
        };
      });
      assert.deepEqual(seen, { cut: 0, modes: [9, 9], hasCounts: width > 360 }, `${tag} ${width}`);
    }
  }
});
