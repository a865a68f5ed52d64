// `System`, `Collections`, `Objects`, and a few small classes.

import { arraycopy } from "./arrays";
import type { Collection } from "./collection";
import { type Comparator, Comparators } from "./functions";
import { run } from "./host";
import { Printer, Reader } from "./io";
import { ImmutableList, type List } from "./lists";
import { equals, hash, hashAll, JavaObject, present, raise } from "./objects";
import { Random } from "./random";
import { Stream } from "./streams";

const milliseconds = (): bigint => BigInt(run.host.date());
const nanoseconds = (): bigint => BigInt(Math.floor(run.host.clock() * 1e6));

export const System = {
  out: new Printer((text) => run.host.write(text)),
  err: new Printer((text) => run.host.writeError(text)),
  get in() {
    return new Reader();
  },
  currentTimeMillis: milliseconds,
  nanoTime: nanoseconds,
  lineSeparator: () => "\n",
  exit: () => run.host.stop("finished"),
  gc() {},
  arraycopy,
};

export const Thread = { sleep: (time: bigint) => run.host.sleep(Number(time)) };
/** Java promises nothing about these figures. */
export const Runtime = {
  getRuntime: () => ({ totalMemory: () => 2n ** 28n, freeMemory: () => 2n ** 27n, gc() {} }),
};

const unit = (nanoseconds: bigint) => ({
  toMillis: (time: bigint) => (time * nanoseconds) / 10n ** 6n,
  toSeconds: (time: bigint) => (time * nanoseconds) / 10n ** 9n,
  sleep: (time: bigint) => Thread.sleep((time * nanoseconds) / 10n ** 6n),
});

export const TimeUnit = {
  NANOSECONDS: unit(1n),
  MILLISECONDS: unit(10n ** 6n),
  SECONDS: unit(10n ** 9n),
};

export const Instant = { now: nanoseconds };
export const Duration = {
  between: (start: bigint, end: bigint) => ({
    toMillis: () => (end - start) / 1_000_000n,
    toNanos: () => end - start,
  }),
};

export class JavaDate extends JavaObject {
  readonly #time = milliseconds();

  getTime(): bigint {
    return this.#time;
  }
}

export const Objects = {
  equals,
  hash: (values: unknown[]) => hashAll(values),
  hashCode: hash,
  isNull: (value: unknown) => value === null,
  nonNull: (value: unknown) => value !== null,
  requireNonNull: present,
};

function swap(list: List, a: number, b: number): void {
  present(list).set(a, list.set(b, list.get(a)));
}

export const Collections = {
  sort: (list: List, order?: Comparator) => present(list).sort(order),
  shuffle(list: List, random = new Random()): void {
    for (let left = present(list).size(); left > 1; left--)
      swap(list, left - 1, random.nextInt(left));
  },
  reverse(list: List): void {
    for (let a = 0, b = present(list).size() - 1; a < b; a++, b--) swap(list, a, b);
  },
  swap,
  fill(list: List, item: unknown): void {
    for (let index = 0; index < present(list).size(); index++) list.set(index, item);
  },
  nCopies: (count: number, item: unknown) =>
    count < 0 ? raise("lang.IllegalArgument") : new ImmutableList(new Array(count).fill(item)),
  min: (items: Collection, order?: Comparator) => Stream.over(items).min(order).get(),
  max: (items: Collection, order?: Comparator) => Stream.over(items).max(order).get(),
  frequency: (items: Collection, item: unknown) =>
    items.items().filter((other) => equals(item, other)).length,
  reverseOrder: Comparators.reverseOrder,
  emptyList: () => new ImmutableList([]),
  singletonList: (item: unknown) => new ImmutableList([item]),
  unmodifiableList: (list: List) => new ImmutableList(present(list).items()),
  addAll: (to: Collection, items: unknown[]) => present(to).addAll(new ImmutableList(items)),
};

export class BitSet extends JavaObject {
  private bits = new Set<number>();

  override get $class(): string {
    return "java.util.BitSet";
  }

  override $shown(): Set<number> {
    return new Set([...this.bits].sort((a, b) => a - b));
  }

  override toString(): string {
    return `{${[...this.$shown()].join(", ")}}`;
  }

  override equals(other: unknown): boolean {
    return other instanceof BitSet && String(other) === String(this);
  }

  override hashCode(): number {
    return hash(String(this));
  }

  override clone(): JavaObject {
    return Object.assign(super.clone(), { bits: new Set(this.bits) });
  }

  get(index: number): boolean {
    return index < 0
      ? raise("lang.IndexOutOfBounds", `bitIndex < 0: ${index}`)
      : this.bits.has(index);
  }

  set(index: number, value = true): void {
    if (this.get(index) !== value) this.flip(index);
  }

  flip(index: number): void {
    if (this.get(index)) this.bits.delete(index);
    else this.bits.add(index);
  }

  clear(index?: number): void {
    if (index === undefined) this.bits.clear();
    else this.set(index, false);
  }

  cardinality(): number {
    return this.bits.size;
  }

  isEmpty(): boolean {
    return this.bits.size === 0;
  }

  nextSetBit(from: number): number {
    return this.get(from) ? from : ([...this.$shown()].find((index) => index > from) ?? -1);
  }

  nextClearBit(from: number): number {
    return this.get(from) ? this.nextClearBit(from + 1) : from;
  }
}

export class AtomicInteger extends JavaObject {
  constructor(private value = 0) {
    super();
  }

  override $shown(): unknown {
    return this.value;
  }

  override toString(): string {
    return String(this.value);
  }

  get(): number {
    return this.value;
  }

  set(value: number): void {
    this.value = value;
  }

  addAndGet(change: number): number {
    this.value = (this.value + change) | 0;
    return this.value;
  }

  incrementAndGet(): number {
    return this.addAndGet(1);
  }

  getAndIncrement(): number {
    return (this.addAndGet(1) - 1) | 0;
  }
}

export class Point extends JavaObject {
  constructor(
    public x = 0,
    public y = 0,
  ) {
    super();
  }

  override get $class(): string {
    return "java.awt.Point";
  }

  override toString(): string {
    return `java.awt.Point[x=${this.x},y=${this.y}]`;
  }

  override equals(other: unknown): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  override hashCode(): number {
    const [x = 0n, y = 0n] = new BigInt64Array(Float64Array.of(this.x, this.y).buffer);
    return hash(x ^ BigInt.asIntN(64, y * 31n));
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }
}
