// Arithmetic, the boxes of numbers, and `Math`.

import { compare, hash, JavaObject, present, raise } from "./objects";

const [MIN_INT, MAX_INT] = [-(2 ** 31), 2 ** 31 - 1];
const [MIN_LONG, MAX_LONG] = [-(2n ** 63n), 2n ** 63n - 1n];

/** What the translator's operators and casts call. */
export const arithmetic = {
  multiply: Math.imul,
  float: Math.fround,
  long: (value: bigint) => BigInt.asIntN(64, value),
  unsigned: (value: bigint) => BigInt.asUintN(64, value),
  divisor: <T>(value: T) => value || raise("lang.Arithmetic", "/ by zero"),
  code: (value: string) => value.charCodeAt(0),
  char: String.fromCharCode,
  intToLong: BigInt,
  longToDouble: Number,
  longToInt: (value: bigint) => Number(BigInt.asIntN(32, value)),
  doubleToInt: (value: number) => Math.max(MIN_INT, Math.min(MAX_INT, value)) | 0,
  doubleToLong(value: number): bigint {
    if (Math.abs(value) >= 2 ** 63) return value < 0 ? MIN_LONG : MAX_LONG;
    return BigInt(Math.trunc(value) || 0);
  },
};

/** A `Double` or a `Float`. */
export class Fraction extends JavaObject {
  constructor(
    readonly value: number,
    private readonly isFloat = false,
  ) {
    super();
  }

  override get $class(): string {
    return this.isFloat ? "java.lang.Float" : "java.lang.Double";
  }

  override $shown(): unknown {
    return this.value;
  }

  override toString(): string {
    const value = this.isFloat ? shortest(this.value) : this.value;
    if (!Number.isFinite(value)) return String(value);
    if (Object.is(value, -0)) return "-0.0";
    const isPlain = value === 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
    const [digits = "", power] = (isPlain ? String(value) : value.toExponential()).split(/e\+?/);
    return `${digits}${digits.includes(".") ? "" : ".0"}${power ? `E${power}` : ""}`;
  }

  override equals(other: unknown): boolean {
    return other instanceof Fraction && other.isFloat === this.isFloat && !this.compareTo(other);
  }

  override hashCode(): number {
    if (this.isFloat) return new Int32Array(Float32Array.of(this.value).buffer)[0] ?? 0;
    return hash(new BigInt64Array(Float64Array.of(this.value).buffer)[0]);
  }

  compareTo(other: Fraction): number {
    return compareFractions(this.value, other.value);
  }
}

/** The number with the fewest digits that is this `float`. */
function shortest(float: number): number {
  for (let digits = 1; digits < 10 && float; digits++) {
    const rounded = Number(float.toPrecision(digits));
    if (Math.fround(rounded) === float) return rounded;
  }
  return float;
}

/** NaN comes last, and -0.0 before 0.0. */
function compareFractions(a: number, b: number): number {
  const ofNaN = compare(Number.isNaN(a), Number.isNaN(b));
  return ofNaN || compare(a, b) || compare(Object.is(b, -0), Object.is(a, -0));
}

/** Boxes a value whose type has this descriptor. */
export function boxed(type: string, value: unknown): unknown {
  return type === "D" || type === "F" ? new Fraction(value as number, type === "F") : value;
}

function parseWhole(text: string | null, radix: number, bits: number): bigint {
  const [, sign, digits = ""] = text?.match(/^([+-]?)(\w+)$/) ?? [];
  const values = [...digits].map((digit) => Number.parseInt(digit, radix));
  if (digits && !values.some(Number.isNaN)) {
    const size = values.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n);
    const value = sign === "-" ? -size : size;
    if (BigInt.asIntN(bits, value) === value) return value;
  }
  const message = text === null ? "Cannot parse null string" : `For input string: "${text}"`;
  return raise("lang.NumberFormat", message);
}

const ones = (binary: string): number => binary.replaceAll("0", "").length;
const itself = <T>(value: T): T => value;
type Boxed = number | bigint | Fraction;

