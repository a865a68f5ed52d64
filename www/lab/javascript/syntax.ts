// Parsing, and small questions about syntax trees.

import { type AnyNode, type Function as FunctionNode, type Program, parse } from "acorn";
import { ancestor, full } from "acorn-walk";

export type AnyFunction = Extract<AnyNode, FunctionNode>;

let latest: { source: string; lines: number[] | undefined; tree: Program } | undefined;

/** Takes scripts, modules and Node's top-level `return` alike. `lines` are a dialect's. */
export function parseProgram(source: string, lines?: number[]): Program {
  if (latest?.source === source && latest.lines === lines) return latest.tree;
  const tree = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
  });
  if (lines) {
    // Nodes that start together share one position, so each is given a new one.
    full(tree, ({ loc }) => {
      if (loc) loc.start = { ...loc.start, line: lines[loc.start.line] ?? 0 };
    });
  }
  latest = { source, lines, tree };
  return tree;
}

export function lineOf(node: AnyNode): number {
  return node.loc?.start.line ?? 0;
}

export function isFunction(node: AnyNode | null | undefined): node is AnyFunction {
  const type = node?.type;
  return (
    type === "FunctionDeclaration" ||
    type === "FunctionExpression" ||
    type === "ArrowFunctionExpression"
  );
}

/** `solve` for each of `solve`, `this.solve`, `"solve"` and the parameter `solve = 1`. */
export function lastName(node: AnyNode | null | undefined): string {
  switch (node?.type) {
    case "Identifier":
    case "PrivateIdentifier":
      return node.name;
    case "Literal":
      return typeof node.value === "string" ? node.value : "";
    case "MemberExpression":
      return node.computed ? "" : lastName(node.property);
    case "AssignmentPattern":
      return lastName(node.left);
    default:
      return "";
  }
}

/** A function's own name, or else the name that its parent gives it. */
export function functionName(node: AnyFunction, parent: AnyNode | undefined): string {
  const { id, key, left } = (parent ?? {}) as Record<string, AnyNode | undefined>;
  const isNamedByParent = !isFunction(parent);
  return lastName(node.id) || (isNamedByParent ? lastName(id ?? key ?? left) : "");
}

/** The variables that a pattern such as `[a, { b }]` binds. */
export function boundNames(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case "Identifier":
      return [node.name];
    case "ArrayPattern":
      return node.elements.flatMap(boundNames);
    case "ObjectPattern":
      return node.properties.flatMap((each) => boundNames("value" in each ? each.value : each));
    case "RestElement":
    case "UpdateExpression":
      return boundNames(node.argument);
    case "AssignmentPattern":
    case "AssignmentExpression":
      return boundNames(node.left);
    case "VariableDeclaration":
      return node.declarations.flatMap((each) => boundNames(each.id));
    case "SequenceExpression":
      return node.expressions.flatMap(boundNames);
    default:
      return [];
  }
}

/** The names that are called inside a node. With `now`, only outside any function in it. */
export function callsIn(node: AnyNode, now = false): string[] {
  const names: string[] = [];
  const note = (each: AnyNode, _: unknown, above: AnyNode[]): void => {
    const isDeferred = above.some((each, depth) => isFunction(each) && isKept(above[depth - 1]));
    if (now && isDeferred) return;
    if ("callee" in each) {
      // A driver may hand its function to another to call, as in `setTimeout(main)`.
      const given = each.arguments.filter(({ type }) => now && type === "Identifier");
      names.push(...[each.callee, ...given].map(lastName));
    } else if (each.type === "ExpressionStatement" && each.expression.type === "Identifier") {
      // A name that stands alone was meant to be called.
      names.push(each.expression.name);
    }
  };
  ancestor(node, { CallExpression: note, NewExpression: note, ExpressionStatement: note });
  return names;
}

/** Whether a function with this parent is defined for later, rather than called or handed over. */
function isKept(parent: AnyNode | undefined): boolean {
  return !/^(Call|New|Parenthesized)Expression$/.test(parent?.type ?? "");
}

/** The literals that may depend on the size. A job names them by their place in this list. */
export function numberNodes(tree: Program, source: string): AnyNode[] {
  const nodes: AnyNode[] = [];
  full(tree, (node) => {
    const isWhole = node.type === "Literal" && node.value === (Number(node.value) | 0);
    if (isWhole || isBlankBoard(node, source)) nodes.push(node);
  });
  return nodes;
}

/** Whether this is an array written out in full, with the same thing in every place. */
function isBlankBoard(node: AnyNode | null | undefined, source: string): boolean {
  if (node?.type !== "ArrayExpression" || node.elements.length < 4) return false;
  const [first] = node.elements;
  const texts = node.elements.map((each) =>
    source.slice(each?.start, each?.end).replace(/\s/g, ""),
  );
  const isPlain = /^(Literal|UnaryExpression)$/.test(first?.type ?? "");
  return (isPlain || isBlankBoard(first, source)) && new Set(texts).size === 1;
}
