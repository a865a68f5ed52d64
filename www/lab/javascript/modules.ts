// Makes a module, or a script with a driver of its own, into the body of a function.

import type { AnyNode, ImportDeclaration, Program } from "acorn";
import type MagicString from "magic-string";
import { callsIn, isFunction, lastName } from "./syntax";

/** What starts a module: it is strict, and its imports come before all its code. */
export function importsOf({ body }: Program): string {
  const isModule = body.some(({ type }) => /^(Import|Export)/.test(type));
  const imports = body.map((each) => (each.type === "ImportDeclaration" ? requireFor(each) : ""));
  return isModule ? `"use strict";${imports.join("")}` : "";
}

/** Takes `import` and `export` away. */
export function rewriteModuleSyntax(node: AnyNode, text: MagicString): void {
  if (node.type === "ImportDeclaration") {
    text.update(node.start, node.end, ";");
  } else if (node.type === "ImportExpression") {
    text.update(node.start, node.start + "import".length, "Promise.resolve(require");
    text.appendLeft(node.end, ")");
  } else if (node.type === "MetaProperty" && node.meta.name === "import") {
    text.update(node.start, node.end, "__meta");
  } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportAllDeclaration") {
    const declaration = "declaration" in node ? node.declaration : undefined;
    text.update(node.start, declaration?.start ?? node.end, declaration ? " " : ";");
  } else if (node.type === "ExportDefaultDeclaration") {
    const isNamed = "id" in node.declaration && node.declaration.id;
    text.update(node.start, node.declaration.start, isNamed ? " " : "exports.default=");
    text.appendLeft(node.end, ";");
  }
}

function requireFor({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((each) => {
    const member = "imported" in each ? `[${JSON.stringify(lastName(each.imported))}]` : "";
    return `const ${each.local.name}=${module}${member};`;
  });
  return bindings.join("") || `${module};`;
}

/** Leaves only definitions from the first call of `entry` on, as the lab will call it. */
export function dropDriver(tree: Program, entry: string, text: MagicString): void {
  const drives = (name: string) => name === entry || name === "main";
  const first = tree.body.findIndex((statement) => callsIn(statement, true).some(drives));
  for (const statement of first < 0 ? [] : tree.body.slice(first)) {
    if (!isDefinition(statement)) text.overwrite(statement.start, statement.end, ";");
  }
}

function isDefinition(node: AnyNode): boolean {
  if (node.type === "VariableDeclaration") return isFunction(node.declarations[0]?.init);
  if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
    return isFunction(node.expression.right);
  }
  return node.type.endsWith("Declaration");
}
