// count(): shares the work out, and adds the shares up.

import { CountJob } from "#wasm";
import type * as Declared from "../../n-queens";
import { loadEngine } from "../engine";
import { checkNames, numeric, optionList, sizeList } from "../options";
import { abortReason } from "./slices";
import { mayUseWorkers, perform, USUAL_WORKERS } from "./workers";

/** Smaller boards are counted sooner than a worker starts. */
const SMALLEST_FOR_WORKERS = 14;

/** No part of the API: it lets the tests run the 32-bit kernel on small boards. */
const WIDE_LANES = Symbol.for("n-queens.wide-lanes");

export const count: typeof Declared.count = async (size, options = {}) => {
  checkNames(options, ["pins", "blocked", "workers", "signal", "onProgress"]);
  const { pins, blocked, signal, onProgress } = options;
  const list = [...sizeList(size), ...optionList({ pins, blocked })];
  await loadEngine();
  const usual = size < SMALLEST_FOR_WORKERS ? 0 : USUAL_WORKERS;
  const workers = CountJob.workers(numeric(options.workers ?? usual));
  // Making a job checks the options, so wrong ones are refused before any worker starts.
  const whole = new CountJob(list, 0, 1, false);

  const parts = mayUseWorkers() ? Math.max(workers, 1) : 1;
  const progress: number[] = Array(parts).fill(0);
  // One failure stops the other shares too.
  const all = new AbortController();
  const abort = (): void => all.abort();
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const shares = progress.map((_, part) =>
      perform(
        { kind: "count", options: list, part, parts, wideLanes: WIDE_LANES in options },
        workers > 0,
        {
          signal: all.signal,
          onProgress(fraction) {
            progress[part] = fraction;
            onProgress?.(sum(progress) / parts);
          },
        },
      ),
    );
    const tallies = await Promise.all(shares);
    const solutions = sum(tallies.map((tally) => tally.solutions));
    const distinct = whole.distinct(solutions, sum(tallies.map((tally) => tally.symmetric)));
    onProgress?.(1);
    return { solutions, distinct: distinct ?? null };
  } catch (error) {
    abort();
    throw signal?.aborted ? abortReason(signal) : error;
  } finally {
    signal?.removeEventListener("abort", abort);
    whole.free();
  }
};

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
