// `String`, `StringBuilder` and `Character`.

import { each } from "./collection";
import { format } from "./format";
import { unsupported } from "./host";
import { array, compare, computed, JavaObject, present, raise, text } from "./objects";
import { Stream } from "./streams";

function substring(whole: string, start: number, end = whole.length): string {
  if (start >= 0 && start <= end && end <= whole.length) return whole.slice(start, end);
  const message = `begin ${start}, end ${end}, length ${whole.length}`;
  return raise("lang.StringIndexOutOfBounds", message);
}

function charAt(whole: string, index: number): string {
  return (
    whole[index] ?? raise("lang.StringIndexOutOfBounds", `String index out of range: ${index}`)
  );
}

/** Only what means the same in both languages is let through. */
function expression(pattern: string, flags = ""): RegExp {
  if (/\\[^dDsSwWbntr\W]|[*+?}]\+|\(\?[^:=!<]|&&|\[[^\]]*\[/.test(pattern.replace(/\\\W/g, "x"))) {
    unsupported(pattern);
  }
  return new RegExp(pattern, flags);
}

function split(whole: string, pattern: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: found, index } of whole.matchAll(expression(pattern, "g"))) {
    if (index + found.length > 0) parts.push(whole.slice(start, index));
    start = index + found.length;
  }
  if (parts.length === 0) return [whole];
  parts.push(whole.slice(start));
  while (parts.at(-1) === "") parts.pop();
  return parts;
}

export const CharSequence = {
  length: (value: unknown) => text(value).length,
  charAt: (value: unknown, index: number) => charAt(text(value), index),
};

export const StringMethods = {
  valueOf: (value: unknown = "") => text(value),
  ofChars: (chars: string[], start = 0, count = present(chars).length) =>
    substring(chars.join(""), start, start + count),
  format,
  join: (glue: unknown, parts: unknown[]) => Array.from(each(parts), text).join(text(glue)),
  isEmpty: (whole: string) => whole === "",
  isBlank: (whole: string) => whole.trim() === "",
  toCharArray: (whole: string) => array("[C", whole.split("")),
  chars: (whole: string) => new Stream(whole.split("").map((letter) => letter.charCodeAt(0))),
  substring,
  indexOf: (whole: string, part: string, from = 0) => whole.indexOf(present(part), from),
  lastIndexOf: (whole: string, part: string) => whole.lastIndexOf(present(part)),
  contains: (whole: string, part: unknown) => whole.includes(text(present(part))),
  startsWith: (whole: string, part: string) => whole.startsWith(present(part)),
  endsWith: (whole: string, part: string) => whole.endsWith(present(part)),
  equalsIgnoreCase: (one: string, other: string | null) =>
    one.toLowerCase() === other?.toLowerCase(),
  matches: (whole: string, pattern: string) => expression(`^(?:${pattern})$`).test(whole),
  toUpperCase: (whole: string) => whole.toUpperCase(),
  toLowerCase: (whole: string) => whole.toLowerCase(),
  trim: (whole: string) => whole.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, ""),
  strip: (whole: string) => whole.trim(),
  stripTrailing: (whole: string) => whole.trimEnd(),
  repeat: (whole: string, count: number) =>
    count < 0 ? raise("lang.IllegalArgument", `count is negative: ${count}`) : whole.repeat(count),
  concat: (one: string, other: string) => one + present(other),
  split: (whole: string, pattern: string) =>
    array("[Ljava.lang.String;", split(whole, pattern).map(computed)),
  replace: (whole: string, old: unknown, replacement: unknown) =>
    whole.replaceAll(text(old), () => text(replacement)),
  replaceAll(whole: string, pattern: string, replacement: string): string {
    if (/\\|\$[^1-9]/.test(replacement)) unsupported(replacement);
    return whole.replace(expression(pattern, "g"), replacement);
  },
};

