// Lists, stacks and queues, each on an array.

import { Collection, Cursor, type JavaIterator } from "./collection";
import { type Comparator, inOrder } from "./functions";
import { run, unsupported } from "./host";
import { equals, hashAll, type JavaObject, present, raise } from "./objects";

/** All that changes it goes through `write` or `splice`. */
abstract class Sequence extends Collection {
  protected array: unknown[];
  protected changes = 0;

  constructor(from: Collection | number = 0) {
    super();
    if (typeof from === "number" && from < 0)
      raise("lang.IllegalArgument", `Illegal Capacity: ${from}`);
    this.array = typeof from === "number" ? [] : run.host.copied([...present(from).items()]);
  }

  protected write(index: number, item: unknown): void {
    this.array[index] = item;
  }

  /** Takes out `count` items, puts others in their place, and gives the first that was taken. */
  protected splice(index: number, count: number, ...added: unknown[]): unknown {
    this.changes++;
    if (index === this.array.length) this.array.push(...added);
    else return this.array.splice(index, count, ...added)[0];
  }

  protected outside(index: number): never {
    return raise("lang.IndexOutOfBounds", `Index ${index} out of bounds for length ${this.size()}`);
  }

  private checked(index: number, end = this.size()): number {
    return index >= 0 && index < end ? index : this.outside(index);
  }

  items(): readonly unknown[] {
    return this.array;
  }

  iterator(): JavaIterator {
    return new Cursor({
      hasMore: (place) => place !== this.size(),
      get: (place) => this.get(place),
      remove: (place) => [this.removeAt(place)].length,
      changes: () => this.changes,
    });
  }

  descendingIterator(): JavaIterator {
    return new ImmutableList([...this.items()].reverse()).iterator();
  }

  override clone(): JavaObject {
    return Object.assign(super.clone(), { array: run.host.copied([...this.array]) });
  }

  get(index: number): unknown {
    return this.items()[this.checked(index)];
  }

  set(index: number, item: unknown): unknown {
    const old = this.get(index);
    this.write(index, item);
    return old;
  }

  override add(item: unknown): boolean {
    this.splice(this.size(), 0, item);
    return true;
  }

  addAt(index: number, item: unknown): boolean {
    this.splice(this.checked(index, this.size() + 1), 0, item);
    return true;
  }

  removeAt(index: number): unknown {
    return this.splice(this.checked(index), 1);
  }

  override clear(): void {
    this.splice(0, this.size());
  }

  indexOf(item: unknown): number {
    return this.items().findIndex((other) => equals(item, other));
  }

  lastIndexOf(item: unknown): number {
    return this.items()
      .map((other) => equals(item, other))
      .lastIndexOf(true);
  }

  addFirst(item: unknown): boolean {
    return this.addAt(0, item);
  }

  addLast(item: unknown): boolean {
    return this.add(item);
  }

  getFirst(): unknown {
    return this.isEmpty() ? raise("util.NoSuchElement") : this.get(0);
  }

  getLast(): unknown {
    return this.isEmpty() ? raise("util.NoSuchElement") : this.get(this.size() - 1);
  }

  removeFirst(): unknown {
    return this.isEmpty() ? raise("util.NoSuchElement") : this.removeAt(0);
  }

  removeLast(): unknown {
    return this.isEmpty() ? raise("util.NoSuchElement") : this.removeAt(this.size() - 1);
  }

  peekFirst(): unknown {
    return this.items()[0] ?? null;
  }

  peekLast(): unknown {
    return this.items().at(-1) ?? null;
  }

  pollFirst(): unknown {
    return this.isEmpty() ? null : this.removeFirst();
  }

  pollLast(): unknown {
    return this.isEmpty() ? null : this.removeLast();
  }
}

export class List extends Sequence {
  static of(items: unknown[]): List {
    return new ImmutableList(items.map(present));
  }

  static copyOf(items: Collection): List {
    return List.of([...items.items()]);
  }

