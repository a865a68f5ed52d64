// What can be checked of the element's accessibility by machine.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { button, onElement, useBrowser } from "../support/harness.mjs";
import { pixelOf } from "../support/pixels.mjs";

const { site, open } = useBrowser();
const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

const MODES = [
  "size=6&at=440",
  "mode=predict",
  "mode=play&pins=0,0 1,1",
  "mode=compare&size=4",
  "mode=counts&size=6",
  "mode=giant&size=1000",
];
const PANELS = [
  "lookup-arrays",
  "bitmask",
  "ac3",
  "branch-and-bound",
  "annealing",
  "genetic",
  "genetic-textbook",
  "no-undo",
].map((id) => `size=6&seed=2&at=47&algorithm=${id}`);

async function violations(page) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any mode, in ${colorScheme}`, async () => {
    for (const query of ["", ...MODES, ...PANELS, "size=0"]) {
      const page = await site(query, { colorScheme });
      assert.deepEqual(await violations(page), [], query);
      await page.close();
    }
    const page = await open("embed.html?algorithm=annealing", { colorScheme });
    await button(page, "Settings").click();
    assert.deepEqual(await violations(page), [], "embed.html, with a menu open");
  });
}

test("Tab passes through every mode, and the focus always shows", async () => {
  for (const query of MODES) {
    const page = await site(query);
    await onElement(page, (element) => element.focus());
    let stops = 0;
    for (; ; stops++) {
      await page.keyboard.press("Tab");
      const outline = await onElement(
        page,
        ({ shadowRoot: { activeElement } }) =>
          activeElement && getComputedStyle(activeElement).outlineStyle,
      );
      if (outline === null) break;
      assert.ok(outline === "solid" && stops < 60, `${query}, stop ${stops}`);
    }
    assert.ok(stops > 5, query);
    await page.close();
  }
});

test("on a phone, targets are large and nothing scrolls sideways", async () => {
  for (const query of [...MODES, "size=8&at=17868"]) {
    const page = await site(query, PHONE);
    const tooSmall = await onElement(page, ({ shadowRoot }) =>
      [
        ...shadowRoot.querySelectorAll(
          "button, select, input:not([type=checkbox]), textarea, .switch",
        ),
      ]
        .filter((control) => control.checkVisibility())
        .filter((control) => {
          const { width, height } = control.getBoundingClientRect();
          return Math.min(width, height) < (control.closest(".toolbar, .controls") ? 44 : 24);
        })
        .map((control) => control.outerHTML),
    );
    assert.deepEqual(tooSmall, [], query);
    const overflow = await onElement(page, ({ shadowRoot }) =>
      [document.documentElement, shadowRoot.querySelector(".layout")].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    );
    assert.deepEqual(overflow, [0, 0], query);
    await page.close();
  }
});

test("a text list mirrors the board", async () => {
  const page = await site("size=4&pins=1,0&blocked=2,2&at=4&labels=1");
  assert.deepEqual(
    await page
      .getByRole("list", { name: "The board as text" })
      .getByRole("listitem")
      .allTextContents(),
    [
      "column 1: pinned queen in row 2",
      "column 2: queen in row 4",
      "column 3: blocked in row 3",
      "column 4: empty",
    ],
  );
});

test("with reduced motion a step is drawn at once, and otherwise it is animated", async () => {
  const isAnimated = async (reducedMotion) =>
    onElement(await site("size=4", { reducedMotion }), async (element) => {
      const picture = () => element.shadowRoot.querySelector("canvas").toDataURL();
      element.step();
      await Promise.resolve();
      const first = picture();
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      return picture() !== first;
    });
  assert.deepEqual([await isAnimated("reduce"), await isAnimated("no-preference")], [false, true]);
});

test("under forced colours the board, the current line and a pressed button still show", async () => {
  const page = await site("size=6&at=440", { forcedColors: "active", colorScheme: "dark" });
  assert.notDeepEqual(await pixelOf(page, 6, 2, 0), await pixelOf(page, 6, 0, 0));
  const background = (locator) =>
    locator.evaluate((element) => getComputedStyle(element).backgroundColor);
  assert.notEqual(
    await background(page.locator(".line[aria-current]").first()),
    await background(page.locator(".line:not([aria-current])").first()),
  );

  await onElement(page, (element) => Object.assign(element, { mode: "play" }).ready);
  await button(page, "Block").click();
  assert.notEqual(await background(button(page, "Block")), await background(button(page, "Clear")));
});

test("at 200% zoom, every sentence fits and nothing scrolls sideways", async () => {
  const zoomed = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
  for (const query of MODES) {
    const page = await site(query, zoomed);
    const overflow = await onElement(page, ({ shadowRoot }) => {
      const [page, words] = [document.documentElement, shadowRoot.querySelector(".narration")];
      return [page.scrollWidth - page.clientWidth, words.scrollHeight - words.clientHeight];
    });
    assert.ok(Math.max(...overflow) <= 1, `${query}: ${overflow}`);
    await page.close();
  }
});
