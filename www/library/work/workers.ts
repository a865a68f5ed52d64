// Runs tasks in one pool of workers, or in slices on this thread where workers are refused.
//
// A full pool makes no task wait. Its workers take turns between their tasks, so a quick count is
// never stuck behind a long one.

import source from "#worker-source";
import type { WorkOptions } from "../../n-queens";
import { loadEngine } from "../engine";
import { abortReason, runInSlices, SLICE_MS } from "./slices";
import { type ResultOf, runTask, type Task, type TaskNews } from "./task";

/** The size of the pool, unless a count asks for more. */
export const USUAL_WORKERS = Math.min(globalThis.navigator?.hardwareConcurrency ?? 1, 16);
/** A worker is kept this long after its tasks, in case another follows. */
const IDLE_MS = 3000;

interface Member {
  worker: Worker;
  /** A listener for each of its tasks. It hears nothing at all if the worker never started. */
  tasks: Map<number, (news?: TaskNews) => void>;
  dismissal?: ReturnType<typeof setTimeout>;
}

const pool = new Set<Member>();
let sourceUrl: string | undefined;
let areRefused = false;
let lastId = 0;

/** Whether it is worth splitting work up. */
export function mayUseWorkers(): boolean {
  return typeof Worker === "function" && !areRefused;
}

/** Never gives a partial result: an abort, or a worker that fails midway, rejects. */
export async function perform<T extends Task>(
  task: T,
  inWorker: boolean,
  options: WorkOptions,
): Promise<ResultOf<T>> {
  const module = await loadEngine();
  if (options.signal?.aborted) throw abortReason(options.signal);
  const most = Math.max(USUAL_WORKERS, "parts" in task ? task.parts : 1);
  const member = inWorker && mayUseWorkers() && leastBusy(most, module);
  const result = member && (await assign(member, task, options));
  return (result || runInSlices(runTask(task, SLICE_MS), options)) as Promise<ResultOf<T>>;
}

export function dismissIdleWorkers(): void {
  for (const member of pool) dismissIfIdle(member);
}

function dismissIfIdle(member: Member): void {
  if (member.tasks.size === 0 && pool.delete(member)) member.worker.terminate();
}

function leastBusy(most: number, module: WebAssembly.Module): Member | undefined {
  let best: Member | undefined;
  for (const member of pool) if (!best || member.tasks.size < best.tasks.size) best = member;
  return best?.tasks.size === 0 || pool.size >= most ? best : startWorker(module);
}

/** Gives nothing if the page does not allow workers. Most browsers only say so later. */
function startWorker(module: WebAssembly.Module): Member | undefined {
  try {
    sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(sourceUrl);
    const member: Member = { worker, tasks: new Map() };
    let hasStarted = false;
    worker.onmessage = ({ data: [id, news] }: MessageEvent<[number?, TaskNews?]>) => {
      hasStarted = true;
      if (id) member.tasks.get(id)?.(news);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      areRefused ||= !hasStarted;
      const failure = `A worker failed: ${event.message ?? "it gave no reason"}`;
      for (const listener of member.tasks.values()) listener(hasStarted ? { failure } : undefined);
      dismissIfIdle(member);
    };
    worker.postMessage(module);
    pool.add(member);
    return member;
  } catch {
    areRefused = true;
    return undefined;
  }
}

/** Gives nothing if the worker turns out to be refused. */
function assign(member: Member, task: Task, { signal, onProgress }: WorkOptions): Promise<unknown> {
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    const release = (): void => {
      signal?.removeEventListener("abort", abort);
      member.tasks.delete(id);
      clearTimeout(member.dismissal);
      member.dismissal = setTimeout(dismissIfIdle, IDLE_MS, member);
    };
    const fail = (reason: unknown): void => {
      release();
      member.worker.postMessage([id]);
      dismissIfIdle(member);
      reject(reason);
    };
    const abort = (): void => fail(signal && abortReason(signal));
    signal?.addEventListener("abort", abort);
    member.tasks.set(id, (news) => {
      try {
        if (news && "progress" in news) return onProgress?.(news.progress);
        if (news && "failure" in news) throw new Error(news.failure);
        release();
        resolve(news?.result);
      } catch (error) {
        fail(error);
      }
    });
    member.worker.postMessage([id, task]);
  });
}
