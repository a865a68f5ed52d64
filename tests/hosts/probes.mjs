// Counts what the element asks of the browser, and waits without relying on the clock.

import { pageWith } from "../support/server.mjs";

/** Runs in the page, before the element's script. Its findings are in the global `probe`. */
function installProbe() {
  let listeners = 0;
  const observers = new Set();
  const workers = new Set();
  const nextFrame = requestAnimationFrame.bind(window);
  const probe = {
    frames: 0,
    workersStarted: 0,
    memories: [],
    /** What would keep a removed element alive, or at work. */
    holdings: () => ({
      listeners,
      observers: observers.size,
      workers: workers.size,
    }),
    /** Lets frames pass, and gives the number that the page asked for meanwhile. */
    async framesAskedIn(count) {
      const before = probe.frames;
      for (let frame = 0; frame < count; frame++) await new Promise(nextFrame);
      return probe.frames - before;
    },
  };
  const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      note(this, ...values);
      return real.apply(this, values);
    };
  };
  const spyOnNew = (owner, name, note) => {
    owner[name] = new Proxy(owner[name], {
      construct(Class, values) {
        const made = new Class(...values);
        note(made);
        return made;
      },
    });
  };

  // Only the element's own calls count: the test driver also waits on frames and adds listeners.
  const isElement = () => new Error().stack.includes("n-queens.js");
  spy(window, "requestAnimationFrame", () => isElement() && probe.frames++);
  spy(EventTarget.prototype, "addEventListener", (target, _type, _listener, options) => {
    const outlivesElement = !(target instanceof Element || target instanceof AbortSignal);
    if (!outlivesElement || !isElement()) return;
    listeners++;
    options?.signal?.addEventListener("abort", () => listeners--);
  });
  for (const { prototype } of [IntersectionObserver, ResizeObserver]) {
    spy(prototype, "observe", (observer) => isElement() && observers.add(observer));
    spy(prototype, "disconnect", (observer) => observers.delete(observer));
  }
  spy(Worker.prototype, "terminate", (worker) => workers.delete(worker));
  spyOnNew(window, "Worker", (worker) => {
    workers.add(worker);
    probe.workersStarted++;
  });
  spyOnNew(WebAssembly, "Instance", ({ exports }) => probe.memories.push(exports.memory));
  window.probe = probe;
}

/** Opens a page with the probe, the script and this body. No element is asked to start. */
export function openProbed(browser, body, options) {
  const head = `<script>(${installProbe})()</script><script src="/n-queens.js"></script>`;
  return browser.open(browser.server.add(pageWith(body, head)), options);
}

/** Lets the page draw some frames, so that whatever was going to happen has happened. */
export function passFrames(page, count = 5) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

export const MODES = ["watch", "predict", "play", "compare", "counts", "giant"];

/** An element in this mode, at a size that is quick to start. */
export function figureIn(mode, attributes = "") {
  return `<n-queens mode="${mode}" size="${mode === "giant" ? 500 : 6}" ${attributes}></n-queens>`;
}

export function allReady(page) {
  return page.$$eval("n-queens", (all) => Promise.all(all.map((element) => element.ready)));
}
