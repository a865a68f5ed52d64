// Functions as Java has them, and comparators.

import { lambda } from "./classes";
import { compare } from "./objects";

/** Any interface of `java.util.function`. */
export interface Fn<Result = unknown> {
  apply(...given: unknown[]): Result;
}

export interface Comparator {
  compare(a: unknown, b: unknown): number;
}

type Order = Comparator["compare"];

/** With no comparator, the natural order. */
export function inOrder(order?: Comparator | null): Order {
  return order ? (a, b) => order.compare(a, b) : compare;
}

function comparator(order: Order): Comparator {
  return lambda("java.util.Comparator", ["compare"], order);
}

const comparing = (key: Fn): Comparator =>
  comparator((a, b) => compare(key.apply(a), key.apply(b)));
const thenComparing = (first: Comparator, next: Comparator): Comparator =>
  comparator((a, b) => first.compare(a, b) || next.compare(a, b));

export const Comparators = {
  reversed: (order: Comparator) => comparator((a, b) => order.compare(b, a)),
  thenComparing,
  thenBy: (first: Comparator, key: Fn) => thenComparing(first, comparing(key)),
  naturalOrder: () => comparator(compare),
  reverseOrder: () => comparator((a, b) => compare(b, a)),
  comparing,
};
