// What every collection has, and the ways to go through one.

import type { Fn } from "./functions";
import { run } from "./host";
import { array, equals, type JavaArray, JavaObject, present, raise, text } from "./objects";

export interface JavaIterator {
  hasNext(): boolean;
  next(): unknown;
  remove?(): void;
}

type Source = unknown[] | { iterator(): JavaIterator } | null;

/** For `for (x : source)`. */
export function each(source: Source): Iterable<unknown> {
  return Array.isArray(source) ? source : drain(present(source).iterator());
}

/** The same, where each is unboxed. */
export function* eachPresent(source: Source): Iterable<unknown> {
  for (const item of each(source)) yield present(item);
}

function* drain(iterator: JavaIterator): Iterable<unknown> {
  while (iterator.hasNext()) yield iterator.next();
}

export const IterableMethods = {
  forEach(source: Source, action: Fn): void {
    for (const item of each(source)) action.apply(item);
  },
};

export const IteratorMethods = {
  remove: (iterator: JavaIterator) =>
    iterator.remove ? iterator.remove() : raise("lang.UnsupportedOperation", "remove"),
};

/** What an iterator needs of the collection that it goes through. */
interface Course {
  hasMore(place: number): boolean;
  get(place: number): unknown;
  /** Gives by how much the later items have moved forward. */
  remove(place: number): number;
  changes(): number;
}

/** An iterator that notices if its collection is changed behind its back. */
export class Cursor extends JavaObject implements JavaIterator {
  readonly #course: Course;
  #place = 0;
  #canRemove = false;
  #changes: number;

  constructor(course: Course) {
    super();
    this.#course = course;
    this.#changes = course.changes();
  }

  override get $class(): string {
    return "java.util.Iterator";
  }

  hasNext(): boolean {
    return this.#course.hasMore(this.#place);
  }

  next(): unknown {
    if (this.#changes !== this.#course.changes()) raise("util.ConcurrentModification");
    if (!this.hasNext()) raise("util.NoSuchElement");
    this.#canRemove = true;
    return this.#course.get(this.#place++);
  }

  remove(): void {
    if (!this.#canRemove) raise("lang.IllegalState");
    this.#place -= this.#course.remove(this.#place - 1);
    [this.#canRemove, this.#changes] = [false, this.#course.changes()];
  }
}

export abstract class Collection extends JavaObject {
  /** Its items in order. The array may be its own, so it must not be changed or kept. */
  abstract items(): readonly unknown[];
  abstract iterator(): JavaIterator;

  override $shown(): unknown {
    return this.items();
  }

  override toString(): string {
    return `[${this.items().map(text).join(", ")}]`;
  }

  add(_: unknown): boolean {
    return raise("lang.UnsupportedOperation");
  }

  size(): number {
    return this.items().length;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  contains(item: unknown): boolean {
    return this.items().some((other) => equals(item, other));
  }

  containsAll(others: Collection): boolean {
    return present(others)
      .items()
      .every((item) => this.contains(item));
  }

  addAll(others: Collection): boolean {
    const items = run.host.copied([...present(others).items()]);
    return items.map((item) => this.add(item)).includes(true);
  }

  remove(item: unknown): boolean {
    return this.removeWhere((other) => equals(item, other), 1);
  }

  removeAll(others: Collection): boolean {
    return this.removeWhere((item) => present(others).contains(item));
  }

  retainAll(others: Collection): boolean {
    return this.removeWhere((item) => !present(others).contains(item));
  }

  removeIf(test: Fn<boolean>): boolean {
    return this.removeWhere((item) => test.apply(item));
  }

  clear(): void {
    this.removeWhere(() => true);
  }

  toArray(given?: JavaArray): JavaArray {
    const items = this.items();
    if (!given || given.length < items.length) {
      return array(given?.type ?? "[Ljava.lang.Object;", [...items]);
    }
    return Object.assign(given, [...items, null].slice(0, given.length));
  }

  protected removeWhere(test: (item: unknown) => boolean, most = Infinity): boolean {
    let removed = 0;
    for (const cursor = this.iterator(); removed < most && cursor.hasNext(); ) {
      if (!test(cursor.next())) continue;
      IteratorMethods.remove(cursor);
      removed++;
    }
    return removed > 0;
  }
}
