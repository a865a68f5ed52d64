// Gives each variable a slot, which is the same whatever is watched. Blocks share their function's.

import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { Dialect } from "./dialect";
import { boundNames, functionName, isFunction, lineOf } from "./syntax";

/** A function, or the top level. */
export interface Scope {
  index: number;
  line: number;
  name: string;
  /** Its name in the learner's source, or "" if it has none. */
  shown: string;
  parameters: string[];
  hasClosures: boolean;
  slots: Map<string, number>;
  /** The names that all of it can see: not those of `let` and `const`. */
  hoisted: Set<string>;
}

export class Scopes {
  readonly all: Scope[] = [];
  readonly slots: { name: string; scope: Scope; isHidden: boolean }[] = [];
  readonly top: Scope;
  private readonly byNode = new Map<AnyNode, Scope>();

  constructor(
    tree: Program,
    private readonly nameOf: Dialect["nameOf"],
  ) {
    this.top = this.of([tree]);
    const assigned: [name: string, above: AnyNode[]][] = [];
    fullAncestor(tree, (node, _, above) => {
      if (node.type === "VariableDeclaration") {
        for (const name of boundNames(node))
          this.declare(this.of(above), name, node.kind === "var");
      } else if (node.type === "AssignmentExpression") {
        for (const name of boundNames(node)) assigned.push([name, [...above]]);
      } else if (node.type === "ThisExpression") {
        const outer = above.filter((each) => each.type !== "ArrowFunctionExpression");
        if (outer.some(isFunction)) this.declare(this.of(outer), "this", true);
      } else if (isFunction(node) && this.of(above).name) {
        this.of(above.slice(0, -1)).hasClosures = true;
      }
    });
    for (const [name, above] of assigned) this.slotOf(name, above);
  }

  /** The innermost scope among a node's ancestors, which end with the node itself. */
  of(above: AnyNode[]): Scope {
    const depth = depthOfScope(above);
    const node = above[depth] as AnyNode;
    const known = this.byNode.get(node);
    if (known) return known;
    const name = isFunction(node) ? functionName(node, above[depth - 1]) : "";
    const scope: Scope = {
      index: this.all.length,
      line: lineOf(node),
      name,
      shown: (name && this.nameOf(name)) ?? "",
      parameters: isFunction(node) ? node.params.flatMap(boundNames) : [],
      hasClosures: false,
      slots: new Map(),
      hoisted: new Set(),
    };
    this.all.push(scope);
    this.byNode.set(node, scope);
    for (const parameter of scope.parameters) this.declare(scope, parameter, true);
    return scope;
  }

  declare(scope: Scope, name: string, isHoisted = false): number {
    const isHidden = this.nameOf(name) === undefined;
    const slot = scope.slots.get(name) ?? this.slots.push({ name, scope, isHidden }) - 1;
    scope.slots.set(name, slot);
    if (isHoisted) scope.hoisted.add(name);
    return slot;
  }

  /** A name that is declared nowhere is a global. */
  slotOf(name: string, above: AnyNode[]): number {
    for (let depth = above.length; depth > 0; depth--) {
      const slot = this.byNode.get(above[depth - 1] as AnyNode)?.slots.get(name);
      if (slot !== undefined) return slot;
    }
    return this.declare(this.top, name, true);
  }

  /** The variables of a node's own function that are in scope there. */
  visibleAt(above: AnyNode[]): string[] {
    const lexical = above.slice(depthOfScope(above)).flatMap(declaredBy);
    return [...new Set([...this.of(above).hoisted, ...lexical])];
  }
}

function depthOfScope(above: AnyNode[]): number {
  let depth = above.length - 1;
  while (depth > 0 && !isFunction(above[depth])) depth--;
  return depth;
}

/** The variables that a block, or the head of a loop, declares for what is inside it. */
function declaredBy(node: AnyNode): string[] {
  if (node.type === "CatchClause") return boundNames(node.param);
  const { body, consequent, init, left } = node as unknown as Record<string, AnyNode | AnyNode[]>;
  const parts = [body, consequent, init, left].flat().map((part) => {
    return part?.type === "ExportNamedDeclaration" ? part.declaration : part;
  });
  return parts.flatMap((part) => (part?.type === "VariableDeclaration" ? boundNames(part) : []));
}
