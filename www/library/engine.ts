// Loads the wasm, once, and explains each way in which that can fail.

import { initSync } from "#wasm";
import packed from "#wasm-packed";
import { compilePacked } from "./packed-wasm";
import { inEnglish, type Language } from "./words";

let loading: Promise<WebAssembly.Module> | undefined;
let isLoaded = false;

/** Resolves, with the compiled module, once the wasm's exports can be called. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile().catch((cause: unknown) => {
    throw new Error(explainFailure(cause, inEnglish()), { cause });
  });
  return loading;
}

export function isEngineLoaded(): boolean {
  return isLoaded;
}

async function compile(): Promise<WebAssembly.Module> {
  // Only a page has CSS, and only a page needs a layout.
  const layoutNeeds = "(container-type: size) and selector(:has(*))";
  if (globalThis.CSS?.supports?.(layoutNeeds) === false) throw new WebAssembly.CompileError();
  const module = await compilePacked(packed);
  initSync({ module });
  isLoaded = true;
  return module;
}

/** Why the engine could not start, given the `cause` of its error, and what would help. */
export function explainFailure(cause: unknown, language: Language): string {
  return language.say("start-failed", { reason: reasonFor(cause), detail: messageOf(cause) });
}

function reasonFor(cause: unknown): string {
  const message = messageOf(cause);
  if (typeof WebAssembly === "undefined") return "switched-off";
  if (/content.security|\bCSP\b|unsafe-eval/i.test(message)) return "forbidden";
  // Older Chrome refuses to instantiate a module of this size on a page's own thread.
  const isUnsupported = cause instanceof WebAssembly.CompileError || /main thread/.test(message);
  return isUnsupported || typeof DecompressionStream === "undefined" ? "too-old" : "other";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
