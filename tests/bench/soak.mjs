// Plays 32×32 flat out with every panel, and fails unless memory levels off.
//
//     node tests/bench/soak.mjs [MINUTES] [ALGORITHM]

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../support/browser.mjs";
import { serve } from "../support/server.mjs";

const [minutes = "10", algorithm = "backtracking"] = process.argv.slice(2);
assert.ok(Number(minutes) > 0, "Usage: node tests/bench/soak.mjs [MINUTES] [ALGORITHM]");

const SAMPLES = 30;
const MEGABYTE = 2 ** 20;

/** Runs before the page's scripts, since the library shows its memory to nobody. */
function exposeWasmMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parameters) {
      super(...parameters);
      window.wasmMemory = this.exports.memory;
    }
  };
}

async function sample(page, devtools) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const [position, wasmSize] = await page.evaluate(() => [
    document.querySelector("n-queens").state.position,
    wasmMemory.buffer.byteLength,
  ]);
  return { position, wasm: wasmSize / MEGABYTE, heap: usedSize / MEGABYTE, nodes };
}

async function soak(page) {
  const devtools = await page.context().newCDPSession(page);
  const samples = [];
  while (samples.length < SAMPLES) {
    await sleep((minutes * 60_000) / SAMPLES);
    samples.push(await sample(page, devtools));
    const { position, wasm, heap, nodes } = samples.at(-1);
    console.log(
      `wasm ${wasm.toFixed(2)} MB, heap ${heap.toFixed(2)} MB, ${nodes} nodes at ${position}`,
    );
  }
  return samples;
}

/** The first third is for warming up. A steady leak makes the last peak half as high again. */
function assertLevel(samples, name, slack) {
  const peakOf = (from, to) => Math.max(...samples.slice(from, to).map((one) => one[name]));
  const third = SAMPLES / 3;
  const [middle, last] = [peakOf(third, 2 * third), peakOf(2 * third)];
  assert.ok(last <= middle * 1.05 + slack, `${name} is still growing: from ${middle} to ${last}`);
}

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage({ viewport: { width: 1400, height: 1200 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.addInitScript(exposeWasmMemory);
  const options = "size=32&speed=max&autoplay&loop&panels=code+state+tree+solutions";
  await page.goto(`${server.origin}/index.html?${options}&algorithm=${algorithm}`);
  await page.evaluate(() => document.querySelector("n-queens").ready);

  const samples = await soak(page);
  assert.deepEqual(errors, []);
  assert.notEqual(samples.at(-1).position, samples.at(-4).position, "it stopped playing");
  assertLevel(samples, "wasm", 0.25);
  assertLevel(samples, "heap", 0.25);
  assertLevel(samples, "nodes", 200);
  console.log("Memory is level.");
} finally {
  await browser.close();
  server.close();
}
