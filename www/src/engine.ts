// Loads the wasm, once, and explains each way in which that can fail.

import { initSync } from "#wasm";
import packed from "#wasm-packed";

let loading: Promise<WebAssembly.Module> | undefined;
let isLoaded = false;

/** Resolves, with the compiled module, once the wasm's exports can be called. */
export function loadEngine(): Promise<WebAssembly.Module> {
  loading ??= compile().catch((cause: unknown) => {
    throw new Error(`N-Queens could not start: ${adviceFor(cause)}`, { cause });
  });
  return loading;
}

export function isEngineLoaded(): boolean {
  return isLoaded;
}

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  initSync({ module });
  isLoaded = true;
  return module;
}

function adviceFor(cause: unknown): string {
  const message = messageOf(cause);
  if (typeof WebAssembly === "undefined") {
    return "WebAssembly is switched off in this browser. Allow it for this site, and reload.";
  }
  if (/content.security|\bCSP\b|unsafe-eval/i.test(message)) {
    return "this page's Content Security Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  }
  if (typeof DecompressionStream === "undefined" || cause instanceof WebAssembly.CompileError) {
    return "this browser is too old. It needs Chrome or Edge 115, Firefox 113 or Safari 16.4, or later.";
  }
  return message;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
