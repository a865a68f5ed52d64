// The Java runner, in a worker of the sandbox.

import { serve } from "../sandbox/serve";
import { loadTranslator } from "./translator";

serve(async ({ files }) => {
  const translator = await loadTranslator((name) => new Response(files[name]).arrayBuffer());
  return (question) => JSON.stringify(translator.outline(JSON.parse(question).source));
});
