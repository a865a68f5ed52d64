// The entry point of the workers. Each is sent the compiled wasm, and then tasks with their ids.
// An id that comes alone cancels its task.

import { initSync } from "#wasm";
import { runInSlices } from "./work/slices";
import { runTask, type Task, type TaskNews } from "./work/task";

/** With no frames to draw, a worker's slices can be longer than the page's. */
const SLICE_MS = 30;

const running = new Map<number, AbortController>();

addEventListener(
  "message",
  async ({ data }: MessageEvent<WebAssembly.Module | [number, Task?]>) => {
    if (!Array.isArray(data)) {
      initSync({ module: data });
      return postMessage([]);
    }
    const [id, task] = data as [number, Task?];
    if (!task) return running.get(id)?.abort();

    const send = (news: TaskNews, transfer: Transferable[] = []): void =>
      postMessage([id, news], { transfer });
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const result = await runInSlices(runTask(task, SLICE_MS), {
        signal: controller.signal,
        onProgress: (progress) => send({ progress }),
      });
      send({ result }, "queens" in result ? [result.queens.buffer as ArrayBuffer] : []);
    } catch (error) {
      send({ failure: error instanceof Error ? error.message : String(error) });
    }
    running.delete(id);
  },
);
