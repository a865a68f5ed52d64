// The runner of C and C++, in a worker of the sandbox.

import { type Setup, serve } from "../sandbox/serve";
import { runnerFor } from "./runner";
import { compileClang, toolsFrom } from "./tools";

// Clang's compiled module is left with the frame, so that later workers find it warm.
serve(async ({ language, files, saved, save, fetchPart, allow }: Setup<WebAssembly.Module>) => {
  const llvm = saved ?? (await compileClang(files["clang.bin"] as Blob));
  if (!saved) save(llvm);
  const library = async (): Promise<Blob> => (await fetchPart("C++"))?.["cpp.bin"] as Blob;
  const tools = toolsFrom(llvm, files["c.bin"] as Blob, library);
  return runnerFor(language === "c" ? "c" : "cpp", tools, allow);
});
