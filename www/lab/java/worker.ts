// The Java runner, in a worker of the sandbox.

import { serve } from "../sandbox/serve";
import { javaRunner } from "./runner";
import { loadTranslator, type Prepared, prepare } from "./translator";

serve<Prepared>(async ({ files, saved, save, allow }) => {
  const prepared = saved ?? (await prepare(files));
  const translator = await loadTranslator(prepared);
  if (!saved) save(prepared);
  return javaRunner(translator, allow);
});
