// Adds the checks for undefined behaviour that clang's own do not make.

import type { Rewriter } from "./instrument";
import { ownName } from "./mend";
import { bare, bodyOf, descendants, isCall, type Node, nameOf, typeText, wrapped } from "./tree";

const INDEXED = /^(?:const )?std::(vector|basic_string|string|array|deque|bitset)(<|$)/;

export function returnsValue(routine: Node): boolean {
  // What is still `auto`, in a template, may turn out to be `void`.
  return !/^(void|auto) \((?!.*->)|-> (void|auto)$/.test(typeText(routine));
}

/** Clang's own check, which knows no names, is left with the indices inside macros. */
export function checkSubscript(node: Node, rewriter: Rewriter): void {
  const isOperator =
    node.kind === "CXXOperatorCallExpr" && nameOf(node.children[0]) === "operator[]";
  const base = node.children[isOperator ? 1 : 0];
  if (!base || (!isOperator && node.kind !== "ArraySubscriptExpr")) return;
  const { text } = rewriter.program;
  const gap = text.match(/\s*(?=\[)/y, base.end)?.[0];
  // The address just past the end may be taken.
  const isAddress =
    wrapped(node).parent?.opcode === "&" && wrapped(node).parent?.kind === "UnaryOperator";
  if (
    gap === undefined ||
    base.start !== node.start ||
    text.code[node.end - 1] !== "]" ||
    isAddress
  )
    return;

  const written = text.code.slice(base.start, base.end).replace(/\s+/g, " ");
  const container = isOperator ? INDEXED.exec(typeText(base))?.[1] : undefined;
  const parts = container ? itemChecked : !isOperator && checkOfBuiltIn(base, written);
  if (!parts) return;
  const count = rewriter.plan.subscripts.push({
    name: ownName(written),
    line: text.lineAt(node.start),
    isText: Boolean(container?.endsWith("string")),
    mayBeMoved: rewriter.program.movesPointers,
  });
  const [before, between, after] = parts(count - 1);
  const opening = base.end + gap.length;
  rewriter.text.update(opening, opening + 1, between).update(node.end - 1, node.end, after);
  rewriter.text.prependRight(node.start, before);
}

/** What goes before a subscript, and in place of each of its brackets. */
type Check = (subscript: number) => [before: string, between: string, after: string];

const itemChecked: Check = (subscript) => [` __lab_item(${subscript},`, ",(", "))"];

function checkOfBuiltIn(base: Node, written: string): Check | undefined {
  // A call's result would not outlive the block in which a pointer is checked.
  if ([...descendants(base)].some(isCall)) return undefined;
  if (base.castKind === "LValueToRValue" && typeText(base).includes("*")) {
    return (subscript) => [
      "(*({__auto_type __lab_p=(",
      ");__lab_int __lab_i=(",
      `);__lab_offset(${subscript},__lab_i,__lab_p,sizeof*__lab_p);__lab_p+__lab_i;}))`,
    ];
  }
  // `sizeof` may evaluate its operand, and an array of no or one item may only mark a struct's end.
  const hasLength = /^[^[]*\[(?![01]?\])/.test(typeText(bare(base)));
  if (base.castKind !== "ArrayToPointerDecay" || !hasLength || /\+\+|--|[="]/.test(written))
    return undefined;
  const length = `sizeof(${written})/sizeof*(${written})`;
  return (subscript) => ["", `[__lab_within(${subscript},(`, `),${length})]`];
}

/** In C, a function may end with no `return` so long as its value is not used. */
export function checkCall(node: Node, rewriter: Rewriter): void {
  const { program, discarded } = rewriter;
  if (program.dialect !== "c" || !isCall(node) || node.isFromMacro) return;
  const callee = program.definitions.find(
    (each) => each.node.name === nameOf(node.children[0]),
  )?.node;
  const last = callee && bodyOf(callee)?.children.at(-1);
  if (!callee || !returnsValue(callee) || last?.kind === "ReturnStmt") return;
  const outer = wrapped(node);
  const isUsed =
    !discarded.has(outer) && outer.parent?.castKind !== "ToVoid" && outer.parent?.opcode !== ",";
  if (isUsed && typeText(bare(node)) !== "void") {
    rewriter.wrap(node.start, node.end, "({__auto_type __lab_v=", ";__lab_use();__lab_v;})");
  }
}
