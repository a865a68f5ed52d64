// Rewrites what gcc, g++ or LeetCode accept and clang does not. No line changes its number.

import type { Ending } from "../protocol";
import type { Dialect } from "./commands";
import type { Diagnostic, Remark } from "./diagnostics";
import { type Replacement, Text } from "./text";

/** A program as clang is given it. `prelude` is a header that comes before it. */
export interface Draft {
  dialect: Dialect;
  prelude: string;
  text: Text;
  /** A header that was left out, as there is none. It is to blame for whatever is then missing. */
  lacking?: Ending;
}

/** Ends the name of something of the learner's that the library has too. */
const RENAMED = "__own";

/** As the learner wrote it. */
export function ownName(name: string): string {
  return name.replaceAll(RENAMED, "").replace(/^\s*::/, "");
}

/** C lets these be called undeclared, and WebAssembly needs their true types. */
const PROTOTYPES: Record<string, string> = {
  srand: "void srand(unsigned);",
  srandom: "void srandom(unsigned);",
  time: "long long time(long long *);",
  clock: "long long clock(void);",
  qsort: "void qsort(void *, unsigned long, unsigned long, int (*)(const void *, const void *));",
};

const LEETCODE_HEADERS = ["stdio", "stdlib", "string", "stdbool", "stdint", "limits", "math"];
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*<([\w/+]+)>/gm;

