// Streams, which are as lazy as Java's, and `Optional`. An `IntStream` is a stream like any other.

import { type Collection, each } from "./collection";
import { type Comparator, type Fn, inOrder } from "./functions";
import { ArrayList, ImmutableList } from "./lists";
import { HashSet } from "./maps";
import { array, type JavaArray, JavaObject, present, raise, text } from "./objects";

type Collector = (items: unknown[]) => unknown;

export class Stream extends JavaObject {
  readonly #items: Iterable<unknown>;

  constructor(items: Iterable<unknown>) {
    super();
    this.#items = items;
  }

  static of(items: unknown[]): Stream {
    return new Stream(items);
  }

  /** `Collection.stream()` */
  static over(collection: Collection): Stream {
    return new Stream({ [Symbol.iterator]: () => each(collection)[Symbol.iterator]() });
  }

  static empty(): Stream {
    return new Stream([]);
  }

  static concat(first: Stream, second: Stream): Stream {
    return new Stream([first, second]).flatMap({ apply: (part) => part as Stream });
  }

  static range(start: number, end: number): Stream {
    return Stream.empty().#through(function* () {
      for (let value = start; value < end; value++) yield value;
    });
  }

  static rangeClosed(first: number, last: number): Stream {
    return Stream.range(first, last + 1);
  }

  #through(stage: (items: Iterable<unknown>) => Iterable<unknown>): Stream {
    return new Stream(stage(this.#items));
  }

  filter(test: Fn): Stream {
    return this.#through(function* (items) {
      for (const item of items) if (test.apply(item)) yield item;
    });
  }

  map(change: Fn): Stream {
    return this.#through(function* (items) {
      for (const item of items) yield change.apply(item);
    });
  }

  flatMap(change: Fn<Stream>): Stream {
    return this.#through(function* (items) {
      for (const item of items) yield* change.apply(item).#items;
    });
  }

  sorted(order?: Comparator): Stream {
    return this.#through(function* (items) {
      yield* [...items].sort(inOrder(order));
    });
  }

  limit(count: bigint): Stream {
    return this.#through(function* (items) {
      let left = count;
      for (const item of left > 0n ? items : []) {
        yield item;
        if (--left === 0n) return;
      }
    });
  }

  distinct(): Stream {
    const seen = new HashSet();
    return this.filter({ apply: (item) => seen.add(item) });
  }

  boxed(): Stream {
    return this;
  }

  anyMatch(test: Fn): boolean {
    for (const item of this.#items) if (test.apply(item)) return true;
    return false;
  }

  allMatch(test: Fn): boolean {
    return this.noneMatch({ apply: (item) => !test.apply(item) });
  }

  noneMatch(test: Fn): boolean {
    return !this.anyMatch(test);
  }

  count(): bigint {
    return BigInt([...this.#items].length);
  }

  findFirst(): Optional {
    const [first = null] = this.#items;
    return new Optional(first);
  }

  min(order?: Comparator): Optional {
    return this.#best((a, b) => inOrder(order)(a, b) <= 0);
  }

  max(order?: Comparator): Optional {
    return this.#best((a, b) => inOrder(order)(a, b) >= 0);
  }

  #best(keepsFirst: (a: unknown, b: unknown) => boolean): Optional {
    const better = (a: unknown, b: unknown): unknown => (a !== null && keepsFirst(a, b) ? a : b);
    return new Optional(this.reduce(null, { apply: better }));
  }

  sum(): unknown {
    return this.reduce(0, { apply: (a, b) => (Number(a) + Number(b)) | 0 });
  }

  reduce(first: unknown, join: Fn): unknown {
    let result = first;
    for (const item of this.#items) result = join.apply(result, item);
    return result;
  }

  forEach(action: Fn): void {
    for (const item of this.#items) action.apply(item);
  }

  toList(): ImmutableList {
    return new ImmutableList([...this.#items]);
  }

  toArray(make?: Fn<JavaArray>): JavaArray {
    const items = [...this.#items];
    return make ? Object.assign(make.apply(items.length), items) : array("[I", items);
  }

  collect(collector: Collector): unknown {
    return collector([...this.#items]);
  }
}

function into(collection: Collection, items: unknown[]): Collection {
  for (const item of items) collection.add(item);
  return collection;
}

export const Collectors = {
  toList: (): Collector => (items) => into(new ArrayList(), items),
  toSet: (): Collector => (items) => into(new HashSet(), items),
  joining:
    (glue = "", prefix = "", suffix = ""): Collector =>
    (items) =>
      prefix + items.map(text).join(glue) + suffix,
};

export class Optional extends JavaObject {
  constructor(private readonly value: unknown) {
    super();
  }

  static of(value: unknown): Optional {
    return new Optional(present(value));
  }

  static ofNullable(value: unknown): Optional {
    return new Optional(value);
  }

  static empty(): Optional {
    return new Optional(null);
  }

  override get $class(): string {
    return "java.util.Optional";
  }

  override $shown(): unknown {
    return this.value instanceof JavaObject ? this.value.$shown() : this.value;
  }

  override toString(): string {
    return this.isEmpty() ? "Optional.empty" : `Optional[${text(this.value)}]`;
  }

  isPresent(): boolean {
    return this.value !== null;
  }

  isEmpty(): boolean {
    return this.value === null;
  }

  get(): unknown {
    return this.value ?? raise("util.NoSuchElement", "No value present");
  }

  orElse(otherwise: unknown): unknown {
    return this.value ?? otherwise;
  }

  ifPresent(action: Fn): void {
    if (this.isPresent()) action.apply(this.value);
  }

  map(change: Fn): Optional {
    return this.isEmpty() ? this : new Optional(change.apply(this.value));
  }
}
