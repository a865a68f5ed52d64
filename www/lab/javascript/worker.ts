// The JavaScript runner, in a worker of the sandbox.

import type { Position } from "acorn";
import type { Outline } from "../protocol";
import { serve } from "../sandbox/serve";
import { outline } from "./outline";
import { run } from "./run";
import { parseProgram } from "./syntax";

function outlineOf(source: string): Partial<Outline> {
  try {
    return outline(parseProgram(source), source);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { message, loc } = error as SyntaxError & { loc?: Position };
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    return { ending: { kind: "syntax", line: loc?.line, message: cause } };
  }
}

serve(async ({ allow }) => ({
  outline: outlineOf,
  run: (source, job) => run(source, job, { allow }),
}));
