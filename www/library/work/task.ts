// A piece of long work, described so that it can be sent to a worker or run here.

import { CountJob, SolveJob } from "#wasm";

export interface CountTask {
  kind: "count";
  options: string[];
  part: number;
  parts: number;
  wideLanes: boolean;
}

export interface SolveTask {
  kind: "solve";
  options: string[];
}

export interface Tally {
  solutions: number;
  symmetric: number;
}

export interface Solved {
  queens: Uint32Array;
  repairs: number;
  log: Uint32Array;
  verified: boolean;
}

export type Task = CountTask | SolveTask;
export type ResultOf<T extends Task> = T extends CountTask ? Tally : Solved;

export type TaskNews = { progress: number } | { result: Tally | Solved } | { failure: string };

/** Works for about `milliseconds` at a time, and yields its progress in between. */
export function* runTask(task: Task, milliseconds: number): Generator<number, Tally | Solved> {
  const job =
    task.kind === "count"
      ? new CountJob(task.options, task.part, task.parts, task.wideLanes)
      : new SolveJob(task.options);
  try {
    while (!job.work(milliseconds)) yield job.progress();
    if (job instanceof SolveJob) {
      return {
        queens: job.queens(),
        repairs: job.repairs(),
        log: job.log(),
        verified: job.verified(),
      };
    }
    const [solutions = 0, symmetric = 0] = job.tally();
    return { solutions, symmetric };
  } finally {
    job.free();
  }
}
