// At every width, nothing lies over anything else, and nothing that matters is cut off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onElement, useBrowser } from "../support/harness.mjs";

const { open, site } = useBrowser();
const MODES = ["watch", "predict", "play", "compare", "counts", "giant&size=100000&at=1"];

async function frame(query, viewport) {
  const page = await open(`embed.html?${query}`, { viewport });
  await onElement(page, (element) => element.ready);
  return page;
}

/** The names of controls that overlap, and the text of captions that are cut off. */
function crampedParts(element) {
  const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const nameOf = (control) => control.ariaLabel ?? control.textContent;
  const controls = all(".stage :is(button, select, .speed)");
  const overlap = (first, second) => {
    const [a, b] = [first, second].map((control) => control.getBoundingClientRect());
    return (
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    );
  };
  const isCut = (box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
  return [
    ...controls.flatMap((first, index) =>
      controls
        .slice(0, index)
        .filter((second) => overlap(first, second))
        .map((second) => `${nameOf(first)} over ${nameOf(second)}`),
    ),
    ...all(".clock").filter(isCut).map(nameOf),
  ];
}

test("no control lies over another, and no caption is cut off", async () => {
  for (const mode of MODES) {
    const page = await frame(`mode=${mode}`, { width: 320, height: 640 });
    for (let width = 320; width <= 1000; width += 29) {
      await page.setViewportSize({ width, height: 640 });
      assert.deepEqual(await onElement(page, crampedParts), [], `${mode} at ${width} px`);
    }
  }
});

test("beside an 8×8 board, arrays, masks and domains are seen whole", async () => {
  for (const algorithm of ["lookup-arrays", "bitmask", "forward-checking", "ac3"]) {
    const query = `algorithm=${algorithm}&size=8&at=70&panels=code state tree solutions`;
    for (const page of [await site(query), await frame(query, { width: 784, height: 640 })]) {
      const hidden = await page
        .locator(".working")
        .evaluate((box) => box.scrollHeight - box.clientHeight);
      assert.ok(hidden <= 1, `${page.url()} hides ${hidden} px`);
    }
  }
});
