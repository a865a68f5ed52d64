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
  // A few items may make a very long text.
  const made = /^(join|stringify)$/.test(lastName(callee)) ? [node] : [];
  const all: AnyNode[] = [...owner, ...node.arguments, ...made];
  return all.filter(
    ({ type }) => !/^(Super|SpreadElement|Literal|.*FunctionExpression)$/.test(type),
  );
}

/**
 * Whether a `+` may make a text that is kept beside its parts. One that is assigned to a variable
 * takes the place of the last, and one inside other arithmetic is not kept at all.
 */
export function mayKeepText(node: AnyNode, above: AnyNode[]): boolean {
  if (node.type !== "BinaryExpression" || node.operator !== "+") return false;
  const user = above.findLast((each) => each !== node && each.type !== "ParenthesizedExpression");
  const isReplacing = user?.type === "AssignmentExpression" && user.left.type === "Identifier";
  const isStep = node.right.type === "Literal" && typeof node.right.value === "number";
  return !isStep && !isReplacing && !/^(Binary|Member)Expression$/.test(user?.type ?? "");
}
