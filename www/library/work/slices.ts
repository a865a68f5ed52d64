// Runs long work on this thread, letting the page breathe between slices.

import type { WorkOptions } from "../../n-queens";

/** Short enough to leave room in a frame for drawing. */
export const SLICE_MS = 10;

/** Drives work that yields its progress after each slice. */
export async function runInSlices<Result>(
  slices: Generator<number, Result>,
  { signal, onProgress }: WorkOptions,
): Promise<Result> {
  try {
    for (;;) {
      if (signal?.aborted) throw abortReason(signal);
      const slice = slices.next();
      if (slice.done) return slice.value;
      onProgress?.(slice.value);
      await nextTask();
    }
  } finally {
    // Lets work that was abandoned free its memory.
    slices.return(undefined as Result);
  }
}

export function abortReason(signal: AbortSignal): unknown {
  return signal.reason ?? new DOMException("The work was cancelled.", "AbortError");
}

/** Browsers slow nested timers down, to one a second in a hidden tab, but not messages. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
