// Unpacks the wasm. LZMA makes it an eighth smaller than gzip does, and browsers have no decoder
// for it. The libraries add several kilobytes; this one reads only what our own build writes.
//
// The stream is a sequence of literal bytes and of matches, which repeat earlier output. Every
// decision in it is one bit, range-coded against an adaptive probability.

const HEADER_BYTES = 13;
const BYTES_PER_SLICE = 48_000;

/** The states below this follow a literal; the rest follow some kind of match. */
const AFTER_MATCH = 7;

/** Yields its progress now and then, and returns the bytes. */
export function* unpack(packed: Uint8Array): Generator<number, Uint8Array<ArrayBuffer>> {
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const decodeUntil = decoder(packed, output);
  for (let done = 0; done < output.length; ) {
    yield done / output.length;
    done = decodeUntil(Math.min(done + BYTES_PER_SLICE, output.length));
  }
  return output;
}

/** The settings are LZMA's usual ones: three bits of literal context, and two of position. */
function decoder(packed: Uint8Array, output: Uint8Array): (end: number) => number {
  const chances = new Uint16Array(16_384).fill(1024);
  let allotted = 0;
  const table = (size: number): number => {
    allotted += size;
    return allotted - size;
  };
  const [isMatch, isRepeat, isOlder, isLong] = [table(48), table(12), table(36), table(48)];
  const [slots, nearBits, lowBits] = [table(256), table(128), table(16)];
  const [matchLengths, repeatLengths, literals] = [table(322), table(322), table(8 * 768)];

  // The range coder's two numbers. As plain variables they would be boxed at every change.
  const coder = new Uint32Array(2) as Uint32Array & { 0: number; 1: number };
  const [RANGE, CODE] = [0, 1] as const;
  coder[RANGE] = 2 ** 32 - 1;
  coder[CODE] = new DataView(packed.buffer, packed.byteOffset).getUint32(HEADER_BYTES + 1);
  let read = HEADER_BYTES + 5;

  /** Reads one bit. An `index` of -1 is for a bit that is as likely to be 0 as 1. */
  function bit(index: number): number {
    const chance = index < 0 ? 0 : (chances[index] as number);
    const bound = index < 0 ? coder[RANGE] >>> 1 : (coder[RANGE] >>> 11) * chance;
    const value = coder[CODE] < bound ? 0 : 1;
    if (value) coder[CODE] -= bound;
    coder[RANGE] = value && index >= 0 ? coder[RANGE] - bound : bound;
    if (index >= 0)
      chances[index] = value ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    if (coder[RANGE] >>> 24 === 0) {
      coder[RANGE] <<= 8;
      coder[CODE] = (coder[CODE] << 8) | (packed[read++] ?? 0);
    }
    return value;
  }

  /** A number, highest bit first. Each bit's chance depends on those before it. */
  function number(base: number, width: number, start = 1): number {
    let node = start;
    while (node >> width === 0) node = node * 2 + bit(base + node);
    return node - (1 << width);
  }

  function numberLowBitFirst(base: number, width: number): number {
    const backwards = number(base, width);
    let value = 0;
    for (let place = 0; place < width; place++) value = value * 2 + ((backwards >> place) & 1);
    return value;
  }

  function length(base: number, phase: number): number {
    if (!bit(base)) return 2 + number(base + 2 + phase * 8, 3);
    return bit(base + 1) ? 18 + number(base + 66, 8) : 10 + number(base + 34 + phase * 8, 3);
  }

  function distance(matchLength: number): number {
    const slot = number(slots + Math.min(matchLength - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const width = (slot >> 1) - 1;
    let value = 2 + (slot & 1);
    if (slot < 14)
      return (value << width) + numberLowBitFirst(nearBits + (value << width) - slot, width) + 1;
    for (let place = 4; place < width; place++) value = value * 2 + bit(-1);
    return value * 16 + numberLowBitFirst(lowBits, 4) + 1;
  }

  /** After a match, the byte that would have come next guides the literal until they differ. */
  function literal(previous: number, guide: number | undefined): number {
    const base = literals + (previous >> 5) * 768;
    let node = 1;
    for (let place = 7; guide !== undefined && place >= 0; place--) {
      const expected = (guide >> place) & 1;
      node = node * 2 + bit(base + 256 + expected * 256 + node);
      if ((node & 1) !== expected) break;
    }
    return number(base, 8, node);
  }

  /** The last four distances, newest first. */
  const recent = [1, 1, 1, 1];
  let state = 0;
  let at = 0;

  /** Puts the match's distance first in `recent`, and gives its length. */
  function match(phase: number): number {
    const before = state;
    const followsLiteral = before < AFTER_MATCH;
    if (!bit(isRepeat + before)) {
      state = followsLiteral ? 7 : 10;
      const count = length(matchLengths, phase);
      recent.unshift(distance(count));
      recent.pop();
      return count;
    }
    let age = 0;
    while (age < 3 && bit(isOlder + age * 12 + before)) age++;
    const isOneByte = age === 0 && !bit(isLong + before * 4 + phase);
    state = followsLiteral ? (isOneByte ? 9 : 8) : 11;
    if (age > 0) recent.unshift(...recent.splice(age, 1));
    return isOneByte ? 1 : length(repeatLengths, phase);
  }

  const repeatedByte = (): number => output[at - (recent[0] ?? 0)] ?? 0;
  return (end) => {
    while (at < end) {
      if (bit(isMatch + state * 4 + (at & 3))) {
        for (let left = match(at & 3); left > 0; left--, at++) output[at] = repeatedByte();
      } else {
        output[at] = literal(output[at - 1] ?? 0, state < AFTER_MATCH ? undefined : repeatedByte());
        state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
        at++;
      }
    }
    return at;
  };
}
