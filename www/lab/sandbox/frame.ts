// The sandbox frame's only script. It starts and stops workers, and never runs a program itself.

import type { FrameMessage, Order, Start } from "./messages";

const saved = new Map<string, unknown>();

addEventListener("message", ({ source, data, ports }: MessageEvent<Order>) => {
  const [toAnalyst, toPage] = ports;
  const { language, runtime, files } = data;
  if (source !== parent || !toAnalyst || !toPage) return;
  const tell = (message: FrameMessage): void => toPage.postMessage(message);
  // A blob made here has this frame's origin.
  const url = URL.createObjectURL(
    new Blob([files["runner.js"] ?? ""], { type: "text/javascript" }),
  );
  const worker = new Worker(url);
  worker.onerror = (event) => {
    event.preventDefault();
    tell({ error: event.message ?? "" });
  };
  // A worker can send this only before it has run a program.
  worker.onmessage = (event) => saved.has(runtime) || saved.set(runtime, event.data);
  toPage.onmessage = () => {
    worker.terminate();
    toPage.close();
    URL.revokeObjectURL(url);
  };
  worker.postMessage({ language, files, saved: saved.get(runtime) } satisfies Start<unknown>, [
    toAnalyst,
  ]);
  tell({ started: true });
});

try {
  // The frame inherits its host's policy, which may forbid running a program.
  new Function("");
  parent.postMessage("ready", "*");
} catch {
  parent.postMessage("blocked", "*");
}
