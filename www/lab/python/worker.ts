// The Python runner. It is python/runner.js, and runs in a worker of the sandbox.

import type { Question } from "../protocol";
import { MOST_SILENCE } from "../sandbox/limits";
import { serve } from "../sandbox/serve";
import { Interpreter, type Saved } from "./interpreter";

/** Seconds for importing what a program needs, which for NumPy is many modules. */
const TIME_TO_PREPARE = 120;

/**
 * The highest recursion limit that a program can set. Calls that pass through C, as those made by
 * `sum` or `any` do, fill the browser's stack long before. The run is then made again under a limit
 * that is sure to be met first, to learn the line.
 */
const [MOST_DEPTH, SAFE_DEPTH] = [100_000, 200];

serve<Saved>(async (setup) => {
  const python = await Interpreter.start(setup);
  let prepared: string | undefined;
  let hasNumPy = false;

  async function prepare(question: string): Promise<void> {
    const imports: string[] = JSON.parse(python.call("list_imports()", question));
    if (!hasNumPy && imports.some((name) => /^numpy\b/.test(name))) {
      const wheel = (await setup.fetchPart("NumPy"))?.["numpy.zip"];
      setup.allow(TIME_TO_PREPARE);
      if (wheel) await python.install(wheel);
      hasNumPy = Boolean(wheel);
    }
    python.call("prepare()", question);
    python.mark();
  }

  return async (question: string) => {
    const { source }: Question = JSON.parse(question);
    python.rewind();
    if (source !== prepared) {
      setup.allow(TIME_TO_PREPARE);
      await prepare(question);
      prepared = source;
      setup.allow(MOST_SILENCE);
    }
    try {
      return python.call(`answer(${MOST_DEPTH})`, question);
    } catch (error) {
      if (!/call stack|too much recursion/.test(String(error))) throw error;
      python.rewind();
      return python.call(`answer(${SAFE_DEPTH})`, question);
    }
  };
});
