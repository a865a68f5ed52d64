// Finds where one expression may copy, search or make a collection of any length. That is work
// too, and is what a runaway program fills the memory with.

import type { AnyNode } from "acorn";
import { lastName } from "./syntax";

/** Methods that go through the whole of what they are called on, or given. */
const WHOLE =
  /^(slice|concat|fill|join|includes|indexOf|lastIndexOf|sort|reverse|flat|split|with|to(Sorted|Reversed|Spliced)|from|stringify|parse|structuredClone)$/;
/** Methods and classes that make something as long as they are told to. */
const MAKERS = /^(repeat|padStart|padEnd|\w*Array|ArrayBuffer|Set|Map)$/;

/** The expressions, of a node and its children, whose values' lengths are to be counted. */
export function bulkIn(node: AnyNode, above: AnyNode[]): AnyNode[] {
  if (node.type === "ArrayExpression") {
    return node.elements.flatMap((each) => (each?.type === "SpreadElement" ? each.argument : []));
  }
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return [];
  // Part of an optional chain cannot be wrapped without ending the chain.
  if (above.some((each) => each.type === "ChainExpression")) return [];
  const { callee } = node;
  if (MAKERS.test(lastName(callee))) return [node];
  if (!WHOLE.test(lastName(callee))) return [];
  const owner = callee.type === "MemberExpression" ? [callee.object] : [];
  const all: AnyNode[] = [...owner, ...node.arguments];
  return all.filter(
    ({ type }) => !/^(Super|SpreadElement|Literal|.*FunctionExpression)$/.test(type),
  );
}
