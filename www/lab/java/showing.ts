// A translated program's names and values, as the learner wrote them.

import { Fraction } from "./library/numbers";
import { type JavaArray, JavaObject, Throwable } from "./library/objects";

const MOST_DEPTH = 3;
const MOST_ITEMS = 100;

/** `crates/java/src/script.rs` says how names are spelt. */
export function nameOf(name: string): string | undefined {
  return name.split("$")[0] || undefined;
}

export function plain(value: unknown): unknown {
  if (!(value instanceof JavaObject)) return value;
  const shown = value.$shown();
  if (shown !== value || !Object.keys(value).some((key) => key.includes("$"))) return shown;
  const fields = Object.entries(value).map(([key, field]) => [nameOf(key), field]);
  return Object.fromEntries(fields.filter(([name]) => name));
}

/** `type` is the value's descriptor, where that is known. What has no value has no text. */
export function textOf(value: unknown, type = "", depth = 0): string {
  if (value === undefined) return "";
  if (typeof value === "string") return quoted(value, type ? type === "C" : value.length === 1);
  if (typeof value === "number" && /^[DF]$/.test(type))
    return `${new Fraction(value, type === "F")}`;
  if (typeof value !== "object" || value === null || value instanceof Fraction) return `${value}`;
  if (depth > MOST_DEPTH) return "…";

  const inner = (item: unknown, of = ""): string => textOf(item, of, depth + 1);
  const list = <T>(items: Iterable<T>, show: (item: T) => string): string =>
    [...items].slice(0, MOST_ITEMS).map(show).join(", ");
  if (Array.isArray(value)) {
    return `[${list(value, (item) => inner(item, (value as JavaArray).type?.slice(1)))}]`;
  }
  const name = (value as JavaObject).$class?.replace(/.*[.$]|\d+$/g, "") ?? "";
  if (value instanceof Throwable) return value.$message ? `${name}: ${value.$message}` : name;
  const shown = plain(value);
  if (shown instanceof Map)
    return `{${list(shown, ([key, item]) => `${inner(key)}=${inner(item)}`)}}`;
  if (Array.isArray(shown) || shown instanceof Set)
    return `[${list(shown, (item) => inner(item))}]`;
  if (typeof shown !== "object" || shown === null) return `${shown ?? name}`;
  return `${name}{${list(Object.entries(shown), ([key, field]) => `${key}=${inner(field)}`)}}`;
}

function quoted(text: string, isChar: boolean): string {
  const written = JSON.stringify(text).replaceAll("\\u0000", "\\0");
  return isChar ? `'${written.slice(1, -1)}'` : written;
}
