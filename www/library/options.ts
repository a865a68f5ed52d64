// Options between their typed and their text forms. Only the wasm judges a value; this must work
// before it has loaded.

import type { Options } from "../n-queens";

/** The options by their attributes' names. Only one differs from its property's. */
type Attributes = Omit<Options, "versusOrder"> & { "versus-order": Options["versusOrder"] };

/** Each option's default. Its type decides how the option is read and written. */
export const DEFAULTS: Attributes = {
  v: 1,
  mode: "watch",
  size: 5,
  algorithm: "backtracking",
  versus: "forward-checking",
  clock: "queens",
  stop: "all",
  order: "in-order",
  "versus-order": "in-order",
  seed: 1,
  pins: [],
  blocked: [],
  start: null,
  sideways: 0,
  restarts: null,
  temperature: 1,
  cooling: 0.998,
  population: 16,
  mutation: 0.8,
  at: 0,
  until: null,
  steps: "all",
  speed: 4,
  autoplay: false,
  loop: false,
  controls: "full",
  panels: [],
  future: false,
  theme: "auto",
  labels: "0",
  fill: "columns",
  language: "pseudocode",
  source: null,
  goal: null,
  hints: "edit",
  launch: null,
  board: null,
  questions: null,
  givens: [],
  view: null,
};

export type OptionName = keyof Attributes;
export const OPTION_NAMES = Object.keys(DEFAULTS) as OptionName[];

/** The property that reflects an option's attribute. */
export function propertyOf(name: OptionName): keyof Options {
  return name === "versus-order" ? "versusOrder" : name;
}

const DEFAULT_SIZES: Record<string, number> = { counts: 12, giant: 1_000_000 };

/** The value of an element's property. A wrong value is given back as it was written. */
export function readOption(element: Element, name: OptionName): unknown {
  if (["source", "launch", "board", "view"].includes(name)) return element.getAttribute(name);
  const usual = DEFAULTS[name];
  const text = element.getAttribute(name)?.trim().toLowerCase();
  if (text === undefined) {
    if (name === "size") return DEFAULT_SIZES[String(readOption(element, "mode"))] ?? usual;
    if (name === "versus-order") return readOption(element, "order");
    // In `program`, the language is told from the source.
    if (name === "language") return readOption(element, "mode") === "program" ? null : usual;
    return Array.isArray(usual) ? [] : usual;
  }
  const words = text.split(/[\s,[\]]+/).filter(Boolean);
  if (name === "panels") return words.filter((word) => word !== "none");
  if (name === "start") return /;|^[1-9]{2,}$/.test(text) ? text : words.map(Number);
  if (Array.isArray(usual)) {
    return [...text.matchAll(/(-?\d+)\s*,\s*(-?\d+)/g)].map(([, row, col]) => ({
      row: Number(row),
      col: Number(col),
    }));
  }
  if (typeof usual === "boolean") return text !== "false";
  const isNumber = typeof usual !== "string" && /^-?(\d+|\d{1,3}([,_]\d{3})+)?(\.\d+)?$/.test(text);
  return isNumber && text ? Number(text.replace(/[,_]/g, "")) : text;
}

/** The text of an option, or null for one that is to be left out. */
export function optionText(name: string, value: unknown): string | null {
  if (value === null || value === undefined) return null;
  if (typeof value === "boolean" && typeof DEFAULTS[name as OptionName] === "boolean") {
    return value ? "" : null;
  }
  if (name === "speed" && value === Infinity) return "max";
  if (Array.isArray(value) || value instanceof Uint32Array || value instanceof Uint8Array) {
    if (value.length > 0) return Array.from<unknown, string>(value, itemText).join(" ");
    return name === "panels" ? "none" : null;
  }
  return itemText(value);
}

export function itemText(item: unknown): string {
  // Very large and very small numbers would otherwise be written with an exponent.
  if (Number.isInteger(item)) return BigInt(item as number).toString();
  if (typeof item === "number" && Math.abs(item) < 1e-6) return item.toFixed(15);
  if (typeof item !== "object" || item === null) return String(item);
  return "row" in item && "col" in item ? `${item.row},${item.col}` : JSON.stringify(item);
}

/** Names and values in the flat list that the wasm takes. Absent ones are left out. */
export function optionList(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]) => {
    const text = optionText(name, value);
    return text === null ? [] : [name, text];
  });
}

/** `size` in such a list. It is an argument, so a missing one is an error like any other. */
export function sizeList(size: unknown): string[] {
  return ["size", itemText(size)];
}

/** An argument that should be a number. Anything else goes as text, for the wasm to judge. */
export function numeric(value: unknown): number | string {
  if (value === "Infinity") return Infinity;
  return typeof value === "number" ? value : itemText(value);
}

/** Refuses a misspelt name, which would otherwise be ignored in silence. */
export function checkNames(options: unknown, allowed: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`The options cannot be "${itemText(options)}": use an object.`);
  }
  const option = Object.keys(options).find((name) => !allowed.includes(name));
  if (option !== undefined) {
    const message = `There is no option "${option}": use any of ${allowed.join(", ")}.`;
    throw Object.assign(new RangeError(message), { option });
  }
}

/** The options that an element's attributes set, as they are written. */
export function attributesOf(element: Element): Record<string, string> {
  const written = OPTION_NAMES.map((name) => [name, element.getAttribute(name)]);
  return Object.fromEntries(written.filter(([, value]) => value !== null));
}
