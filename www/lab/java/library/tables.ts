// How maps and sets keep their entries, which decides the order that they come out in.

import type { Comparator } from "./functions";
import { unsupported } from "./host";
import { equals, hash, JavaObject, text } from "./objects";

export class Entry extends JavaObject {
  /** Its key's hash when it was put in a table. */
  $hash = 0;

  constructor(
    readonly key: unknown,
    public value: unknown,
  ) {
    super();
  }

  override get $class(): string {
    return "java.util.Map$Entry";
  }

  override $shown(): unknown {
    return [this.key, this.value];
  }

  getKey(): unknown {
    return this.key;
  }

  getValue(): unknown {
    return this.value;
  }

  setValue(value: unknown): unknown {
    const old = this.value;
    this.value = value;
    return old;
  }

  override toString(): string {
    return `${text(this.key)}=${text(this.value)}`;
  }

  override equals(other: unknown): boolean {
    return other instanceof Entry && equals(this.key, other.key) && equals(this.value, other.value);
  }

  override hashCode(): number {
    return hash(this.key) ^ hash(this.value);
  }
}

export interface Table {
  readonly size: number;
  find(key: unknown): Entry | undefined;
  /** Adds an entry whose key is new. `merge` and its like add theirs in a way of their own. */
  add(entry: Entry, isComputed?: boolean): void;
  delete(entry: Entry): void;
  /** Makes room for this many entries, or for those that it has. */
  reserve(count?: number): void;
  /** In a new array. Their order may be wrong, unless it `matters`. */
  entries(matters: boolean): Entry[];
}

const LOAD = 0.75;
const LONGEST_CHAIN = 8;
const LEAST_FOR_TREES = 64;
const MOST_BUCKETS = 2 ** 24;

const powerOfTwo = (least: number): number =>
  Math.min(2 ** Math.ceil(Math.log2(Math.max(least, 1))), MOST_BUCKETS);

/** The buckets of Java's `HashMap`, grown at the same moments. */
export class HashTable implements Table {
  size = 0;
  private buckets = new Map<number, Entry[]>();
  /** How many buckets there are, or 0 until that is settled. */
  private capacity: number;
  private isUsed = false;
  /** Java makes a tree of a long chain, and then its order is one that we do not follow. */
  private hasTree = false;

  constructor(room?: number) {
    this.capacity = room === undefined ? 0 : powerOfTwo(room);
  }

  find(key: unknown): Entry | undefined {
    const code = spread(key);
    const chain = this.buckets.get(code & (this.capacity - 1));
    return chain?.find((entry) => entry.$hash === code && equals(key, entry.key));
  }

  add(entry: Entry, isComputed = false): void {
    this.capacity ||= 16;
    this.isUsed = true;
    entry.$hash = spread(entry.key);
    const chain = this.chainFor(entry);
    const length = isComputed ? chain.unshift(entry) + 1 : chain.push(entry);
    if (length > LONGEST_CHAIN && this.capacity < LEAST_FOR_TREES) this.grow();
    else if (length > LONGEST_CHAIN) this.hasTree = true;
    if (++this.size > this.capacity * LOAD && !isComputed) this.grow();
  }

  delete(entry: Entry): void {
    const chain = this.chainFor(entry);
    chain.splice(chain.indexOf(entry), 1);
    this.size--;
  }

  reserve(count?: number): void {
    if (count && !this.isUsed) {
      this.capacity = Math.max(this.capacity, powerOfTwo(Math.floor(count / LOAD + 1)));
    }
    while (this.isUsed && (count ?? this.size) > this.capacity * LOAD) this.grow();
  }

  entries(matters: boolean): Entry[] {
    if (matters && this.hasTree) unsupported("HashMap");
    return [...this.buckets].sort(([a], [b]) => a - b).flatMap(([, chain]) => chain);
  }

  private chainFor({ $hash }: Entry): Entry[] {
    const index = $hash & (this.capacity - 1);
    const chain = this.buckets.get(index) ?? [];
    if (chain.length === 0) this.buckets.set(index, chain);
    return chain;
  }

  private grow(): void {
    const all = [...this.buckets.values()].flat();
    [this.buckets, this.capacity] = [new Map(), this.capacity * 2];
    for (const entry of all) this.chainFor(entry).push(entry);
  }
}

function spread(key: unknown): number {
  const code = hash(key);
  return code ^ (code >>> 16);
}

export class LinkedTable extends HashTable {
  private readonly order = new Set<Entry>();

  override add(entry: Entry): void {
    super.add(entry);
    this.order.add(entry);
  }

  override delete(entry: Entry): void {
    super.delete(entry);
    this.order.delete(entry);
  }

  override entries(): Entry[] {
    return [...this.order];
  }
}

export class SortedTable implements Table {
  private readonly all: Entry[] = [];

  constructor(private readonly order: Comparator["compare"]) {}

  get size(): number {
    return this.all.length;
  }

  find(key: unknown): Entry | undefined {
    const entry = this.all[this.placeOf(key)];
    return entry && this.order(key, entry.key) === 0 ? entry : undefined;
  }

  add(entry: Entry): void {
    // Java refuses a key that has no order, even as the first.
    if (this.size === 0) this.order(entry.key, entry.key);
    this.all.splice(this.placeOf(entry.key), 0, entry);
  }

  delete(entry: Entry): void {
    this.all.splice(this.all.indexOf(entry), 1);
  }

  reserve(): void {}

  entries(): Entry[] {
    return [...this.all];
  }

  /** The place of the first entry that is not before the key. */
  private placeOf(key: unknown): number {
    let [low, high] = [0, this.size];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.order(key, this.all[middle]?.key) > 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