export const Character = {
  valueOf: (letter: string) => letter,
  getNumericValue: (letter: string) => (/[\da-z]/i.test(letter) ? Number.parseInt(letter, 36) : -1),
  compare,
  isLetterOrDigit: (letter: string) => /[\p{L}\p{Nd}]/u.test(letter),
  isDigit: (letter: string) => /\p{Nd}/u.test(letter),
  isLetter: (letter: string) => /\p{L}/u.test(letter),
  isUpperCase: (letter: string) => /\p{Uppercase}/u.test(letter),
  isLowerCase: (letter: string) => /\p{Lowercase}/u.test(letter),
  isWhitespace: (letter: string) => /[^\S\u00a0]/.test(letter),
  forDigit: (digit: number, radix: number) =>
    digit >= 0 && digit < radix ? digit.toString(radix) : "\0",
  toUpperCase: (letter: string) =>
    letter.toUpperCase().length > 1 ? letter : letter.toUpperCase(),
  toLowerCase: (letter: string) => letter.toLowerCase().charAt(0),
};

export class StringBuilder extends JavaObject {
  #text: string;

  constructor(start: unknown = 0) {
    super();
    this.#text = typeof start === "number" ? "" : text(present(start));
  }

  override get $class(): string {
    return "java.lang.StringBuilder";
  }

  override $shown(): unknown {
    return this.#text;
  }

  override toString(): string {
    return this.#text;
  }

  append(value: unknown): this {
    // The value's own `toString` may append to this too.
    const more = text(value);
    this.#text += more;
    return this;
  }

  appendChars(chars: string[]): this {
    return this.append(StringMethods.ofChars(chars));
  }

  replace(start: number, end: number, part: string): this {
    const clipped = Math.min(end, this.#text.length);
    substring(this.#text, start, clipped);
    this.#text = this.#text.slice(0, start) + part + this.#text.slice(clipped);
    return this;
  }

  insert(index: number, value: unknown): this {
    const isChars = Array.isArray(value) && Reflect.get(value, "type") === "[C";
    return this.replace(index, index, isChars ? value.join("") : text(value));
  }

  delete(start: number, end: number): this {
    return this.replace(start, end, "");
  }

  setCharAt(index: number, letter: string): this {
    charAt(this.#text, index);
    return this.replace(index, index + 1, letter);
  }

  deleteCharAt(index: number): this {
    return this.setCharAt(index, "");
  }

  setLength(length: number): void {
    this.#text = substring(this.#text.padEnd(length, "\0"), 0, length);
  }

  reverse(): this {
    this.#text = [...this.#text].reverse().join("");
    return this;
  }

  isEmpty(): boolean {
    return this.#text === "";
  }

  substring(start: number, end?: number): string {
    return substring(this.#text, start, end);
  }

  indexOf(part: string): number {
    return this.#text.indexOf(part);
  }
}

export class StringBuffer extends StringBuilder {
  override get $class(): string {
    return "java.lang.StringBuffer";
  }
}

export class StringJoiner extends JavaObject {
  readonly #parts: string[] = [];

  constructor(
    private readonly $glue: string,
    private readonly $prefix = "",
    private readonly $suffix = "",
  ) {
    super();
  }

  add(part: unknown): this {
    this.#parts.push(text(part));
    return this;
  }

  override toString(): string {
    return this.$prefix + this.#parts.join(this.$glue) + this.$suffix;
  }
}

export class StringTokenizer extends JavaObject {
  readonly #tokens: string[];

  constructor(whole: string, separators = " \t\n\r\f") {
    super();
    const parts = [...separators].reduce(
      (all, separator) => all.flatMap((part) => part.split(separator)),
      [present(whole)],
    );
    this.#tokens = parts.filter(Boolean);
  }

  nextToken(): string {
    return this.#tokens.shift() ?? raise("util.NoSuchElement");
  }

  hasMoreTokens(): boolean {
    return this.#tokens.length > 0;
  }

  countTokens(): number {
    return this.#tokens.length;
  }
}
