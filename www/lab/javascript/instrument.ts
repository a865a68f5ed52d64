// Rewrites a program so that it takes a size, and reports to `__lab`: a `Meter`, or if the run is
// watched a `Tracer` or a `LineRecorder`. Its work is counted alike in all three.

import type { AnyNode, Program, Statement } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import type { Job } from "../protocol";
import { bulkIn, mayKeepText } from "./bulk";
import type { Dialect } from "./dialect";
import { dropDriver, importsOf, rewriteModuleSyntax } from "./modules";
import type { Entry } from "./outline";
import { type Scope, Scopes } from "./scopes";
import { type AnyFunction, boundNames, isFunction, lastName, lineOf, numberNodes } from "./syntax";

export interface Rewriting {
  job: Job;
  /** What the lab will call, in place of the program's own driver. */
  entry: Entry | undefined;
  dialect: Dialect;
}

export interface Instrumented {
  /** The body of a function of `__lab`, which returns the entry or its class. */
  code: string;
  scopes: Scopes;
  isWatched(slot: number): boolean;
}

export function instrument(tree: Program, source: string, rewriting: Rewriting): Instrumented {
  const rewriter = new Rewriter(tree, source, rewriting);
  // Children come first, so that each wrapping goes round those inside it.
  fullAncestor(tree, (node, _, above) => rewriter.rewrite(node, above));
  const { text, scopes, isWatched } = rewriter;
  const { entry } = rewriting;
  if (entry) dropDriver(tree, entry.name, text);
  const target = entry?.owner ? entry.path : `(...given)=>${entry?.path}(...given)`;
  const body = text.toString().replace(/^#!/, "//");
  const code = `${importsOf(tree)}${body}\n;${entry ? `return ${target}` : ""}`;
  return { code, scopes, isWatched };
}

class Rewriter {
  readonly text: MagicString;
  readonly scopes: Scopes;
  readonly isWatched: Instrumented["isWatched"];
  private readonly sizes: Map<AnyNode | undefined, number>;
  private readonly dialect: Dialect;
  private readonly isTraced: boolean;
  private readonly isStepped: boolean;
  private readonly framed = new Map<Scope, boolean>();

  constructor(tree: Program, source: string, { job: { numbers, watch }, dialect }: Rewriting) {
    const nodes = numbers.length > 0 ? numberNodes(tree, source) : [];
    const slots = new Set(watch?.variables?.map((key) => Number.parseInt(key, 10)));
    this.text = new MagicString(source);
    this.scopes = new Scopes(tree, dialect.nameOf);
    this.isWatched = (slot) =>
      watch?.variables === null ? !this.scopes.slots[slot]?.isHidden : slots.has(slot);
    this.sizes = new Map(numbers.map(([index, offset]) => [nodes[index], offset]));
    this.dialect = dialect;
    this.isTraced = Boolean(watch);
    this.isStepped = Boolean(watch?.lines);
  }

  rewrite(node: AnyNode, above: AnyNode[]): void {
    for (const each of bulkIn(node, above)) this.wrap(each, " __lab.bulk(", ")");
    if (mayKeepText(node, above)) this.wrap(node, " __lab.sum(", ")");
    if (this.sizes.has(node)) this.resize(node);
    else if (isFunction(node)) this.traceFunction(node, above);
    else this.traceChanges(node, above);
    rewriteModuleSyntax(node, this.text);
    this.traceStatement(node, above);
  }

  private resize(node: AnyNode): void {
    const first = node.type === "ArrayExpression" ? node.elements[0] : undefined;
    if (first) {
      this.text.update(node.start, node.start + 1, " Array.from({length:__lab.sizePlus(0)},()=>(");
      this.text.overwrite(first.end, node.end, "))");
    } else {
      this.text.update(node.start, node.end, ` __lab.sizePlus(${this.sizes.get(node)})`);
    }
  }

  /** Callbacks are called very often, and are traced only for their variables. */
  private isInTrace(scope: Scope): boolean {
    return scope.shown !== "" || [...scope.slots.values()].some(this.isWatched);
  }

  private hasFrame(scope: Scope): boolean {
    const isOfInterest = (): boolean => this.isStepped || this.isInTrace(scope);
    if (!this.framed.has(scope)) this.framed.set(scope, scope.line > 0 && isOfInterest());
    return scope !== this.scopes.top && this.framed.get(scope) === true;
  }

  private traceFunction(node: AnyFunction, above: AnyNode[]): void {
    const scope = this.scopes.of(above);
    const { body } = node;
    const tick = `;__lab.tick(${lineOf(node)});`;
    let [opening, closing] = [tick, ""];
    if (this.hasFrame(scope)) {
      const given = this.isTraced ? `,[${scope.parameters}]` : "";
      const aliases = body.type === "BlockStatement" ? this.alias(body.body, scope) : "";
      const start = `${aliases}${this.beginningOf(scope, above)}${tick}`;
      const enter = this.isInTrace(scope) ? "enter" : "enterUntraced";
      opening = `const __frame=__lab.${enter}(${scope.index}${given});try{${start}`;
      closing = "}catch(e){throw __lab.threw(e,__frame)}finally{__lab.leave(__frame)}";
    }
    if (body.type !== "BlockStatement") {
      this.noteReturned(body, scope);
      this.wrap(body, `{${opening}${this.markOf(body, above)}return `, `${closing}}`);
      return;
    }
    const directive = body.body.filter((each) => "directive" in each).at(-1);
    this.text.appendLeft(directive?.end ?? body.start + 1, `;${opening}`);
    this.text.appendLeft(body.end - 1, closing);
  }

  private beginningOf(scope: Scope, above: AnyNode[]): string {
    if (!this.isTraced) return "";
    // A derived class has no `this` until it has called `super`.
    const self = scope.slots.has("this") && scope.name !== "constructor" ? ["this"] : [];
    const binds = this.binds([...self, ...scope.parameters], above);
    const step = `__lab.stepIn(${scope.line},${scope.index},${this.readersAt(above)});`;
    if (!this.isInTrace(scope)) return step;
    return `${binds.join(";")};__lab.at(__lab.line);${this.isStepped ? step : ""}`;
  }

  /** A function's body may declare one name twice, but the block that is put round it may not. */
  private alias(statements: Statement[], scope: Scope): string {
    const declared = statements.filter((each) => each.type === "FunctionDeclaration");
    const clashing = declared.filter(
      ({ id }) =>
        scope.hoisted.has(id.name) ||
        declared.some((other) => other.id !== id && other.id.name === id.name),
    );
    for (const { id } of clashing) this.text.update(id.start, id.end, `__at${id.start}`);
    return clashing.map(({ id }) => `var ${id.name}=__at${id.start};`).join("");
  }

  private noteReturned(value: AnyNode, scope: Scope): void {
    if (this.isTraced && this.hasFrame(scope)) this.wrap(value, " __frame.value=(", ")");
  }

  private traceChanges(node: AnyNode, above: AnyNode[]): void {
    const line = lineOf(node);
    const binds = (): string[] => (isInLoopHead(above) ? [] : this.binds(boundNames(node), above));
    if (node.type === "VariableDeclaration") {
      const last = node.declarations.at(-1);
      const bound = node.declarations.some(({ init }) => init) ? binds() : [];
      // An empty pattern binds nothing, and may stand wherever a declaration does.
      if (last && bound.length)
        this.text.appendLeft(last.end, `,{}=__lab.poll(${line},0,${bound})`);
    } else if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
      const target = "left" in node ? node.left : node.argument;
      if (target.type === "MemberExpression") this.write(node);
      else this.poll(node, binds(), target.type !== "Identifier");
    } else if (node.type === "UnaryExpression") {
      this.poll(node, [], node.operator === "delete");
    } else if (node.type === "CallExpression") {
      const callee = lastName(node.callee);
      // A search by levels keeps each longer board without naming it.
      const [kept] = callee === "push" ? node.arguments : [];
      if (kept && isGrownList(kept)) {
        this.show(kept, this.text.original.slice(kept.start, kept.end).slice(0, 40), line, above);
      }
      if (this.dialect.writes(callee)) this.write(node);
      else this.poll(node, [], this.dialect.mutates(callee));
    } else if (node.type === "YieldExpression" && node.argument && !node.delegate) {
      this.show(node.argument, "yield", line, above);
    } else if (node.type === "ReturnStatement" && node.argument) {
      this.noteReturned(node.argument, this.scopes.of(above));
    }
  }

  /** Makes a variable of a value that is handed on without ever having a name. */
  private show(value: AnyNode, name: string, line: number, above: AnyNode[]): void {
    const slot = this.scopes.declare(this.scopes.of(above), `(${name})`);
    if (this.isWatched(slot)) this.wrap(value, ` __lab.show(${line},${slot},`, ")");
  }

  private traceStatement(node: AnyNode, above: AnyNode[]): void {
    const parent = above.at(-2);
    const isStatement = node.type.endsWith("Statement") || node.type === "VariableDeclaration";
    if (!parent || !isStatement || "directive" in node || isFunction(parent)) return;
    const isLoop = /^(For|While|DoWhile)/.test(parent.type);
    const isBody = "body" in parent && parent.body === node;
    if (isLoop && isBody) {
      this.wrap(node, `{${this.turnOf(parent, above)}${this.markOf(node, above)}`, "}");
    } else if (parent.type === "IfStatement" && node.type !== "BlockStatement") {
      this.wrap(node, `{${this.markOf(node, above)}`, "}");
    } else if (/^(Program|BlockStatement|SwitchCase)$/.test(parent.type)) {
      this.wrap(node, `;${this.markOf(node, above)}`, "");
    }
  }

  /** What starts each turn of a loop. One that has no variable of its own is traced all the same. */
  private turnOf(loop: AnyNode, above: AnyNode[]): string {
    const { init, update, left } = loop as unknown as Record<string, AnyNode | undefined>;
    const names = [...new Set([init, update, left].flatMap(boundNames))];
    const [binds, line] = [this.binds(names, above), lineOf(loop)];
    const traced = this.isTraced && names.length === 0 ? `__lab.at(${line});` : "";
    const noted = binds.length > 0 ? `__lab.poll(${line},0,${binds});` : traced;
    return `__lab.tick(${line});${noted}${this.stepTo(line, above.slice(0, -1))}`;
  }

  /** Tests and returns are traced, to tell which of them turned a square down. */
  private markOf(node: AnyNode, above: AnyNode[]): string {
    const line = lineOf(node);
    if (line === 0 && this.isStepped && node.type === "ReturnStatement" && above.length === 2) {
      // A translated program runs once its script has returned, and needs its globals shown.
      return `__lab.see(${this.readersAt(above)});`;
    }
    if (line === 0 || /^(Block|Empty)Statement$/.test(node.type)) return "";
    const mark = `__lab.line=${line};`;
    if (!this.isTraced) return mark;
    const { shown, slots } = this.scopes.of(above);
    const isTest = node.type === "IfStatement" && [...slots.values()].some(this.isWatched);
    const isTraced = isTest || (node.type === "ReturnStatement" && shown);
    // A `for` has a step at each turn, once its variable is set.
    const step = /^(For|While)/.test(node.type) ? "" : this.stepTo(line, above);
    return `${mark}${step}${isTraced ? `__lab.at(${line});` : ""}`;
  }

  private stepTo(line: number, above: AnyNode[]): string {
    return this.isStepped && line > 0 ? `__lab.step(${line},${this.readersAt(above)});` : "";
  }

  private readersAt(above: AnyNode[]): string {
    const readers = this.scopes.visibleAt(above).flatMap((name) => {
      const shown = this.dialect.nameOf(name);
      return shown ? `${JSON.stringify(shown)}:()=>${name}` : [];
    });
    return `{${readers}}`;
  }

  /** The top level's variables are always held, as an answer may be left in one. */
  private binds(names: string[], above: AnyNode[]): string[] {
    return names.flatMap((name) => {
      const slot = this.scopes.slotOf(name, above);
      const isHeld = this.isWatched(slot) || this.scopes.slots[slot]?.scope === this.scopes.top;
      return isHeld ? [`__lab.bind(${slot},${name})`] : [];
    });
  }

  private poll(node: AnyNode, binds: string[], mayMutate: boolean): void {
    const isNoted = binds.length > 0 || (mayMutate && this.isTraced);
    if (isNoted) this.wrap(node, ` __lab.poll(${lineOf(node)},`, `,${binds})`);
  }

  private write(node: AnyNode): void {
    if (this.isTraced) this.wrap(node, ` __lab.write(${lineOf(node)},`, ")");
  }

  private wrap(node: AnyNode, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }
}

/** A loop's own variables are noted as its body starts, and so never past the last turn. */
function isInLoopHead(above: AnyNode[]): boolean {
  const loop = above.filter((each) => each.type !== "SequenceExpression").at(-2);
  return Boolean(loop && /^For/.test(loop.type) && "body" in loop && loop.body !== above.at(-1));
}

/** As `list.concat(item)` and `[...list, item]` are. */
function isGrownList(node: AnyNode): boolean {
  if (node.type === "CallExpression") return lastName(node.callee) === "concat";
  const items = node.type === "ArrayExpression" ? node.elements : [];
  return items.length > 1 && items.some((item) => item?.type === "SpreadElement");
}
