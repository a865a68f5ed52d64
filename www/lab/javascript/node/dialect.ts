// JavaScript itself, as the dialect that the others start from.

import type { Program } from "acorn";
import { findNodeAt } from "acorn-walk";
import type { Ending } from "../../protocol";
import { isLackOfMemory } from "../../sandbox/limits";
import type { Dialect } from "../dialect";
import { inspect } from "./format";

const MUTATORS = /^(push|pop|shift|unshift|splice|fill|sort|reverse|add|delete|set|clear|assign)$/;

/** Names that Node, a page or a common library would have given the program. */
const ELSEWHERE =
  /^(Buffer|Worker|Deno|Bun|localStorage|addEventListener|HTML\w+|Image|\$|jQuery|_|React|describe|it|test)$/;

export const javascriptOf = (tree: Program): Omit<Dialect, "globals"> => ({
  nameOf: (name) => name,
  plain: (value) => value,
  textOf: (value) =>
    inspect(value)
      .replace(/\[\n */g, "[")
      .replace(/\n *\]/g, "]")
      .replace(/\n */g, " "),
  mutates: (callee) => MUTATORS.test(callee),
  writes: () => false,
  endingOf: (error, line) => endingOf(error, line, tree),
});

function endingOf(error: unknown, line: number | null, tree: Program): Ending {
  const message = (error instanceof Error ? String(error) : inspect(error)).toWellFormed();
  const unknown = error instanceof ReferenceError && message.match(/(\S+) is not defined/)?.[1];
  if (unknown && ELSEWHERE.test(unknown)) return { kind: "unsupported", line, message: unknown };
  if (unknown && isForAPage(tree)) return { kind: "module", line, message: unknown };
  if (/Maximum call stack|too much recursion/.test(message)) return { kind: "stack", line };
  const isTooLong = /Invalid string length|allocation size overflow/.test(message);
  return { kind: isTooLong || isLackOfMemory(message) ? "memory" : "exception", line, message };
}

/** A page's script shares its globals with the page's other scripts, which were not pasted. */
function isForAPage(tree: Program): boolean {
  const isOfPage = (_: string, node: object): boolean =>
    "name" in node && /^(window|document)$/.test(String(node.name));
  return findNodeAt(tree, undefined, undefined, isOfPage) !== undefined;
}
