// Random choices that a seed decides.

export class Dice {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** From 0 up to 1: a counter, scrambled by MurmurHash3's finaliser. */
  fraction() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = this.#state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  below(limit) {
    return Math.floor(this.fraction() * limit);
  }

  chance(odds) {
    return this.fraction() < odds;
  }

  pick(list) {
    return list[this.below(list.length)];
  }
}
