// `Random`, which gives the same numbers as Java's for the same seed.

import { run } from "./host";
import { JavaObject, raise } from "./objects";

/** Its 48 bits are kept as two halves, whose products a double holds exactly. */
const HALF = 2 ** 24;
const MULTIPLIER = 0x5deece66dn;
const [HIGH, LOW] = [Number(MULTIPLIER >> 24n), Number(MULTIPLIER) % HALF];

export class Random extends JavaObject {
  #high = 0;
  #low = 0;
  #isSeeded = false;

  constructor(seed?: bigint) {
    super();
    if (seed !== undefined) this.setSeed(seed);
  }

  static current(): Random {
    return new Random();
  }

  override get $class(): string {
    return "java.util.Random";
  }

  setSeed(seed: bigint): void {
    const state = Number(BigInt.asUintN(48, seed ^ MULTIPLIER));
    [this.#high, this.#low, this.#isSeeded] = [Math.floor(state / HALF), state % HALF, true];
  }

  #next(bits: number): number {
    const chance = run.host.random();
    if (!this.#isSeeded) this.setSeed(BigInt(Math.floor(chance * 2 ** 48)));
    const low = this.#low * LOW + 0xb;
    this.#high = (this.#high * LOW + this.#low * HIGH + Math.floor(low / HALF)) % HALF;
    this.#low = low % HALF;
    return Math.floor((this.#high * HALF + this.#low) / 2 ** (48 - bits)) | 0;
  }

  nextInt(bound?: number, end?: number): number {
    if (bound === undefined) return this.#next(32);
    if (end !== undefined) return this.#between(bound, end);
    if (bound <= 0) raise("lang.IllegalArgument", "bound must be positive");
    if ((bound & -bound) === bound) return Math.floor(this.#next(31) / (2 ** 31 / bound));
    return this.#below(bound, () => this.#next(31));
  }

  #between(origin: number, end: number): number {
    const span = end - origin;
    if (span <= 0) raise("lang.IllegalArgument", "bound must be greater than origin");
    if (span < 2 ** 31) {
      const isPowerOfTwo = (span & -span) === span;
      const draw = (): number => this.#next(32) >>> 1;
      return origin + (isPowerOfTwo ? this.#next(32) & (span - 1) : this.#below(span, draw));
    }
    for (;;) {
      const value = this.#next(32);
      if (value >= origin && value < end) return value;
    }
  }

  /** Draws again if the last, short run of remainders was hit. */
  #below(bound: number, draw: () => number): number {
    for (;;) {
      const bits = draw();
      if (bits - (bits % bound) + bound <= 2 ** 31) return bits % bound;
    }
  }

  nextLong(): bigint {
    return BigInt.asIntN(64, (BigInt(this.#next(32)) << 32n) + BigInt(this.#next(32)));
  }

  nextDouble(): number {
    return (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  nextFloat(): number {
    return this.#next(24) / HALF;
  }

  nextBoolean(): boolean {
    return this.#next(1) !== 0;
  }
}
