// Rewrites a program so that it takes a size, and tells the hooks of plan.ts all that it does.
//
// No line changes its number. What comes from a macro is left as it is.

import MagicString from "magic-string";
import { checkCall, checkSubscript, returnsValue } from "./checked";
import { driverOf, type Entry } from "./driver";
import { fitToFormat } from "./formats";
import { ownName } from "./mend";
import type { Numeral } from "./numbers";
import type { Plan, Site } from "./plan";
import { type Program, routineName } from "./program";
import { resize } from "./resize";
import { bodyOf, isFunction, type Node, parametersOf, typeText, writtenChildren } from "./tree";
import { Variables } from "./variables";

export interface Rewriting {
  /** The values of the numbers that are to differ from the text. */
  values: Map<Numeral, number>;
  /** What the lab will call, in place of `main`. */
  entry: Entry | undefined;
  /** False leaves out the variables, the checks of indices, and the hook for numbers. */
  isThorough: boolean;
}

const LOOP = /^(For|While|Do|CXXForRange)Stmt$/;
const LABEL = /^(Case|Default|Label|Attributed)Stmt$/;

export function instrument(program: Program, rewriting: Rewriting): { code: string; plan: Plan } {
  const rewriter = new Rewriter(program, rewriting);
  const { variables, text, plan } = rewriter;
  const globals = variables.globals(program.top);
  resize(program, text, rewriting.values, rewriting.isThorough);
  for (const node of program.top) rewriter.visit(node);
  const driver = rewriting.entry ? driverOf(rewriting.entry, variables) : "";
  return { code: `${text}\n\nvoid __lab_globals(void){${globals}}\n${driver}\n`, plan };
}

export class Rewriter {
  readonly text: MagicString;
  readonly variables: Variables;
  readonly plan: Plan;
  /** The expressions that stand as statements, and so whose values are not used. */
  readonly discarded = new Set<Node>();

  constructor(
    readonly program: Program,
    private readonly rewriting: Rewriting,
  ) {
    this.text = new MagicString(program.text.whole);
    this.variables = new Variables(program, rewriting.isThorough);
    this.plan = { slots: this.variables.slots, sites: [], routines: [], subscripts: [] };
  }

