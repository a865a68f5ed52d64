// A program in a link: its UTF-8, deflated, in base64url. Links are saved, so this never changes.

/** More than any program or log within the limits. A short link could otherwise fill the memory. */
const MOST_BYTES = 4_000_000;
/** A browser unpacks each piece whole, and a piece can grow a thousandfold. */
const PIECE_BYTES = 512;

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

/** Rejects if the text is damaged or cut short; with a `RangeError`, if no program is so long. */
export async function unpack(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  let start = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = binary.slice(start, start + PIECE_BYTES);
      start += PIECE_BYTES;
      if (piece) controller.enqueue(Uint8Array.from(piece, (byte) => byte.charCodeAt(0)));
      else controller.close();
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const unpacked: BlobPart[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > MOST_BYTES) {
      await reader.cancel();
      throw new RangeError("The program is too long.");
    }
    unpacked.push(next.value);
  }
  return new Blob(unpacked).text();
}
