// Turns JavaScript's values into the plain ones that the lab reads.

import type { Value } from "../protocol";
import type { Dialect } from "./dialect";

type Plain = Pick<Dialect, "plain">;

const MOST_ITEMS = 1000;
const MOST_DEPTH = 6;

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** A value, or else its fields and theirs, each with a path such as `.board`. */
export function members(whole: unknown, dialect: Plain, path = "", depth = 0): [string, unknown][] {
  const value = dialect.plain(whole);
  const isObject = typeof value === "object" && value !== null && !isList(value);
  const fields = isObject && depth < 2 && value !== globalThis ? Object.entries(value) : [];
  if (fields.length === 0 || !fields.every(([name]) => /^[a-z_$][\w$]*$/i.test(name))) {
    return [[path, value]];
  }
  return fields
    .slice(0, 32)
    .flatMap(([name, each]) => members(each, dialect, `${path}.${name}`, depth + 1));
}

/** Gives null for whatever is left once `room` values have been encoded. */
export function encoder(room: number, { plain }: Plain): (value: unknown) => Value {
  // A board is encoded at every step, and a plain loop is several times quicker than Array.from.
  const each = (items: ArrayLike<unknown>, depth: number): Value[] => {
    const encoded: Value[] = [];
    for (let i = 0; i < Math.min(items.length, MOST_ITEMS); i++)
      encoded.push(encode(items[i], depth));
    return encoded;
  };
  const encode = (whole: unknown, depth = 0): Value => {
    if (--room < 0 || depth > MOST_DEPTH) return null;
    const value = plain(whole);
    if (typeof value === "boolean") return value;
    if (typeof value === "string") {
      const start = value.slice(0, 100_000);
      room -= Math.floor(start.length / 100);
      // Half a surrogate pair is not valid JSON text.
      return start.toWellFormed();
    }
    if (typeof value === "number" || typeof value === "bigint") {
      return Number.isSafeInteger(Number(value)) ? Number(value) : null;
    }
    if (typeof value !== "object" || value === null || value === globalThis) return null;
    if (isList(value) || value instanceof Set) {
      const all = isList(value) ? value : [...value];
      const items = each(all, depth + 1);
      if (all.length > MOST_ITEMS) return { long: [all.length, items] };
      return isList(value) ? items : { set: items };
    }
    const pairs = each(value instanceof Map ? [...value] : Object.entries(value), depth);
    // A pair for which there was no room has become null.
    return { map: pairs.filter((pair) => pair !== null) as [Value, Value][] };
  };
  return (value) => encode(value);
}
