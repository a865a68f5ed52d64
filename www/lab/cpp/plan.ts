// What the numbers that a program passes to its hooks stand for.

import type { Layout } from "./layouts";

/** A variable of the program's text. */
export interface Slot {
  name: string;
  layout: Layout;
  /** The part of the text in which it is alive. A global has none. */
  scope?: { start: number; end: number };
  /** Whether it is declared with no value. */
  isUnset?: boolean;
  isReference?: boolean;
  /** Whether it is the lab's, in the `main` of driver.ts. */
  isOfDriver?: boolean;
}

/** A place at which the program calls `__lab_at`, just before it does something. */
export interface Site {
  /** A call has its parameters; a loop's head is tested again; a turn of a loop starts. */
  kind: "begin" | "statement" | "test" | "return" | "head" | "turn";
  line: number;
  place: number;
  /** The slots that it gives a new value, or may. */
  assigned: number[];
  /** Whether it may change a part of a variable, and whether it assigns to one. */
  effect: "none" | "change" | "write";
}

export interface Routine {
  name: string;
  line: number;
  lastLine: number;
  scope: { start: number; end: number };
  /** Each has a slot, if it can be read. */
  parameters: { name: string; slot: number | undefined }[];
  returnsFlag: boolean;
}

/** An index that is checked by a hook. */
export interface Subscript {
  name: string;
  line: number;
  /** A string may be read at its length. */
  isText: boolean;
  /** Whether the program does arithmetic on pointers, so that this may not be an array's start. */
  mayBeMoved: boolean;
}

export interface Plan {
  slots: Slot[];
  sites: Site[];
  routines: Routine[];
  subscripts: Subscript[];
}

/** Their declarations. A program may have `#define int long long`, so `int` has another name. */
export const HOOKS = `
typedef int __lab_int;
#ifdef __cplusplus
template <class Items> typename Items::value_type &__lab_any(const Items &);
template <size_t bits> size_t __lab_bits(const std::bitset<bits> &) { return bits; }
extern "C" {
#endif
int __lab_enter(int routine);
void __lab_leave(int *frame);
void __lab_at(int site);
void __lab_bind(int slot, const volatile void *address, ...);
int __lab_result(int value);
int __lab_number(int index, int written);
void __lab_offset(int subscript, int index, const volatile void *pointer, int stride);
void __lab_index(int subscript, int index, int length);
static int __lab_within(int subscript, int index, int length) {
  if (index < 0 || index >= length) __lab_index(subscript, index, length);
  return index;
}
void __lab_no_return(void);
void __lab_use(void);
int __lab_next_call(void);
int __lab_argument(int index);
void __lab_called(void);
void __lab_globals(void);
void __lab_start(void);
#ifdef __cplusplus
}
#endif
`;