export const NumberMethods = {
  intValue(value: Boxed): number {
    if (value instanceof Fraction) return arithmetic.doubleToInt(value.value);
    return typeof value === "bigint" ? arithmetic.longToInt(value) : value;
  },
  longValue: (value: Boxed) =>
    value instanceof Fraction ? arithmetic.doubleToLong(value.value) : BigInt(value),
  doubleValue: (value: Boxed) => (value instanceof Fraction ? value.value : Number(value)),
};

export const Byte = { MIN_VALUE: -128, MAX_VALUE: 127 };
export const Short = { MIN_VALUE: -32768, MAX_VALUE: 32767 };

export const Integer = {
  MIN_VALUE: MIN_INT,
  MAX_VALUE: MAX_INT,
  SIZE: 32,
  valueOf: itself,
  parseInt: (text: string | null, radix = 10) => Number(parseWhole(text, radix, 32)),
  toString: (value: number, radix = 10) => value.toString(radix),
  toBinaryString: (value: number) => (value >>> 0).toString(2),
  toHexString: (value: number) => (value >>> 0).toString(16),
  compare,
  signum: Math.sign,
  max: Math.max,
  min: Math.min,
  sum: (a: number, b: number) => (a + b) | 0,
  bitCount: (value: number) => ones((value >>> 0).toString(2)),
  lowestOneBit: (value: number) => value & -value,
  highestOneBit: (value: number) => value && 1 << (31 - Math.clz32(value)),
  numberOfTrailingZeros: (value: number) => (value ? 31 - Math.clz32(value & -value) : 32),
  numberOfLeadingZeros: Math.clz32,
};

export const Long = {
  MIN_VALUE: MIN_LONG,
  MAX_VALUE: MAX_LONG,
  valueOf: itself,
  parseLong: (text: string | null) => parseWhole(text, 10, 64),
  toString: (value: bigint) => String(value),
  toBinaryString: (value: bigint) => arithmetic.unsigned(value).toString(2),
  compare,
  sum: (a: bigint, b: bigint) => arithmetic.long(a + b),
  bitCount: (value: bigint): number => ones(Long.toBinaryString(value)),
  lowestOneBit: (value: bigint) => arithmetic.long(value & -value),
  numberOfTrailingZeros: (value: bigint): number => Long.bitCount(~value & (value - 1n)),
};

export const Float = {
  MAX_VALUE: Math.fround(3.4028235e38),
  POSITIVE_INFINITY: Infinity,
  valueOf: (value: number) => new Fraction(value, true),
  compare: compareFractions,
};

export const Double = {
  MIN_VALUE: Number.MIN_VALUE,
  MAX_VALUE: Number.MAX_VALUE,
  POSITIVE_INFINITY: Infinity,
  NEGATIVE_INFINITY: -Infinity,
  NaN: Number.NaN,
  valueOf: (value: number) => new Fraction(value),
  parseDouble(text: string | null): number {
    const isNumber = /^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?[fd]?\s*$/i.test(present(text));
    if (!isNumber) raise("lang.NumberFormat", `For input string: "${text}"`);
    return Number.parseFloat(present(text));
  },
  toString: (value: number) => new Fraction(value).toString(),
  compare: compareFractions,
  isNaN: Number.isNaN,
};

export const BooleanMethods = {
  TRUE: true,
  FALSE: false,
  valueOf: itself,
  parseBoolean: (text: string | null) => text?.toLowerCase() === "true",
};

/** All of `Math` but `random`. What it does not name here is the same in JavaScript. */
export const MathMethods = Object.assign(Object.create(Math) as Math, {
  absInt: (value: number) => Math.abs(value) | 0,
  absLong: (value: bigint) => arithmetic.long(value < 0n ? -value : value),
  maxLong: (a: bigint, b: bigint) => (a > b ? a : b),
  minLong: (a: bigint, b: bigint) => (a < b ? a : b),
  round: (value: number) => arithmetic.doubleToLong(Math.round(value)),
  roundFloat: (value: number) => arithmetic.doubleToInt(Math.round(value)),
  floorMod: (a: number, b: number) => (((a % arithmetic.divisor(b)) + b) % b) | 0,
  floorDiv: (a: number, b: number) => Math.floor(a / arithmetic.divisor(b)) | 0,
  signum: Math.sign,
});
