// `Object`, exceptions, and what works on a value of any class, though it be a JavaScript primitive.

import { run, unsupported } from "./host";

/** An array, with the name of its class: `[I`. */
export type JavaArray<T = unknown> = T[] & { type: string };

const identities = new WeakMap<object, number>();

function identity(object: object): number {
  // Scattered, as Java's are, but the same in every run.
  if (!identities.has(object))
    identities.set(object, Math.imul(++run.identities, 0x9e3779b1) >>> 1);
  return identities.get(object) ?? 0;
}

/** Names that start with `$` cannot be a program's fields. */
export class JavaObject {
  get $class(): string {
    return "java.lang.Object";
  }

  /** The plain array, set, map or primitive that shows what it holds, or else itself. */
  $shown(): unknown {
    return this;
  }

  toString(): string {
    return `${this.$class}@${(this.hashCode() >>> 0).toString(16)}`;
  }

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return identity(this);
  }

  clone(): JavaObject {
    return Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
  }
}

export class Throwable extends JavaObject {
  $message: string | null = null;
  $cause: Throwable | null = null;
  /** Where it was made, which is the line that Java's stack trace starts with. */
  readonly $line = run.host.line();

  constructor(private readonly $name = "") {
    super();
  }

  override get $class(): string {
    return this.$name;
  }

  getMessage(): string | null {
    return this.$message;
  }

  getLocalizedMessage(): string | null {
    return this.getMessage();
  }

  getCause(): Throwable | null {
    return this.$cause;
  }

  printStackTrace(): void {
    run.host.writeError(`${this}\n`);
  }

  override toString(): string {
    const message = this.getLocalizedMessage();
    return message === null ? this.$class : `${this.$class}: ${message}`;
  }
}

/** Throws one of Java's exceptions, named as in `lang.Arithmetic`. */
export function raise(name: string, message: string | null = null): never {
  throw Object.assign(new Throwable(`java.${name}Exception`), { $message: message });
}

export function present<T>(value: T | null | undefined): T {
  return value ?? raise("lang.NullPointer");
}

export function classOf(value: unknown): string {
  if (typeof value === "string") return "java.lang.String";
  if (typeof value === "number") return "java.lang.Integer";
  if (typeof value === "bigint") return "java.lang.Long";
  if (typeof value === "boolean") return "java.lang.Boolean";
  return Array.isArray(value) ? (value as JavaArray).type : (value as JavaObject).$class;
}

export function text(value: unknown): string {
  if (Array.isArray(value)) return `${classOf(value)}@${identity(value).toString(16)}`;
  return value instanceof JavaObject ? `${value.toString()}` : String(value);
}

export function equals(one: unknown, other: unknown): boolean {
  return one === other || (one instanceof JavaObject && one.equals(other));
}

export function hash(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (typeof value === "string") return hashAll(value.split(""), (each) => each.charCodeAt(0), 0);
  if (value instanceof JavaObject) return value.hashCode();
  return value ? identity(value) : 0;
}

export function hashAll<T>(items: readonly T[], of: (item: T) => number = hash, start = 1): number {
  return items.reduce((sum, item) => (Math.imul(sum, 31) + of(item)) | 0, start);
}

type Ordered = string | number | bigint | boolean | object;

/** The natural order. */
export function compare(one: unknown, other: unknown): number {
  const [a, b] = [present(one), present(other)] as [Ordered, Ordered];
  if (typeof a === "string" && typeof b === "string") {
    let same = 0;
    while (same < a.length && a[same] === b[same]) same++;
    const differs = same < a.length && same < b.length;
    return differs ? a.charCodeAt(same) - b.charCodeAt(same) : a.length - b.length;
  }
  if (typeof a !== "object") return Number(a > b) - Number(a < b);
  if ("compareTo" in a && typeof a.compareTo === "function") return a.compareTo(b);
  return raise(
    "lang.ClassCast",
    `class ${classOf(a)} cannot be cast to class java.lang.Comparable`,
  );
}

/** `==`, where the values may be strings or boxes, which JavaScript cannot tell apart. */
export function same(one: unknown, other: unknown): boolean {
  if (one !== other) return false;
  // Java keeps one object for each literal string, and one for each small number.
  const isSmall = (value: number | bigint): boolean => value >= -128 && value <= 127;
  if (typeof one === "string" && run.computed.has(one)) unsupported("String == String");
  if ((typeof one === "number" || typeof one === "bigint") && !isSmall(one)) {
    unsupported("Integer == Integer");
  }
  return true;
}

export function computed(value: string): string {
  run.computed.add(value);
  return value;
}

export function array<T>(type: string, items: T[]): JavaArray<T> {
  (items as JavaArray<T>).type = type;
  return items as JavaArray<T>;
}

export const ObjectMethods = {
  toString: text,
  equals,
  hashCode: hash,
  clone: (value: JavaObject | JavaArray) =>
    Array.isArray(value) ? array(value.type, run.host.copied(value.slice())) : value.clone(),
  getClass(value: unknown): object {
    const name = classOf(value);
    const known = CLASSES.get(name) ?? new Class(name);
    CLASSES.set(name, known);
    return known;
  },
};

/** One object for each class, as `equals` methods compare them by `==`. */
const CLASSES = new Map<string, Class>();

class Class extends JavaObject {
  constructor(private readonly name: string) {
    super();
  }

  getName(): string {
    return this.name;
  }

  getSimpleName(): string {
    return this.name.replace(/.*[.$]/, "");
  }

  override toString(): string {
    return `class ${this.name}`;
  }
}
