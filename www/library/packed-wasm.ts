/** Compiles a wasm module that the bundler has gzipped and written in base64. */
export async function compilePacked(packed: string): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const gzipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) gzipped[index] = text.charCodeAt(index);
  const stream = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  // Streaming lets the browser compile the start while it unpacks the rest.
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(stream, { headers }));
}
