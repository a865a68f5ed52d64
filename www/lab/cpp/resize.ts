// Puts a job's size in place of a program's own numbers.

import type MagicString from "magic-string";
import type { Numeral } from "./numbers";
import type { Program } from "./program";

/**
 * `values` are written into the text. If `asksHook`, each number that the compiler does not need is
 * instead asked for as the program runs, so that one module serves every size.
 */
export function resize(
  { numerals, text }: Program,
  output: MagicString,
  values: Map<Numeral, number>,
  asksHook: boolean,
): void {
  const spelled = (start: number, end: number): string => {
    const numeral = numerals.find((each) => each.start === start && each.end === end);
    const value = numeral && values.get(numeral);
    if (value === undefined) return text.whole.slice(start, end).replaceAll("\n", " ");
    if (!numeral?.item) return String(value);
    return `{${Array(value).fill(spelled(numeral.item.start, numeral.item.end))}}`;
  };
  let done = 0;
  for (const [index, numeral] of numerals.entries()) {
    const { start, end, value } = numeral;
    const isAsked = asksHook && !numeral.isConstant;
    if (start < done || !(isAsked || values.has(numeral))) continue;
    const breaks = text.whole.slice(start, end).replace(/[^\n]/g, "");
    output.update(
      start,
      end,
      isAsked ? `__lab_number(${index},${value})` : spelled(start, end) + breaks,
    );
    done = end;
  }
}