  override get $class(): string {
    return "java.util.List";
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof List) || other.size() !== this.size()) return false;
    const others = other.items();
    return this.items().every((item, place) => equals(item, others[place]));
  }

  override hashCode(): number {
    return hashAll(this.items());
  }

  sort(order?: Comparator | null): void {
    for (const [index, item] of [...this.items()].sort(inOrder(order)).entries())
      this.set(index, item);
  }

  subList(start: number, end: number): List {
    if (start < 0 || end > this.size()) this.outside(start < 0 ? start : end);
    if (start > end) raise("lang.IllegalArgument", `fromIndex(${start}) > toIndex(${end})`);
    const [part, whole] = [new List(), this];
    let stop = end;
    part.items = () => whole.items().slice(start, stop);
    part.write = (index, item) => whole.write(start + index, item);
    part.splice = (index, count, ...added) => {
      stop += added.length - count;
      return whole.splice(start + index, count, ...added);
    };
    return part;
  }
}

/** A view of an array, as `Arrays.asList` gives. */
export class FixedList extends List {
  constructor(items: readonly unknown[]) {
    super();
    this.array = items as unknown[];
  }

  protected override outside(index: number): never {
    const message = `Index ${index} out of bounds for length ${this.size()}`;
    return raise("lang.ArrayIndexOutOfBounds", message);
  }

  protected override splice(): never {
    return raise("lang.UnsupportedOperation");
  }
}

export class ImmutableList extends FixedList {
  protected override write(): never {
    return raise("lang.UnsupportedOperation");
  }
}

export class ArrayList extends List {
  override get $class(): string {
    return "java.util.ArrayList";
  }
}

export class LinkedList extends List {
  override get $class(): string {
    return "java.util.LinkedList";
  }

  protected override outside(index: number): never {
    return raise("lang.IndexOutOfBounds", `Index: ${index}, Size: ${this.size()}`);
  }
}

export class Vector extends List {
  override get $class(): string {
    return "java.util.Vector";
  }

  protected override outside(index: number): never {
    return raise("lang.ArrayIndexOutOfBounds", `Array index out of range: ${index}`);
  }
}

export class Stack extends Vector {
  override get $class(): string {
    return "java.util.Stack";
  }

  push(item: unknown): unknown {
    this.add(item);
    return item;
  }

  pop(): unknown {
    return this.isEmpty() ? raise("util.EmptyStack") : this.removeLast();
  }

  peek(): unknown {
    return this.isEmpty() ? raise("util.EmptyStack") : this.getLast();
  }
}

export class ArrayDeque extends Sequence {
  override get $class(): string {
    return "java.util.ArrayDeque";
  }
}

/** A binary heap laid out as Java's is, since that decides how it prints and how ties come out. */
export class PriorityQueue extends Sequence {
  private readonly order: Comparator["compare"];

  constructor(...given: (number | Comparator)[]) {
    super();
    this.order = inOrder(given.find((each) => typeof each === "object"));
  }

  override get $class(): string {
    return "java.util.PriorityQueue";
  }

  override add(item: unknown): boolean {
    super.add(present(item));
    this.rise(this.size() - 1, item);
    return true;
  }

  override removeAt(index: number): unknown {
    const [removed, last] = [this.get(index), super.removeAt(this.size() - 1)];
    if (index < this.size() && this.sink(index, last) === index) this.rise(index, last);
    return removed;
  }

  /** Removing several would rearrange the heap in a way of Java's own. */
  protected override removeWhere(test: (item: unknown) => boolean, most?: number): boolean {
    return most === 1 ? super.removeWhere(test, most) : unsupported();
  }

  private rise(from: number, item: unknown): void {
    let place = from;
    while (place > 0 && this.order(item, this.array[(place - 1) >> 1]) < 0) {
      this.array[place] = this.array[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    this.array[place] = item;
  }

  private sink(from: number, item: unknown): number {
    const { array, order } = this;
    let place = from;
    for (let child = 2 * place + 1; child < array.length; child = 2 * place + 1) {
      if (child + 1 < array.length && order(array[child], array[child + 1]) > 0) child++;
      if (order(item, array[child]) <= 0) break;
      array[place] = array[child];
      place = child;
    }
    array[place] = item;
    return place;
  }
}