  wrap(start: number, end: number, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  /** Children come first, so that each wrapping goes round those inside it. */
  visit(node: Node, isInBody = false): void {
    if (isFunction(node)) {
      this.visitFunction(node);
      return;
    }
    for (const child of writtenChildren(node)) this.visit(child, isInBody);
    if (!isInBody || !this.rewriting.isThorough) return;
    checkSubscript(node, this);
    checkCall(node, this);
    fitToFormat(node, this);
  }

  private visitFunction(node: Node): void {
    const body = bodyOf(node);
    // What is worked out by the compiler can call no hook.
    if (!body || body.isFromMacro || (node.constexpr && node.name !== "operator()")) return;
    // A destructor would show variables that are half gone.
    if (node.kind === "CXXDestructorDecl") return;
    const { text } = this.program;
    const scope = { start: body.start, end: body.end };
    const parameters = parametersOf(node).map((each) => {
      const { id, name = "" } = each;
      return {
        name,
        slot: name ? this.variables.declare(id, typeText(each), { name, scope }) : undefined,
      };
    });
    const bindings = parameters.map(({ name, slot }) => this.variables.binding(slot, name));
    const line = text.lineAt(node.start);
    const routine = this.plan.routines.push({
      name: ownName(routineName(node)),
      line,
      scope,
      lastLine: text.lineAt(body.end - 1),
      parameters: parameters.map(({ name, slot }) => ({ name: ownName(name), slot })),
      returnsFlag: /^(bool|_Bool) \(|-> bool$/.test(typeText(node)),
    });
    const isMain = node.name === "main" && this.program.top.includes(node);
    const opening = [
      isMain ? "__lab_start();" : "",
      `__lab_int __lab_frame __attribute__((cleanup(__lab_leave)))=__lab_enter(${routine - 1});`,
      this.bindingOfThis(node),
      ...bindings,
      `${this.hook("begin", line, body.start, [])};`,
    ];
    this.visitStatement(body);
    this.text.appendLeft(body.start + 1, opening.join(""));
    if (!isMain && returnsValue(node)) this.text.appendRight(body.end - 1, "__lab_no_return();");
    if (isMain && this.rewriting.entry) {
      this.text.appendLeft(text.code.indexOf("main", node.start), "__lab_unused_");
    }
  }

  private bindingOfThis(method: Node): string {
    const owner = this.program.ownerOf(method);
    if (!owner?.name || this.program.isStatic(method)) return "";
    const scope = { start: 0, end: Infinity };
    return this.variables.binding(
      this.variables.declare(owner.id, owner.name, { name: "this", scope }),
      "*this",
    );
  }

  private visitStatement(node: Node): void {
    const { kind = "", children } = node;
    this.discarded.add(node);
    if (kind === "CompoundStmt") {
      this.visitBlock(node);
      return;
    }
    const bodies = bodiesOf(node);
    const head = writtenChildren(node).filter((child) => child.kind && !bodies.includes(child));
    if (kind === "ForStmt") for (const index of [0, 3]) this.discarded.add(children[index] as Node);
    if (bodies.length === 0) this.visit(node, true);
    else for (const part of head) this.visit(part, true);
    if (kind === "ReturnStmt") this.showResult(node);

    const turn = LOOP.test(kind) ? this.visitHead(node) : "";
    let done =
      kind === "DoStmt" ? node.start + 1 : Math.max(node.start + 1, ...head.map(({ end }) => end));
    for (const body of bodies) {
      this.visitStatement(body);
      const end = this.endOf(body);
      if (body.start < done || (node.isFromMacro && body.start === node.start)) continue;
      done = end;
      const [before, after] = this.marksOf(
        body,
        LABEL.test(kind) ? (node.parent?.end ?? end) : end,
      );
      if (LABEL.test(kind) || /^(Switch|CXXTry|CXXCatch)Stmt$/.test(kind))
        this.wrap(body.start, end, before, after);
      else this.wrap(body.start, end, `{${turn}${before}`, `${after}}`);
    }
  }

  private visitBlock(block: Node): void {
    let done = block.start + 1;
    for (const statement of block.children) {
      this.visitStatement(statement);
      const end = this.endOf(statement);
      if (statement.start >= done && !block.isFromMacro) {
        this.wrap(statement.start, end, ...this.marksOf(statement, block.end));
      }
      done = Math.max(done, end);
    }
  }

  /** What goes before and after a statement. What it declares lives until `scopeEnd`. */
  private marksOf(node: Node, scopeEnd: number): [string, string] {
    const { kind = "", start } = node;
    const isSilent = /^(Compound|Null|Do|CXXTry|CXXCatch)Stmt$/.test(kind) || LABEL.test(kind);
    if (isSilent || (kind === "WhileStmt" && this.retestOf(node))) return ["", ""];
    const bodies = bodiesOf(node);
    const parts =
      bodies.length > 0 ? writtenChildren(node).filter((each) => !bodies.includes(each)) : [node];
    const siteKind = LOOP.test(kind)
      ? "head"
      : kind === "IfStmt"
        ? "test"
        : kind === "ReturnStmt"
          ? "return"
          : "statement";
    const hook = this.hook(
      siteKind,
      this.program.text.lineAt(start),
      start,
      kind === "ForStmt" ? parts.slice(0, 1) : parts,
    );
    return [
      `${hook};`,
      node.isFromMacro && !this.isClosed(node) ? "" : this.variables.locals(node, scopeEnd),
    ];
  }

  private isClosed(node: Node): boolean {
    return this.program.text.code[this.endOf(node) - 1] === ";";
  }

  /** Marks what a loop does between turns, and gives what starts each turn. */
  private visitHead(loop: Node): string {
    const { text } = this.program;
    const { kind, children, start } = loop;
    const declaration = kind === "CXXForRangeStmt" ? children.at(-2) : children[0];
    const known = this.variables.slots.length;
    const bindings = kind === "DoStmt" ? "" : this.variables.locals(declaration, this.endOf(loop));
    const own = this.variables.slots.slice(known).map((_, index) => known + index);
    const body = bodiesOf(loop)[0] as Node;
    const retest = this.retestOf(loop);
    if (retest) {
      const parts = kind === "ForStmt" ? children.slice(2, 4) : [retest];
      const hook = this.hook(
        "head",
        text.lineAt(retest.start),
        kind === "ForStmt" ? body.start : start,
        parts,
      );
      this.wrap(retest.start, retest.end, `(${hook},`, ")");
    }
    const head = kind === "DoStmt" ? [] : writtenChildren(loop).filter((each) => each !== body);
    const assigned = this.variables.effectOf(head).assigned.filter((slot) => !own.includes(slot));
    const effect = retest ? "none" : this.variables.effectOf(head).effect;
    const site = this.plan.sites.push({
      kind: "turn",
      line: text.lineAt(start),
      place: body.start,
      assigned,
      effect,
    });
    return `${bindings}__lab_at(${site - 1});`;
  }

  /** The expression with which a loop starts to decide on another turn, if it can be marked. */
  private retestOf({ kind, children, isFromMacro }: Node): Node | undefined {
    if (isFromMacro || kind === "CXXForRangeStmt") return undefined;
    if (kind === "WhileStmt") return children.length === 2 ? children[0] : undefined;
    const retest = kind === "DoStmt" ? children[1] : children[3];
    return retest?.kind ? retest : undefined;
  }

  private showResult(statement: Node): void {
    const [value] = statement.children;
    if (statement.isFromMacro) return;
    const routine = this.program.functionOf(statement);
    if (!value && routine && returnsValue(routine) && routine.name !== "main") {
      this.wrap(statement.start, this.endOf(statement), "{__lab_no_return();", "}");
    }
    const type = { int: "__lab_int", bool: "bool", _Bool: "_Bool" }[value ? typeText(value) : ""];
    if (
      !value ||
      !type ||
      value.valueCategory !== "prvalue" ||
      this.program.text.code[value.start] === "{"
    )
      return;
    const cast = type === "bool" && this.program.dialect === "c" ? "(_Bool)" : `(${type})`;
    this.wrap(value.start, value.end, ` ${cast}__lab_result(${cast}(`, "))");
  }

  private hook(kind: Site["kind"], line: number, place: number, parts: Node[]): string {
    const count = this.plan.sites.push({ kind, line, place, ...this.variables.effectOf(parts) });
    return `__lab_at(${count - 1})`;
  }

  private endOf(statement: Node): number {
    const { text } = this.program;
    if (statement.kind === "CompoundStmt" && !statement.isFromMacro) return statement.end;
    const last = statement.kind === "DoStmt" ? undefined : bodiesOf(statement).at(-1);
    return last ? this.endOf(last) : text.afterSemicolon(statement.end);
  }
}

/** The statements that are directly within one that is not a block. */
function bodiesOf({ kind = "", children, hasElse }: Node): Node[] {
  if (kind === "DoStmt") return children.slice(0, 1);
  if (kind === "IfStmt") return children.slice(hasElse ? -2 : -1);
  if (kind === "CXXTryStmt") return children;
  return LOOP.test(kind) || LABEL.test(kind) || /^(Switch|CXXCatch)Stmt$/.test(kind)
    ? children.slice(-1)
    : [];
}
