// The entry point of the workers. Each is sent the compiled wasm, and then one task at a time.

import { initSync } from "#wasm";
import { runTask, type Task, type WorkerMessage } from "./work/task";

function send(message: WorkerMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Task>) => {
  if (data instanceof WebAssembly.Module) {
    initSync({ module: data });
    return send({ started: true });
  }
  try {
    const slices = runTask(data, 30);
    let slice = slices.next();
    for (; !slice.done; slice = slices.next()) send({ progress: slice.value });
    const result = slice.value;
    send({ result }, "queens" in result ? [result.queens.buffer as ArrayBuffer] : []);
  } catch (error) {
    send({ failure: error instanceof Error ? error.message : String(error) });
  }
});
