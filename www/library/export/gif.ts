// Encodes the frames of a canvas as a looping GIF.

// From its source, of which the bundler keeps only what is used.
import { GIFEncoder, nearestColorIndex } from "gifenc/src/index.js";

/** The index of the pixels that are as they were in the frame before. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;
/** The disposal method that leaves a frame under the next. */
const KEEP = 1;

export class GifWriter {
  readonly #encoder = GIFEncoder();
  #before: Int32Array | undefined;

  /**
   * Yields between its stages. A frame keeps its commonest colours exactly, so flat areas stay
   * flat and only the edges of letters are rounded.
   */
  *add({ data, width, height }: ImageData, delay: number): Generator<void> {
    const [pixels, before] = [new Int32Array(data.buffer), this.#before];
    this.#before = pixels;
    const runs: [start: number, end: number, colour: number][] = [];
    const counts = new Map<number, number>();
    for (let start = 0, end = 1; start < pixels.length; start = end++) {
      const colour = pixels[start] as number;
      if (colour === before?.[start]) continue;
      while (pixels[end] === colour) end++;
      runs.push([start, end, colour]);
      counts.set(colour, (counts.get(colour) ?? 0) + end - start);
    }
    yield;
    const colours = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
    const palette = colours.slice(0, MOST_COLOURS).map(channels);
    const indices = new Map(
      colours.map((colour) => [colour, 1 + nearestColorIndex(palette, channels(colour))]),
    );
    const frame = new Uint8Array(pixels.length);
    for (const [start, end, colour] of runs) frame.fill(indices.get(colour) as number, start, end);
    yield;
    this.#encoder.writeFrame(frame, width, height, {
      palette: [[0, 0, 0], ...palette],
      delay,
      transparent: !!before,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#encoder.finish();
    return this.#encoder.bytesView();
  }
}

function channels(colour: number): number[] {
  return [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255];
}
