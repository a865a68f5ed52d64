// Clang's syntax tree of the learner's own text, with each node's place in that text.

import { SOURCE } from "./commands";
import type { Text } from "./text";

interface Place {
  offset?: number;
  tokLen?: number;
  /** Left out when it is the same as at the place before. */
  file?: string;
  /** For a token from a macro: where it is written, and where the macro is used. */
  spellingLoc?: Place;
  expansionLoc?: Place;
}

export interface QualifiedType {
  qualType: string;
  desugaredQualType?: string;
}

/** The fields that are used, of what `-ast-dump=json` gives. An absent child has no `kind`. */
export interface Node {
  id: string;
  kind?: string;
  name?: string;
  type?: QualifiedType;
  inner?: Node[];
  /** In place of `inner`, for a list that leaves the rest of its array to be cleared. */
  array_filler?: Node[];
  loc?: Place;
  range?: { begin: Place; end: Place };
  opcode?: string;
  value?: unknown;
  castKind?: string;
  valueCategory?: string;
  referencedDecl?: Node;
  parentDeclContextId?: string;
  previousDecl?: string;
  bases?: { type: QualifiedType }[];
  tagUsed?: string;
  storageClass?: string;
  init?: string;
  constexpr?: boolean;
  completeDefinition?: boolean;
  isImplicit?: boolean;
  isBitfield?: boolean;
  hasElse?: boolean;

  // The rest are added here.
  parent?: Node;
  children: Node[];
  /** What comes from a macro has the place of the macro's whole use. */
  start: number;
  end: number;
  isFromMacro: boolean;
  /** Where its first token is written, if that is in the learner's text. */
  written?: number;
}

/** Gives the declarations of the text, without those of the headers. */
export function readTree(json: string, text: Text): Node[] {
  let file = "";
  const offsetOf = (place: Place | undefined): number | undefined => {
    file = place?.file ?? file;
    return file === SOURCE && place?.offset !== undefined ? text.fromByte(place.offset) : undefined;
  };
  // The places must be read in the order in which they were printed.
  const read = (place: Place | undefined): { written?: number; used?: number } => {
    const written = offsetOf(place?.spellingLoc ?? place);
    return { written, used: place?.expansionLoc ? offsetOf(place.expansionLoc) : written };
  };
  const locate = (node: Node, parent?: Node): Node => {
    read(node.loc);
    const [first, last] = [read(node.range?.begin), read(node.range?.end)];
    const { begin, end } = node.range ?? {};
    node.parent = parent;
    node.written = first.written;
    node.isFromMacro = Boolean(begin?.expansionLoc);
    node.start = first.used ?? -1;
    node.end = -1;
    if (last.used !== undefined && end) {
      const length = (end.expansionLoc ?? end).tokLen ?? 0;
      node.end = text.fromByte(((end.expansionLoc ?? end).offset ?? 0) + length);
      if (end.expansionLoc) node.end = text.afterArguments(node.end);
    }
    const inner = [...(node.array_filler ?? []), ...(node.inner ?? [])];
    node.children = inner.map((child) => locate(child, node));
    return node;
  };
  const top = locate(JSON.parse(json));
  return top.children.filter((node) => node.start >= 0 && !node.isImplicit);
}

/** The nodes that are written in the text: not a template's instances, nor a lambda's body twice. */
export function writtenChildren(node: Node): Node[] {
  const { kind, children } = node;
  if (kind === "LambdaExpr") return children[0]?.children.filter(isCallOperator).slice(0, 1) ?? [];
  if (kind === "CXXDefaultArgExpr" || kind === "CXXDefaultInitExpr") return [];
  if (kind === "FunctionTemplateDecl") return children.filter(isFunction).slice(0, 1);
  if (kind === "ClassTemplateDecl") return children.filter((each) => each.kind === "CXXRecordDecl");
  if (kind === "CXXForRangeStmt") return [...children.slice(0, 2), ...children.slice(-2)];
  const isWritten = (child: Node): boolean =>
    Boolean(child.kind) &&
    (!child.isImplicit || kind === "DeclStmt") &&
    !/Comment$/.test(child.kind ?? "");
  return children.filter(isWritten);
}

function isCallOperator(node: Node): boolean {
  return node.name === "operator()";
}

/** A node and all that is written in it, parents first. */
export function* descendants(node: Node): Generator<Node> {
  yield node;
  for (const child of writtenChildren(node)) yield* descendants(child);
}

export function isFunction({ kind = "" }: Node): boolean {
  return /^(Function|CXX(Method|Constructor|Destructor|Conversion))Decl$/.test(kind);
}

export function isRecord({ kind, completeDefinition }: Node): boolean {
  return (kind === "RecordDecl" || kind === "CXXRecordDecl") && Boolean(completeDefinition);
}

export function isCall({ kind }: Node): boolean {
  return kind === "CallExpr" || kind === "CXXMemberCallExpr";
}

export function bodyOf(node: Node): Node | undefined {
  return isFunction(node) ? node.children.find(({ kind }) => kind === "CompoundStmt") : undefined;
}

export function parametersOf(node: Node): Node[] {
  return node.children.filter(({ kind }) => kind === "ParmVarDecl");
}

const WRAPPER =
  /^(ImplicitCastExpr|ParenExpr|ExprWithCleanups|ConstantExpr|MaterializeTemporaryExpr|CXXBindTemporaryExpr)$/;

/** An expression without its brackets, or what the compiler has put round it. */
export function bare(node: Node): Node {
  const [child] = node.children;
  return child && WRAPPER.test(node.kind ?? "") ? bare(child) : node;
}

/** The outermost node of which this is the bare form. */
export function wrapped(node: Node): Node {
  return node.parent && WRAPPER.test(node.parent.kind ?? "") ? wrapped(node.parent) : node;
}

export function enclosing(node: Node, test: (node: Node) => boolean): Node | undefined {
  return node.parent && (test(node.parent) ? node.parent : enclosing(node.parent, test));
}

/** The name of a variable, a member or a function in an expression, or "". */
export function nameOf(node: Node | undefined): string {
  const plain = node && bare(node);
  return plain?.referencedDecl?.name ?? plain?.name ?? "";
}

export function typeText({ type }: { type?: QualifiedType }): string {
  return type?.desugaredQualType ?? type?.qualType ?? "";
}
