// A program in a link: its UTF-8, deflated, in base64url. Links are saved, so this never changes.

/** More than any program or log within the limits. A short link could otherwise fill the memory. */
const MOST_BYTES = 4_000_000;

/** While a run plays, the same program is asked for again and again. */
let last: { source: string; packed: Promise<string> } | undefined;

export function pack(source: string): Promise<string> {
  if (last?.source !== source) last = { source, packed: deflate(source) };
  return last.packed;
}

async function deflate(source: string): Promise<string> {
  const stream = new Blob([source]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects if the text is damaged or cut short, or unpacks to more than a program can be. */
export async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let length = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      length += chunk.length;
      if (length > MOST_BYTES) throw new RangeError("too long");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return new Response(stream.pipeThrough(limit)).text();
}
