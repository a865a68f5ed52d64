// Nothing may flash more than three times a second. A flash is a swing of a tenth in relative
// luminance and back, here over a ninth of the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { onElement, useBrowser } from "../support/harness.mjs";

const { site } = useBrowser();
const [FRAMES, FRAME_MS] = [125, 16];

test("no part of the board flashes at any speed", async () => {
  for (const query of [
    "size=5&speed=8&algorithm=bitmask",
    "size=5&speed=15&algorithm=bitmask",
    "size=5&speed=30&algorithm=bitmask",
    "size=4&speed=8&algorithm=no-diagonal-check",
    "size=8&speed=250",
    "size=8&speed=60&algorithm=genetic",
  ]) {
    const flashes = await flashesPerSecond(query, (element) => element.playing || element.play());
    assert.ok(flashes <= 3, `${query}: ${flashes}`);
  }
});

test("the measure does see flashes, when a script steps on every frame", async () => {
  const flashes = await flashesPerSecond("size=5&algorithm=bitmask", (element) => element.step());
  assert.ok(flashes > 3, `${flashes}`);
});

/** The page's clock is simulated, so that the frames are evenly spaced however busy the machine. */
async function flashesPerSecond(query, beforeEachFrame) {
  const page = await site(`${query}&panels=none`, { reducedMotion: "reduce" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const frames = [];
  while (frames.length < FRAMES) {
    await onElement(page, beforeEachFrame);
    await page.clock.runFor(FRAME_MS);
    frames.push(await onElement(page, ninthsLuminance));
  }
  await page.close();
  assert.notDeepEqual(frames[0], frames.at(-1));
  const swings = frames[0].map((_, ninth) => countSwings(frames.map((frame) => frame[ninth])));
  return Math.max(...swings) / 2 / ((FRAMES * FRAME_MS) / 1000);
}

function ninthsLuminance(element) {
  const context = new OffscreenCanvas(3, 3).getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(element.shadowRoot.querySelector("canvas"), 0, 0, 3, 3);
  const { data } = context.getImageData(0, 0, 3, 3);
  const linear = (index) => (data[index] / 255) ** 2.2;
  return Array.from(
    { length: 9 },
    (_, at) => 0.2126 * linear(4 * at) + 0.7152 * linear(4 * at + 1) + 0.0722 * linear(4 * at + 2),
  );
}

function countSwings(series) {
  let [swings, extreme, direction] = [0, series[0], 0];
  for (const value of series) {
    const change = value - extreme;
    if (Math.sign(change) === direction) extreme = value;
    else if (Math.abs(change) >= 0.1)
      [swings, extreme, direction] = [swings + 1, value, Math.sign(change)];
  }
  return swings;
}
