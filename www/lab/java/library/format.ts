// `printf`, `String.format` and `DecimalFormat`.

import { unsupported } from "./host";
import { Fraction } from "./numbers";
import { classOf, JavaObject, present, raise, text } from "./objects";

const SPECIFIER = /%(\d+\$)?([-+ 0,]*)(\d*)(?:\.(\d+))?(.?)/gs;
/** Each conversion, with the flags and the precision that Java allows it. */
const KNOWN =
  /^%(\d+\$)?(-?([1-9]\d*)?([%c]|(\.\d+)?[sSb])|[-0]?\d*[xXo]|[-+ 0,]*\d*(d|(\.\d+)?[fe]))$/;

export function format(pattern: string, values: unknown[] | null): string {
  return [...formatted(pattern, values)].join("");
}

/** Piece by piece, as `printf` has written those before one that throws. */
export function* formatted(pattern: string, values: unknown[] | null): Generator<string> {
  let [next, done] = [0, 0];
  const fill = (whole: string, ...parts: string[]): string => {
    const [place, flags = "", width, precision, letter = ""] = parts;
    if (letter === "n") return "\n";
    if (!KNOWN.test(whole) || (/[-0]/.test(flags) && !width)) unsupported(whole);
    const index = letter === "%" ? -1 : place ? Number.parseInt(place, 10) - 1 : next++;
    if (values && index >= values.length) {
      raise("util.MissingFormatArgument", `Format specifier '${whole}'`);
    }
    const digits = precision === undefined ? undefined : Number(precision);
    const shown = convert(letter.toLowerCase(), values?.[index] ?? null, flags, digits);
    return padded(/[SX]/.test(letter) ? shown.toUpperCase() : shown, flags, Number(width));
  };
  for (const match of present(pattern).matchAll(SPECIFIER)) {
    yield pattern.slice(done, match.index);
    yield fill(match[0], ...match.slice(1));
    done = match.index + match[0].length;
  }
  yield pattern.slice(done);
}

function convert(letter: string, value: unknown, flags: string, digits?: number): string {
  if (letter === "%") return "%";
  if (letter === "b") return String(value !== null && value !== false);
  if (letter === "s" || value === null) return text(value).slice(0, digits);
  const isWhole = typeof value === "number" || typeof value === "bigint";
  if (letter === "c" && typeof value === "number") return String.fromCodePoint(value);
  if (letter === "c" && typeof value === "string" && value.length === 1) return value;
  if (letter === "d" && isWhole) return signed(decimal(value, flags, 0), flags);
  if (/[xo]/.test(letter) && isWhole) {
    const bits = BigInt.asUintN(typeof value === "number" ? 32 : 64, BigInt(value));
    return bits.toString(letter === "x" ? 16 : 8);
  }
  if (/[fe]/.test(letter) && value instanceof Fraction) {
    if (!Number.isFinite(value.value)) return String(value.value);
    const shown =
      letter === "f"
        ? decimal(value.value, flags, digits ?? 6)
        : value.value.toExponential(digits ?? 6).replace(/(e.)(\d)$/, "$10$2");
    return signed(shown, flags);
  }
  return raise("util.IllegalFormatConversion", `${letter} != ${classOf(value)}`);
}

/** Like Java, and unlike `toFixed`, `Intl` rounds the digits that a number is written with. */
function decimal(value: number | bigint, flags: string, digits: number): string {
  const useGrouping = flags.includes(",");
  if (!useGrouping && !digits && (typeof value === "bigint" || Number.isSafeInteger(value))) {
    return String(value);
  }
  const options = { useGrouping, minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat("en-US", options).format(value);
}

function signed(number: string, flags: string): string {
  return number.startsWith("-") ? number : (flags.match(/[+ ]/)?.[0] ?? "") + number;
}

function padded(shown: string, flags: string, width: number): string {
  if (flags.includes("-")) return shown.padEnd(width);
  if (!flags.includes("0")) return shown.padStart(width);
  const sign = shown.match(/^[-+ ]/)?.[0] ?? "";
  return sign + shown.slice(sign.length).padStart(width - sign.length, "0");
}

export class DecimalFormat extends JavaObject {
  readonly #format: Intl.NumberFormat;

  constructor(pattern: string) {
    super();
    const parts =
      pattern.match(/^(#*,(?=[#0]{3}(?:\.|$)))?#*(0*)(?:\.(0*)(#*))?$/) ?? unsupported(pattern);
    const [, groups, whole = "", least = "", more = ""] = parts;
    // With no zero before the point, Java leaves the zero out only if there is one after it.
    if (!whole && least) unsupported(pattern);
    this.#format = new Intl.NumberFormat("en-US", {
      useGrouping: groups !== undefined,
      minimumIntegerDigits: whole.length || 1,
      minimumFractionDigits: least.length,
      maximumFractionDigits: least.length + more.length,
      roundingMode: "halfEven",
    } as Intl.NumberFormatOptions);
  }

  /** It rounds the exact value, where `printf` rounds the digits that the value is written with. */
  format(value: number): string {
    return this.#format.format(value.toFixed(60) as unknown as number);
  }
}
