// What clang's errors mean: a fault of the learner's, or only a difference from gcc and g++.

import type { Ending } from "../protocol";
import { SOURCE } from "./commands";

export interface Remark {
  /** 0 if it is about a header. */
  line: number;
  column: number;
  message: string;
}

export interface Diagnostic extends Remark {
  notes: Remark[];
}

const REMARK = /^(.*?):(\d+):(\d+): (fatal error|error|note): (.*)$/gm;

export function errorsIn(text: string): Diagnostic[] {
  const errors: Diagnostic[] = [];
  for (const [, file, line, column, kind, message = ""] of text.matchAll(REMARK)) {
    const remark = { line: file === SOURCE ? Number(line) : 0, column: Number(column), message };
    if (kind === "note") errors.at(-1)?.notes.push(remark);
    else errors.push({ ...remark, notes: [] });
  }
  return errors;
}

/** Names that Turbo C, Windows, POSIX or g++'s own library have, and this system lacks. */
const ELSEWHERE =
  "_\\w+|\\w+_s|gotoxy|text(?:color|background|mode|attr)|cprintf|kbhit|delay|randomize|[Ss]leep|" +
  "gets|itoa|strrev|fork|uint|ushort|ulong|u_\\w+|filesystem|format|print|println|regex|complex|" +
  "valarray|variant|any|async|future|mutex|atomic|numbers|execution|views|jthread|omp_\\w+";

export function isElsewhere(name: string): boolean {
  return new RegExp(`^(?:${ELSEWHERE})$`).test(name);
}

/** Errors that another compiler would not give. The first group, if any, names what is lacking. */
const NOT_THEIRS = [
  new RegExp(`(?:undeclared identifier|unknown type name|no template named) '(${ELSEWHERE})'`),
  new RegExp(`no (?:member|type|template) named '(${ELSEWHERE})' in (?:namespace )?'(?:std|the)`),
  /no member named '(_[A-Z]\w+)'/,
  /variable-sized|variably[ -]modified|variable length array|fields must have a constant size/,
  /initializer element is not a compile-time constant|excess elements in scalar/,
  /flexible array member|inline asm|in asm|not supported|array is too large/,
  /'(?:concept|requires|char8_t|co_\w+)'|use of overloaded operator '[=!]=' is ambiguous/,
  // The library's overloads differ, and `long` is narrower.
  /call to '(?:abs|pow|sqrt|swap|to_string|min|max|gcd|size|begin|end)' is ambiguous/,
  // g++ does not check a template that is never used, and is content with less in one that is.
  /missing 'typename'|use 'template' keyword|explicit specialization of|default member initializer/,
];

/** How a program that clang refuses ends. */
export function endingOf(errors: Diagnostic[]): Ending {
  const [first] = errors;
  if (!first) return { kind: "crash" };
  const line = first.line || first.notes.find((note) => note.line)?.line || null;
  const message = first.message.replaceAll("std::__2::", "std::");
  const header = /^'(.*)' file not found/.exec(message)?.[1];
  if (header) return { kind: "module", line, message: header };

  const lacking = NOT_THEIRS.map((pattern) => pattern.exec(message)).find(Boolean);
  const isOurs = lacking || !first.line || isNestedFunction(first, errors) || isLongMixed(first);
  return isOurs
    ? { kind: "unsupported", line, message: lacking?.[1] ?? message }
    : { kind: "syntax", line, message };
}

/** gcc allows a function within a function. A missing brace looks like one, until the end. */
function isNestedFunction({ message }: Diagnostic, errors: Diagnostic[]): boolean {
  const isUnclosed = errors.some((error) => error.message === "expected '}'");
  return message.startsWith("function definition is not allowed here") && !isUnclosed;
}

/** On most computers `int64_t` is `long`, and here it is `long long`. */
function isLongMixed({ notes }: Diagnostic): boolean {
  const isMixed = ({ message }: Remark): boolean =>
    /conflicting types/.test(message) &&
    /long long'/.test(message) &&
    /(?<!long )long'/.test(message);
  return notes.some(isMixed);
}
