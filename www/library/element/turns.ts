// Spreads work over many short tasks, which all the elements on a page queue for.

import { nextTask } from "../work/slices";

let last = Promise.resolve();

/** Gives each step a task of its own, and resolves in the task after the last. */
export function takeTurns(...steps: (() => unknown)[]): Promise<void> {
  // One element's failure must not cost the others their turn.
  for (const step of steps)
    last = last
      .then(nextTask)
      .then(step)
      .then(() => {}, reportError);
  return last.then(nextTask);
}
