// The Java runner, in a worker of the sandbox.

import { serve } from "../sandbox/serve";
import { javaRunner } from "./runner";
import { loadTranslator } from "./translator";

serve(async ({ files, allow }) => {
  const translator = await loadTranslator((name) => new Response(files[name]).arrayBuffer());
  return javaRunner(translator, allow);
});
