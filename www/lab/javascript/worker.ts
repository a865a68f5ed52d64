// The JavaScript runner, in a worker of the sandbox.

import type { Position, Program } from "acorn";
import type { Question } from "../protocol";
import { serve } from "../sandbox/serve";
import { outline } from "./outline";
import { run } from "./run";
import { parseProgram } from "./syntax";

async function answer({ source, job }: Question): Promise<object> {
  let tree: Program;
  try {
    tree = parseProgram(source);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: Position };
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    return { ending: { kind: "syntax", line: loc?.line, message: cause } };
  }
  return job ? run(tree, source, job) : outline(tree, source);
}

serve(async () => async (request: string) => JSON.stringify(await answer(JSON.parse(request))));
