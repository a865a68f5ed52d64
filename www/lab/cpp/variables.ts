// The program's variables, and what each statement may do to them.

import { type Layout, measuresOf } from "./layouts";
import { ownName } from "./mend";
import type { Site, Slot } from "./plan";
import type { Program } from "./program";
import { bare, isCall, type Node, nameOf, typeText, wrapped, writtenChildren } from "./tree";

const HARMLESS =
  /^(abs|size|length|empty|count|find|begin|end|at|min|max|operator(\[\]|[=!<>]=|[<>]))$/;
const ASSIGNS = /^(operator)?(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/;

export class Variables {
  readonly slots: Slot[] = [];
  /** By the id of a variable's declaration, or of a class for its `this`. */
  private readonly places = new Map<string, number>();

  /** With `areShown` false, there are none. */
  constructor(
    private readonly program: Program,
    private readonly areShown: boolean,
  ) {}

  /** Gives its slot, unless it cannot be read. */
  declare(id: string, type: string, slot: Omit<Slot, "layout">): number | undefined {
    const layout = this.program.layouts.of(type);
    if (!this.areShown || slot.name.startsWith("__lab_") || layout.kind === "unknown")
      return undefined;
    if (!this.places.has(id)) {
      this.places.set(
        id,
        this.slots.push({
          ...slot,
          name: ownName(slot.name),
          layout,
          isReference: type.includes("&"),
        }) - 1,
      );
    }
    return this.places.get(id);
  }

  /** The statement that tells the hooks where a variable is. */
  binding(slot: number | undefined, path: string): string {
    if (slot === undefined) return "";
    const measures = measuresOf(this.slots[slot]?.layout as Layout, `(${path})`);
    return `__lab_bind(${slot},&(${path}),${measures});`;
  }

  /** Declares the variables of a statement, alive until `end`, and gives their bindings. */
  locals(statement: Node | undefined, end: number): string {
    if (statement?.kind !== "DeclStmt") return "";
    const declared = statement.children.flatMap((each) =>
      each.kind === "DecompositionDecl" ? each.children : [each],
    );
    const bindings = declared.map(({ id, kind, name, type, init, storageClass }) => {
      if (!name || (kind !== "VarDecl" && kind !== "BindingDecl") || storageClass === "extern")
        return "";
      const scope = { start: statement.start + 1, end };
      const isUnset = kind === "VarDecl" && !init && !storageClass;
      return this.binding(this.declare(id, typeText({ type }), { name, scope, isUnset }), name);
    });
    return bindings.join("");
  }

  /** Declares the globals among these declarations, and gives their bindings. */
  globals(declarations: Node[], prefix = ""): string {
    const bindings = declarations.map((node) => {
      const { id, kind, name = "", previousDecl } = node;
      if (kind === "NamespaceDecl")
        return this.globals(node.children, name ? `${prefix}${name}::` : prefix);
      if (kind !== "VarDecl" || node.storageClass === "extern") return "";
      // A class's static member is defined outside it, after the name of the class.
      const written = this.program.text.code.slice(node.start, node.end);
      const member = new RegExp(`\\w+::${name}\\b`).exec(written)?.[0];
      const path = prefix + (node.parentDeclContextId && member ? member : name);
      const slot = this.declare(previousDecl ?? id, typeText(node), { name: path });
      if (slot !== undefined) this.places.set(id, slot);
      return this.binding(slot, this.program.dialect === "c" ? path : `::${path}`);
    });
    return bindings.join("");
  }

  /** What these expressions may do, apart from what the program's own functions do when called. */
  effectOf(parts: Node[]): Pick<Site, "assigned" | "effect"> {
    const assigned = new Set<number>();
    let effect: Site["effect"] = "none";
    const visit = (node: Node): void => {
      if (node.kind === "LambdaExpr") return;
      const isOperator = node.kind === "CXXOperatorCallExpr";
      const callee = isOperator || isCall(node) ? nameOf(node.children[0]) : undefined;
      const target = node.children[isOperator ? 1 : 0];
      if (target && ASSIGNS.test(node.opcode ?? callee ?? "")) {
        const slot = this.slotOf(bare(target));
        if (slot === undefined) effect = "write";
        else assigned.add(slot);
      } else if (
        callee !== undefined &&
        !HARMLESS.test(callee) &&
        !this.program.names.has(callee)
      ) {
        if (effect === "none") effect = "change";
      }
      // A number that is not simply read may be written, as by `cin >> n`.
      const slot = this.slotOf(node);
      if (slot !== undefined && isScalar(this.slots[slot]) && !isRead(node)) assigned.add(slot);
      writtenChildren(node).forEach(visit);
    };
    parts.forEach(visit);
    return { assigned: [...assigned], effect };
  }

  private slotOf(node: Node): number | undefined {
    return this.places.get(node.referencedDecl?.id ?? "");
  }
}

export function isScalar(slot: Slot | undefined): boolean {
  return /^(signed|unsigned|bool|char|float)$/.test(slot?.layout.kind ?? "");
}

function isRead(node: Node): boolean {
  const outer = wrapped(node);
  for (let each = node; each !== outer; each = each.parent as Node) {
    if (/^(LValueToRValue|NoOp)$/.test(each.parent?.castKind ?? "")) return true;
  }
  return false;
}