export function firstDraft(source: string, dialect: Dialect): Draft {
  const text = new Text(source.replace(/\r\n?/g, (ending) => "\n".padStart(ending.length)));
  const replacements: Replacement[] = [];
  const replace = (pattern: RegExp, by: (match: RegExpExecArray) => string): void => {
    for (const match of text.code.matchAll(pattern)) {
      replacements.push({
        start: match.index,
        end: match.index + match[0].length,
        text: by(match),
      });
    }
  };
  replace(/\bvoid(?=\s+main\s*\()/g, () => "signed");
  replace(/(?<=(?:^|[;}]|#.*\n)\s*)\bmain(?=\s*\([^()]*\)\s*\{)/g, () => "signed main");
  if (dialect === "cpp") {
    // Any other would take minutes to print as a tree. If it is used, the error says so.
    replace(INCLUDE, ([whole, header = ""]) => (OTHER_HEADERS.test(header) ? "" : whole));
  }

  const isBare = !/^\s*#\s*include/m.test(text.code);
  const usual = {
    c: LEETCODE_HEADERS.map((name) => `#include <${name}.h>\n`).join(""),
    cpp: "using namespace std;\n",
  };
  const isUsual = isBare || !/\bmain\s*\(/.test(text.code);
  // The address of each variable is taken, to watch it.
  const lines = ["#define register", isUsual ? usual[dialect] : ""];
  for (const [name, prototype] of dialect === "c" ? Object.entries(PROTOTYPES) : []) {
    const isCalled = new RegExp(`(?<!\\w[ *]+)\\b${name}\\s*\\(`).test(text.code);
    const isDeclared = new RegExp(`(?<!return|else)(?<=\\w)[ *]+${name}\\b`).test(text.code);
    if (isCalled && !isDeclared) lines.push(prototype);
  }
  return { dialect, prelude: `${lines.join("\n")}\n`, text: new Text(text.replaced(replacements)) };
}

/** The standard's headers that are not precompiled. */
const OTHER_HEADERS =
  /^(any|atomic|barrier|charconv|codecvt|complex|condition_variable|coroutine|c(complex|fenv|iso646|setjmp|signal|stdalign|tgmath|uchar|wctype)|execution|expected|filesystem|flat_(map|set)|format|future|latch|mdspan|memory_resource|mutex|numbers|print|regex|semaphore|shared_mutex|stop_token|strstream|syncstream|system_error|typeindex|valarray|variant|version)$/;

type Mend = (error: Diagnostic, draft: Draft, name: string) => Replacement[] | string | undefined;

/** Each gives replacements, or a line for the prelude. `name` is the pattern's first group. */
const MENDS: [RegExp, Mend][] = [
  // The whole library is always included, so `count` may be the learner's and also `std::count`.
  [/^reference to '(\w+)' is ambiguous/, qualify],
  [/^redefinition of '(\w+)' as different kind of symbol/, rename],
  [/^variable-sized object may not be initialized/, initialise],
  [/^conflicting types for '(\w+)'/, returnInt],
  // They are keywords in the newest C.
  [
    /^(?:unknown type name|use of undeclared identifier) '(bool|true|false)'/,
    (_, { dialect }) => (dialect === "c" ? "#include <stdbool.h>" : undefined),
  ],
];

/** All that is usually wanted of these. */
const STAND_INS: Record<string, string> = {
  "iostream.h": "using namespace std;",
  "windows.h": "static inline void Sleep(unsigned long milliseconds) {}",
};

/** A system's header that is not here may never be used. */
export function withoutHeader(draft: Draft, lacking: Ending): Draft | undefined {
  const { text } = draft;
  const start = text.fromLineAndColumn(lacking.line ?? 0, 1);
  const [directive] = text.match(/[ \t]*#[ \t]*include[ \t]*<.*>/y, start) ?? [];
  if (!directive) return undefined;
  const standIn = STAND_INS[lacking.message?.toLowerCase() ?? ""] ?? "";
  return {
    dialect: draft.dialect,
    prelude: `${draft.prelude}${standIn}\n`,
    text: new Text(text.replaced([{ start, end: start + directive.length, text: "" }])),
    lacking: draft.lacking ?? lacking,
  };
}

/** The next draft to try, if any of the errors has a remedy. */
export function mended(draft: Draft, errors: Diagnostic[]): Draft | undefined {
  const replacements = new Map<number, Replacement>();
  let { prelude } = draft;
  for (const error of errors) {
    for (const [pattern, mend] of MENDS) {
      const match = pattern.exec(error.message);
      const remedy = (match && mend(error, draft, match[1] ?? "")) ?? [];
      if (typeof remedy !== "string") for (const each of remedy) replacements.set(each.start, each);
      else if (!prelude.includes(remedy)) prelude += `${remedy}\n`;
    }
  }
  if (replacements.size === 0 && prelude === draft.prelude) return undefined;
  return { ...draft, prelude, text: new Text(draft.text.replaced([...replacements.values()])) };
}

function placeOf({ line, column }: Remark, text: Text): number {
  return text.fromLineAndColumn(line, column);
}

function qualify(error: Diagnostic, { text }: Draft, name: string): Replacement[] | undefined {
  const candidates = error.notes.filter(({ message }) => message.startsWith("candidate found"));
  if (!candidates.some(({ line }) => line === 0)) return;
  const inMacro = error.notes.findLast(
    ({ line, message }) => line && /^expanded from/.test(message),
  );
  const start = [error, inMacro ?? error]
    .map((each) => placeOf(each, text))
    .find((place) => text.code.startsWith(name, place));
  return start === undefined ? undefined : [{ start, end: start, text: " ::" }];
}

function rename({ notes }: Diagnostic, _: Draft, name: string): string | undefined {
  return notes[0]?.line === 0 ? `#define ${name} ${name}${RENAMED}` : undefined;
}

/** `int row[n] = {1}` becomes `int row[n]`, which is cleared like every variable, and an assignment. */
function initialise(error: Diagnostic, { text }: Draft): Replacement[] | undefined {
  const declarator = /(\w+)\s*((?:\[[^\]]*\]\s*)+)(=\s*)?(?=\{)/g;
  const place = placeOf(error, text);
  for (const match of text.code.matchAll(declarator)) {
    const [whole, name, bounds = "", equals = ""] = match;
    const opening = match.index + whole.length;
    const end = text.afterBracket(opening);
    if (place < match.index || place >= end) continue;
    const items = text.whole.slice(opening, end).replace(/^[{\s]*|[}\s,]*$/g, "");
    const start = opening - equals.length;
    if (/^(0|false|NULL|nullptr|[{},\s])*$/.test(items)) return [{ start, end, text: "" }];
    if (/[,\n]/.test(items)) return;
    const first = name + "[0]".repeat(bounds.split("[").length - 1);
    return [{ start, end, text: `, *__lab_first${start} = (${first} = ${items}, &${first})` }];
  }
  return;
}

/** C takes a function that is called before it is declared to return `int`. gcc lets it be `void`. */
function returnInt(error: Diagnostic, { text }: Draft): Replacement[] | undefined {
  if (!error.notes[0]?.message.startsWith("previous implicit declaration")) return;
  const end = placeOf(error, text);
  const type = /\bvoid\s*$/.exec(text.code.slice(0, end));
  return type ? [{ start: type.index, end: type.index + "void".length, text: "int" }] : undefined;
}
