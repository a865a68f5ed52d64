// The hooks that end a run at undefined behaviour: clang's own checks, libc++'s, and checked.ts's.

import type { Undefined } from "../protocol";
import type { Dialect } from "./commands";
import type { Built } from "./compiler";
import { ownName } from "./mend";
import type { Subscript } from "./plan";
import type { Stack } from "./stack";

type Hooks = Record<string, (...given: number[]) => void>;

export function undefinedHooks(stack: Stack, { code, plan }: Built, dialect: Dialect): Hooks {
  const { memory } = stack;
  const halt = (fault: Undefined, line = stack.line): never =>
    stack.halt("undefined-behaviour", { line, undefined: fault });
  const outside = (
    { name, line }: Pick<Subscript, "name" | "line">,
    index: number,
    length: number | null,
  ): never => halt({ what: "index", name, index, length }, line);

  // Each of clang's checks passes a record that starts with a file, a line and a column.
  const lineOf = (check: number): number => memory.word(check + 4);
  // A type is its kind, its width and then its name, in quotes.
  const typeOf = (check: number, field: number): string =>
    memory.text(memory.word(check + 12 + 4 * field) + 4);
  const narrowLong = (check: number): void => {
    if (!/'(const )?(unsigned )?long'\)?$/.test(typeOf(check, 0))) return;
    // It has 32 bits here and on Windows, but 64 on Linux and macOS.
    stack.halt("unsupported", { line: lineOf(check), message: "64-bit long" });
  };

  return {
    __lab_index(subscript, index, length) {
      const site = plan.subscripts[subscript] as Subscript;
      if (!site.isText || index !== length) outside(site, index, length);
    },
    __lab_offset(subscript, index, pointer, stride) {
      const bytes = memory.blocks.get(pointer);
      if (bytes === undefined || (index >= 0 && (index + 1) * stride <= bytes)) return;
      const site = plan.subscripts[subscript] as Subscript;
      // The start of one array may also be the end of another.
      if (index >= 0 || !site.mayBeMoved) outside(site, index, Math.floor(bytes / stride));
    },
    __lab_no_return() {
      const { name = "", lastLine = 0 } = stack.routine ?? {};
      const line = stack.top.site?.kind === "return" ? stack.top.site.line : lastLine;
      if (dialect === "cpp") halt({ what: "no-return", name }, line);
      stack.top.unreturnedAt = line;
    },
    __lab_use() {
      const { routine = 0, unreturnedAt } = stack.left ?? {};
      if (unreturnedAt)
        halt({ what: "no-return", name: plan.routines[routine]?.name ?? "" }, unreturnedAt);
    },
    __lab_assertion(message) {
      halt({
        what: "library",
        words: memory
          .text(message)
          .replace(/^.* failed: /s, "")
          .trim(),
      });
    },
    __ubsan_handle_out_of_bounds(check, value) {
      const line = lineOf(check);
      const text = new TextEncoder()
        .encode(code.split("\n")[line - 1])
        .subarray(memory.word(check + 8) - 1);
      const rest = new TextDecoder().decode(text);
      // A pointer that is only worked out, and not followed, does no harm.
      if (/^[-+]/.test(rest)) return;
      const name = ownName(/^\w+(?=\s*\[)/.exec(rest)?.[0] ?? "…");
      // An index of 64 bits is passed by its address.
      const isWide = memory.view.getUint16(memory.word(check + 16) + 2, true) >> 1 > 5;
      const index = isWide ? memory.view.getInt32(value, true) : value;
      const length = /^[^[]*\[(\d+)\][^']*'\)?$/.exec(typeOf(check, 0).replace(/^.*aka /, ""))?.[1];
      outside({ name, line }, index, length ? Number(length) : null);
    },
    __ubsan_handle_divrem_overflow: (check) => halt({ what: "division" }, lineOf(check)),
    __ubsan_handle_type_mismatch_v1: (check) => halt({ what: "pointer" }, lineOf(check)),
    // Other numbers wrap round, as they do on any computer.
    __ubsan_handle_shift_out_of_bounds: narrowLong,
    __ubsan_handle_add_overflow: narrowLong,
    __ubsan_handle_sub_overflow: narrowLong,
    __ubsan_handle_mul_overflow: narrowLong,
    __ubsan_handle_negate_overflow: narrowLong,
  };
}
