// What a translated program uses to define its classes, make objects, test them and catch them.

import { run, unsupported } from "./host";
import { boxed } from "./numbers";
import { classOf, equals, hash, hashAll, JavaObject, raise, Throwable, text } from "./objects";

type Method = (this: unknown, ...given: unknown[]) => unknown;

interface Definition {
  name: string;
  base: "Object" | "Enum" | "Record" | "Throwable";
  /** Its superclass, if that is the program's. */
  parent?: string;
  /** With all that it inherits from the program's classes, as `fields` has too. */
  methods: Record<string, Method>;
  fields: Record<string, unknown>;
  /** For a record, each field's type. */
  types?: Record<string, string>;
  statics?: () => void;
}

interface Class {
  Made: new () => JavaObject;
  fields: Definition["fields"];
  initialise(): void;
}

class Enum extends JavaObject {
  declare $name: string;
  declare $ordinal: number;

  override $shown(): unknown {
    return this.$name;
  }

  override toString(): string {
    return this.$name;
  }

  compareTo(other: Enum): number {
    return this.$ordinal - other.$ordinal;
  }
}

class JavaRecord extends JavaObject {
  declare $types: Record<string, string>;

  private $components(): unknown[] {
    return Object.entries(this.$types).map(([key, type]) => boxed(type, Reflect.get(this, key)));
  }

  override toString(): string {
    const names = Object.keys(this.$types).map((key) => key.replace(/\$.*/, ""));
    const parts = this.$components().map((value, place) => `${names[place]}=${text(value)}`);
    return `${this.$class.replace(/.*\$|\d+$/g, "")}[${parts.join(", ")}]`;
  }

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaRecord) || other.$class !== this.$class) return false;
    const theirs = other.$components();
    return this.$components().every((value, place) => equals(value, theirs[place]));
  }

  override hashCode(): number {
    return hashAll(this.$components(), hash, 0);
  }
}

const BASES = { Object: JavaObject, Enum, Record: JavaRecord, Throwable };

export function define(definition: Definition): Class {
  const { name, base, parent, methods, fields, types, statics } = definition;
  const Made = class extends (BASES[base] as typeof JavaObject) {};
  Object.defineProperty(Made.prototype, "$class", { value: name });
  Object.assign(Made.prototype, methods, { $types: types });
  let isStarted = false;
  const initialise = (): void => {
    if (isStarted) return;
    isStarted = true;
    run.initialisers.get(parent ?? "")?.();
    statics?.();
  };
  run.initialisers.set(name, initialise);
  return { Made, fields, initialise };
}

export function initialise(definition: Class): void {
  definition.initialise();
}

/** An object whose constructor has yet to run. */
export function create({ Made, fields, initialise }: Class, outer?: object | null): JavaObject {
  initialise();
  const object = Object.assign(new Made(), fields);
  // It is not enumerable, so that it is not shown as a field.
  return outer ? Object.defineProperty(object, "$outer", { value: outer }) : object;
}

export function construct<T>(body: Method, object: T, ...given: unknown[]): T {
  body.apply(object, given);
  return object;
}

/** `super.name(…)`, where the method is the library's. */
export function inherited(name: string, object: JavaObject, ...given: unknown[]): unknown {
  return Object.getPrototypeOf(Object.getPrototypeOf(object))[name].apply(object, given);
}

export function constant(definition: Class, $name: string, $ordinal: number): JavaObject {
  return Object.assign(create(definition), { $name, $ordinal });
}

export function constantNamed(constants: Enum[], name: string): Enum {
  const found = constants.find(({ $name }) => $name === name);
  return found ?? raise("lang.IllegalArgument", `No enum constant ${constants[0]?.$class}.${name}`);
}

export const EnumMethods = {
  name: (value: Enum) => value.$name,
  ordinal: (value: Enum) => value.$ordinal,
};

class Lambda extends JavaObject {
  constructor(private readonly $interface: string) {
    super();
  }

  override get $class(): string {
    return this.$interface;
  }

  override $shown(): unknown {
    return null;
  }
}

/** `of` is one of the program's interfaces, or the name of one of the library's. */
export function lambda<T>(of: Class | string, slots: string[], body: unknown): T {
  const object = typeof of === "string" ? new Lambda(of) : new of.Made();
  for (const slot of slots) Object.defineProperty(object, slot, { value: body });
  return object as T;
}

/** The classes that are held in JavaScript just as another is. */
const ALIKE: Record<string, string[]> = {
  "java.lang.String": ["java.lang.Character"],
  "java.lang.Integer": ["java.lang.Short", "java.lang.Byte"],
};

export function is(value: unknown, classes: string[]): boolean {
  if (value === null) return false;
  const isIt = classes.includes(classOf(value));
  const isLetter = typeof value === "string" && value.length === 1;
  if (isLetter && isIt !== classes.includes("java.lang.Character")) unsupported("instanceof");
  return isIt;
}

export function cast<T>(value: T, classes: string[], name: string): T {
  if (value === null) return value;
  const own = classOf(value);
  if (classes.includes(own) || ALIKE[own]?.some((each) => classes.includes(each))) return value;
  return raise("lang.ClassCast", `class ${own} cannot be cast to class ${name}`);
}

export function exception(name: string): Throwable {
  return new Throwable(name);
}

/** The constructors of `Throwable`. */
export function describe(
  made: Throwable,
  first?: string | Throwable,
  cause?: Throwable,
): Throwable {
  made.$message = first === undefined || first === null ? null : text(first);
  made.$cause = first instanceof Throwable ? first : (cause ?? null);
  return made;
}

export function isFullStack(error: unknown): boolean {
  return error instanceof Error && /Maximum call stack|too much recursion/.test(error.message);
}

export function caught(thrown: unknown): unknown {
  return isFullStack(thrown) ? new Throwable("java.lang.StackOverflowError") : thrown;
}

export function catches(thrown: unknown, classes: string[]): boolean {
  const error = caught(thrown);
  return error instanceof Throwable && classes.includes(error.$class);
}

/** Reads a variable that was declared with no value. Had it none now, `javac` would have seen it. */
export function assigned<T>(value: T | undefined, name: string): T {
  if (value !== undefined) return value;
  return run.host.stop("syntax", `variable ${name} might not have been initialized`);
}

let operands: unknown[] = [];

/** Keeps what finds a place, for `held` to give at once, so that `+=` evaluates it only once. */
export function hold(...given: unknown[]): unknown[] {
  operands = given;
  return given;
}

export function held(): unknown[] {
  return operands;
}
