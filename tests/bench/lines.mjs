// Stepping through a learner's program by line.

import { program } from "../support/lab.mjs";
import { pageWith } from "../support/server.mjs";
import { instrumentedPage, median, report } from "./measure.mjs";

const FRAME = 1000 / 60;

/** At size 8 the recording is as long as one can be. */
export async function lines(bench) {
  const body = '<n-queens mode="program" size="8"></n-queens>';
  const page = await instrumentedPage(bench, bench.server.add(pageWith(body)));
  await page.evaluate((source) => {
    return Object.assign(document.querySelector("n-queens"), { source }).run();
  }, program("class-without-driver.py.txt"));
  await page.evaluate(() => document.querySelector("n-queens").seek(200));
  const { opening, times } = await page.locator(".stepper").evaluate(timeSteps);
  report("recording 8×8 line by line, Python", opening, "ms");
  report("a step by line, from the press to its layout", median(times), "ms");
  report("  in frames at 60 Hz", median(times) / FRAME, "", { atMost: 1 });
  await page.close();
}

/** Runs in the page. Each step is taken once the one before has been painted, as a reader's would be. */
async function timeSteps(stepper) {
  const card = stepper.querySelector(".card");
  const press = async (button) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));
    const start = performance.now();
    const { promise, resolve } = Promise.withResolvers();
    const observer = new MutationObserver(resolve);
    observer.observe(card.querySelector(".variables"), { childList: true, subtree: true });
    // The first step may be said before it is recorded, but a later one may change no variable.
    if (button.ariaKeyShortcuts) observer.observe(card.querySelector(".said"), { childList: true });
    button.click();
    await promise;
    observer.disconnect();
    card.getBoundingClientRect();
    return performance.now() - start;
  };
  const opening = await press(stepper.querySelector(".offer button"));
  const into = stepper.querySelector("[aria-keyshortcuts=ArrowRight]");
  const times = [];
  while (times.length < 200) times.push(await press(into));
  return { opening, times };
}
