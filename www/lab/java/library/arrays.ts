// Arrays, whose every index is checked, and `Arrays`.

import { type Comparator, type Fn, inOrder } from "./functions";
import { run, unsupported } from "./host";
import { FixedList } from "./lists";
import { boxed } from "./numbers";
import { array, equals, hash, hashAll, type JavaArray, present, raise, text } from "./objects";
import { Stream } from "./streams";

/** More cells than this in one array could take all of a browser tab's memory. */
const MOST_CELLS = 2 ** 24;
const ZEROS: Record<string, unknown> = { Z: false, C: "\0", J: 0n, B: 0, S: 0, I: 0, F: 0, D: 0 };

function outside(items: unknown[] | null, index: number): never {
  run.isStarved ||= items === run.words && index >= 0;
  const message = `Index ${index} out of bounds for length ${present(items).length}`;
  return raise("lang.ArrayIndexOutOfBounds", message);
}

export function at<T>(items: T[] | null, index: number): T {
  return items !== null && index >>> 0 < items.length ? (items[index] as T) : outside(items, index);
}

export function store<T>(items: T[] | null, index: number, value: T): T {
  if (items === null || index >>> 0 >= items.length) return outside(items, index);
  items[index] = value;
  return value;
}

export function newArray(type: string, ...lengths: number[]): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) raise("lang.NegativeArraySize", String(negative));
  if (lengths.reduce((cells, length) => cells * length) > MOST_CELLS) unsupported();
  const [length = 0, ...inner] = lengths;
  const items = array(type, run.host.copied(new Array(length).fill(ZEROS[type.slice(1)] ?? null)));
  for (let i = 0; inner.length > 0 && i < length; i++) items[i] = newArray(type.slice(1), ...inner);
  return items;
}

export function arraycopy(
  from: unknown[],
  start: number,
  to: unknown[],
  place: number,
  count: number,
): void {
  const fits = (items: unknown[], first: number): boolean =>
    first >= 0 && first + count <= present(items).length;
  if (count < 0 || !fits(from, start) || !fits(to, place)) {
    raise("lang.ArrayIndexOutOfBounds", `arraycopy: ${count} items from ${start} to ${place}`);
  }
  for (const [offset, item] of from.slice(start, start + count).entries())
    to[place + offset] = item;
}

/** The items as objects. The declarations let anything be given for an array, so this checks. */
function objects(items: JavaArray): unknown[] {
  if (!Array.isArray(items)) unsupported();
  return items.map((item) => boxed(items.type.slice(1), item));
}

function copyOfRange(items: JavaArray, start: number, end: number): JavaArray {
  if (start > end) raise("lang.IllegalArgument", `${start} > ${end}`);
  const copy = newArray(present(items).type, end - start);
  arraycopy(items, start, copy, 0, Math.min(end, items.length) - start);
  return copy;
}

function listed(items: JavaArray | null, show: (item: unknown) => string): string {
  return items === null ? "null" : `[${objects(items).map(show).join(", ")}]`;
}

function areEqual(a: JavaArray | null, b: JavaArray | null, test: typeof equals): boolean {
  if (a === null || b === null) return a === b;
  const others = objects(b);
  return a.length === b.length && objects(a).every((item, place) => test(item, others[place]));
}

const isArray = (value: unknown): value is JavaArray => Array.isArray(value);
const deepToString = (value: unknown): string =>
  isArray(value) ? listed(value, deepToString) : text(value);
const deepEquals = (a: unknown, b: unknown): boolean =>
  isArray(a) && isArray(b) ? areEqual(a, b, deepEquals) : equals(a, b);
const deepHashCode = (value: unknown): number =>
  isArray(value) ? hashAll(objects(value), deepHashCode) : hash(value);

export const Arrays = {
  fill(items: JavaArray, value: unknown): void {
    // As in `Arrays.fill(grid, 0)`, for which `javac` has no complaint.
    if (present(items).type.startsWith("[[") && value !== null && !isArray(value) && items.length) {
      raise("lang.ArrayStore", text(value));
    }
    items.fill(value);
  },
  fillRange(items: unknown[], start: number, end: number, value: unknown): void {
    if (start > end) raise("lang.IllegalArgument", `fromIndex(${start}) > toIndex(${end})`);
    if (start < 0 || end > present(items).length) outside(items, start < 0 ? start : end);
    items.fill(value, start, end);
  },
  copyOf: (items: JavaArray, length: number) =>
    length < 0 ? raise("lang.NegativeArraySize", String(length)) : copyOfRange(items, 0, length),
  copyOfRange,
  toString: (items: JavaArray | null) => listed(items, text),
  deepToString,
  equals: (a: JavaArray | null, b: JavaArray | null) => areEqual(a, b, equals),
  deepEquals,
  hashCode: (items: JavaArray | null) => (items ? hashAll(objects(items)) : 0),
  deepHashCode,
  sort: (items: unknown[], order?: Comparator) => present(items).sort(inOrder(order)),
  sortRange(items: JavaArray, start: number, end: number): void {
    arraycopy(copyOfRange(items, start, end).sort(inOrder()), 0, items, start, end - start);
  },
  setAll(items: unknown[], make: Fn): void {
    for (const index of present(items).keys()) items[index] = make.apply(index);
  },
  asList: (items: unknown[]) => new FixedList(present(items)),
  stream: (items: unknown[]) => new Stream(present(items)),
};
