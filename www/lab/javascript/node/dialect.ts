// JavaScript itself, as the dialect that the others start from.

import type { AnyNode, Program } from "acorn";
import { type FindPredicate, findNodeAt } from "acorn-walk";
import type { Ending } from "../../protocol";
import { isLackOfMemory } from "../../sandbox/limits";
import type { Dialect } from "../dialect";
import { lastName } from "../syntax";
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
  if (unknown && mayBeInAnotherScript(unknown, tree))
    return { kind: "module", line, message: unknown };
  if (/Maximum call stack|too much recursion/.test(message)) return { kind: "stack", line };
  const isTooLong = /Invalid string length|allocation size overflow/.test(message);
  return { kind: isTooLong || isLackOfMemory(message) ? "memory" : "exception", line, message };
}

/** A page's scripts share their globals, and a class is often in a file of its own. */
function mayBeInAnotherScript(name: string, tree: Program): boolean {
  const isSign = (_: string, node: AnyNode): boolean =>
    (node.type === "Identifier" && /^(window|document)$/.test(node.name)) ||
    (node.type === "NewExpression" && lastName(node.callee) === name);
  return findNodeAt(tree, undefined, undefined, isSign as FindPredicate) !== undefined;
}
