// The literals that may be a program's size, and which of them can change with no new compile.

import type { Number as Literal, Role } from "../protocol";
import type { Text } from "./text";
import {
  bare,
  enclosing,
  isCall,
  isFunction,
  type Node,
  nameOf,
  parametersOf,
  typeText,
  wrapped,
} from "./tree";

export interface Numeral extends Literal {
  start: number;
  end: number;
  /** Whether the compiler needs its value, as it does an array's length. */
  isConstant: boolean;
  /** For a blank board that is written out, its first item. */
  item?: Node;
}

/** What the numbers are looked for in. */
interface Source {
  text: Text;
  nodes: Node[];
  isC: boolean;
}

const INTEGER = /(?<![\w.'])(?:[2-9]|[1-9]\d{1,8})(?=[uUlL]*(?![\w.']))/g;
const SHORTEST_BOARD = 4;

export function numeralsOf(source: Source): Numeral[] {
  const { text, nodes } = source;
  const literals = nodes.filter(({ kind }) => kind === "IntegerLiteral");
  const numbers = [...text.code.matchAll(INTEGER)].map(({ 0: digits, index: start }): Numeral => {
    const end = start + digits.length;
    const uses = literals.filter(({ written }) => written === start);
    const before = text.code.slice(text.code.lastIndexOf("\n", start) + 1, start);
    const macro = /^\s*#\s*define\s+(\w+)[\s(]+$/.exec(before)?.[1];
    const isWhole = text.match(/[uUlL]*[ \t)]*$/my, end);
    const [role, name] =
      macro && isWhole ? ["named" as const, macro] : roleOf(uses[0], before, nodes);
    const isSeen = macro
      ? mentions(macro, text) === uses.length + 1
      : uses.length === 1 && !uses[0]?.isFromMacro;
    const isPlain = isSeen && !text.match(/\w/y, end);
    const isConstant = !isPlain || !uses.every((use) => canVary(use, source));
    return { value: Number(digits), line: text.lineAt(start), role, name, start, end, isConstant };
  });
  const boards = nodes
    .filter((node) => isBlankBoard(node, text))
    .map((node): Numeral => {
      const { start, end, children } = node;
      const items = children.filter((child) => child.start >= 0);
      const line = text.lineAt(start);
      return {
        value: items.length,
        line,
        role: "board",
        name: "",
        start,
        end,
        isConstant: true,
        item: items[0],
      };
    });
  return [...numbers, ...boards].sort((a, b) => a.start - b.start);
}

function mentions(name: string, text: Text): number {
  return text.code.split(/\W+/).filter((word) => word === name).length;
}

/** The tree leaves out what is part of a type, so a constant must be seen at each of its mentions. */
function canVary(use: Node, source: Source): boolean {
  const needsConstant = (node: Node): boolean =>
    /^(ConstantExpr|StaticAssertDecl|EnumDecl|TemplateArgument|\w+Type|\w*TemplateParmDecl)$/.test(
      node.kind ?? "",
    ) ||
    (isFunction(node) && Boolean(node.constexpr));
  if (enclosing(use, needsConstant)) return false;
  const owner = enclosing(use, (node) => node.kind === "VarDecl" || isFunction(node));
  if (owner?.kind !== "VarDecl") return Boolean(owner);

  const isStatic = owner.storageClass === "static" || owner.parent?.kind !== "DeclStmt";
  if (source.isC) return !isStatic;
  if (owner.constexpr || owner.parent?.kind === "CXXRecordDecl") return false;
  if (!/\bconst\b/.test(typeText(owner))) return true;
  const uses = source.nodes.filter((node) => node.referencedDecl?.id === owner.id);
  // A lambda or a local class may use a local constant that it could not reach as a variable.
  const isReached = (each: Node): boolean =>
    isStatic || enclosing(each, isFunction) === enclosing(owner, isFunction);
  return (
    mentions(owner.name ?? "", source.text) === uses.length + 1 &&
    uses.every(
      (each) =>
        isReached(each) && (enclosing(each, (node) => node === owner) || canVary(each, source)),
    )
  );
}

function roleOf(literal: Node | undefined, before: string, nodes: Node[]): [Role, string] {
  if (!literal) return [/[[<,]\s*$/.test(before) ? "length" : "other", ""];
  const node = wrapped(literal);
  const { parent } = node;
  if (!parent) return ["other", ""];
  const place = parent.children.indexOf(node);
  switch (parent.kind) {
    case "VarDecl":
    case "FieldDecl":
    case "EnumConstantDecl":
      return ["named", parent.name ?? ""];
    case "InitListExpr":
      return parent.children.length === 1 && !typeText(parent).includes("[")
        ? ["named", parent.parent?.name ?? ""]
        : ["other", ""];
    case "ParmVarDecl":
      return ["default", parent.name ?? ""];
    case "CXXNewExpr":
      return ["length", ""];
    case "BinaryOperator": {
      const other = nameOf(parent.children[1 - place]);
      if (parent.opcode === "=") return ["named", other];
      if (parent.opcode === "*" && parent.children.some(isSizeOf)) return ["length", ""];
      return /^([<>]=?|[!=]=)$/.test(parent.opcode ?? "") ? ["compared", other] : ["other", ""];
    }
  }
  const isConstruction = /^CXX(Construct|TemporaryObject)Expr$/.test(parent.kind ?? "");
  if (!isConstruction && !isCall(parent)) return ["other", ""];
  const name = isConstruction
    ? /\w+(?=$|<)/.exec(typeText(parent))?.[0]
    : nameOf(parent.children[0]);
  const index = isConstruction ? place : place - 1;
  const parameter = nodes
    .filter((each) => isFunction(each) && each.name === name)
    .map((each) => parametersOf(each)[index]?.name)
    .findLast(Boolean);
  if (parameter) return ["argument", parameter];
  const isLength = index === 0 && /^(vector|basic_string|resize|assign|calloc)$/.test(name ?? "");
  return [isLength ? "length" : "other", ""];
}

function isSizeOf(node: Node): boolean {
  return bare(node).name === "sizeof";
}

/** As `{0, 0, 0, 0}` is, and a list of such lists. */
function isBlankBoard(node: Node, text: Text): boolean {
  if (node.kind !== "InitListExpr" || node.isFromMacro || text.code[node.start] !== "{")
    return false;
  const items = node.children.filter((child) => child.start >= 0);
  const texts = items.map(({ start, end }) => text.whole.slice(start, end).replace(/\s/g, ""));
  return (
    typeText(node).endsWith("]") && items.length >= SHORTEST_BOARD && new Set(texts).size === 1
  );
}
