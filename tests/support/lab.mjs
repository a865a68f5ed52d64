// Learners' programs, and a way to check them in a page.

import { readFileSync } from "node:fs";

export function program(file) {
  return readFileSync(new URL(`../lab/programs/${file}`, import.meta.url), "utf8");
}

/** `checkProgram`'s report, without its events unless they are asked for. */
export function check(page, source, { events = false, ...options } = {}) {
  return page.evaluate(
    async ([source, options, events]) => {
      const report = await NQueens.checkProgram(source, options);
      return events ? report : { ...report, events: undefined };
    },
    [source, options, events],
  );
}
