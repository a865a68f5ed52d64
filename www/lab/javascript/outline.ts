// What a program's text says about how to start it, and where its size may be.

import type { AnyNode, Class, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Outline, Parameter, Role } from "../protocol";
import {
  type AnyFunction,
  callsIn,
  functionName,
  isFunction,
  lastName,
  lineOf,
  numberNodes,
} from "./syntax";

/** A function that can be reached from the top level. */
export interface Entry {
  node: AnyFunction;
  name: string;
  /** The expression for the function, or for its class if it is a method. */
  path: string;
  /** For a method, its class's name. */
  owner?: string;
}

const READS_INPUT = /\b(prompt|readline|stdin|readFileSync)\b/i;

export function outline(tree: Program, source: string): Outline {
  const parents = new Map<AnyNode, AnyNode | undefined>();
  const callees = new Map<string, AnyFunction>();
  const names = new Set<string>();
  fullAncestor(tree, (node, _, above) => {
    const parent = above.at(-2);
    parents.set(node, parent);
    names.add(lastName(node));
    if (!isFunction(node)) return;
    const name = functionName(node, parent);
    const owner = above.at(-4) as Partial<Class> | undefined;
    callees.set(name === "constructor" ? lastName(owner?.id) : name, node);
  });
  callees.delete("");

  return {
    ending: null,
    numbers: numberNodes(tree, source).map((node) => {
      const [role, name] = roleOf(node, parents.get(node), callees);
      const value = node.type === "ArrayExpression" ? node.elements.length : Number(textOf(node));
      return { value: value | 0, line: lineOf(node), role, name };
    }),
    functions: entriesOf(tree, source).map(({ node, name, owner }) => ({
      name,
      class: owner ?? null,
      parameters: parametersOf(node),
      constructor: parametersOf(callees.get(owner ?? "")),
      calls: callsIn(node),
      lines: (node.loc?.end.line ?? 0) - lineOf(node) + 1,
    })),
    calls: callsIn(tree, true),
    readsInput: READS_INPUT.test([...names].join(" ")),
    readsArguments: names.has("argv"),
  };

  function textOf(node: AnyNode): string {
    return source.slice(node.start, node.end);
  }
}

function parametersOf(node: AnyFunction | undefined): Parameter[] {
  const isOptional = ({ type }: AnyNode) => type === "AssignmentPattern" || type === "RestElement";
  return (node?.params ?? []).map((each) => ({
    name: lastName(each),
    optional: isOptional(each),
    shape: "unknown",
  }));
}

function roleOf(
  node: AnyNode,
  parent: AnyNode | undefined,
  callees: Map<string, AnyFunction>,
): [role: Role, name: string] {
  if (node.type === "ArrayExpression") return ["board", ""];
  switch (parent?.type) {
    case "VariableDeclarator":
      return ["named", lastName(parent.id)];
    case "AssignmentExpression":
      return parent.operator === "=" ? ["named", lastName(parent.left)] : ["other", ""];
    case "Property":
    case "PropertyDefinition":
      return [lastName(parent.key) === "length" ? "length" : "named", lastName(parent.key)];
    case "AssignmentPattern":
      return ["default", lastName(parent.left)];
    case "CallExpression":
    case "NewExpression": {
      const callee = callees.get(lastName(parent.callee));
      const place = (parent.arguments as AnyNode[]).indexOf(node);
      if (callee) return ["argument", lastName(callee.params[place])];
      return [lastName(parent.callee).endsWith("Array") ? "length" : "other", ""];
    }
    case "BinaryExpression": {
      const other = parent.left === node ? parent.right : parent.left;
      return /^([<>]=?|[!=]==?)$/.test(parent.operator)
        ? ["compared", lastName(other)]
        : ["other", ""];
    }
    default:
      return ["other", ""];
  }
}

/** The functions and methods that the lab could call, in the order written. */
export function entriesOf(tree: Program, source: string): Entry[] {
  const visit = (node: AnyNode | null | undefined, path = ""): Entry[] => {
    if (isFunction(node)) {
      const [owner, method] = path.split(".prototype.");
      if (owner && method) return [{ node, name: method, path: owner, owner }];
      const last = path.split(".").pop() ?? "";
      const name = (last === "exports" ? "" : last) || lastName(node.id) || path;
      return [{ node, name, path: path || name }];
    }
    switch (node?.type) {
      case "ExportNamedDeclaration":
        return visit(node.declaration);
      case "ExportDefaultDeclaration":
        return visit(
          node.declaration,
          "id" in node.declaration && node.declaration.id ? "" : "exports.default",
        );
      case "ExpressionStatement":
      case "ParenthesizedExpression":
        return visit(node.expression, path);
      case "VariableDeclaration":
        return node.declarations.flatMap(({ id, init }) =>
          lastName(id) ? visit(init, lastName(id)) : [],
        );
      case "AssignmentExpression":
        return visit(node.right, source.slice(node.left.start, node.left.end));
      case "ObjectExpression":
        return node.properties.flatMap((each) =>
          path && "key" in each ? visit(each.value, `${path}.${lastName(each.key)}`) : [],
        );
      case "ClassDeclaration":
      case "ClassExpression":
        return node.body.body.flatMap((each) => {
          if (each.type === "StaticBlock" || each.key.type !== "Identifier") return [];
          const owner = path || lastName(node.id);
          return visit(each.value, `${owner}${each.static ? "" : ".prototype"}.${each.key.name}`);
        });
      default:
        return [];
    }
  };
  return tree.body.flatMap((statement) => visit(statement));
}
