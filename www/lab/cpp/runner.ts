// Outlines and runs C and C++, wherever there is a toolchain.

import type { Runner } from "../sandbox/answer";
import { MOST_SILENCE } from "../sandbox/limits";
import type { Dialect } from "./commands";
import { Compiler, type Tools } from "./compiler";
import { Program } from "./program";
import { Run } from "./run";

/** Seconds for one of clang's commands, on a slow device that has not yet warmed it up. */
const MOST_TO_COMPILE = 60;

/** `allow` hears for how many seconds the runner may now be silent. */
export function runnerFor(
  dialect: Dialect,
  tools: Tools,
  allow = (_seconds: number): void => {},
): Runner {
  const compiler = new Compiler((wanted) => {
    allow(MOST_TO_COMPILE);
    return tools(wanted);
  }, dialect);
  return {
    async outline(source) {
      const program = await compiler.parse(source);
      return program instanceof Program ? program.outline() : { ending: program };
    },
    async run(source, job) {
      const program = await compiler.parse(source);
      if (!(program instanceof Program)) return { ending: program };
      // With nothing to start it, a program does nothing, as a script of functions would.
      if (!job.call && !program.hasMain) return { ending: { kind: "finished" } };
      const built = await compiler.build(program, job);
      allow(MOST_SILENCE);
      return "kind" in built ? { ending: built } : new Run(program, built, job).finish();
    },
  };
}
