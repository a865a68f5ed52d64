// Rewrites a program so that it takes a size, counts its work, and reports to a tracer, `__lab`.

import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import type { Job } from "../protocol";
import { dropDriver, rewriteModuleSyntax } from "./modules";
import type { Entry } from "./outline";
import { Scopes } from "./scopes";
import { type AnyFunction, boundNames, isFunction, lastName, lineOf, numberNodes } from "./syntax";

const MUTATORS = /^(push|pop|shift|unshift|splice|fill|sort|reverse|add|delete|set|clear|assign)$/;

export interface Rewriting {
  numbers: Job["numbers"];
  /** What the lab will call, in place of the program's own driver. */
  entry: Entry | undefined;
  isWatched(slot: number): boolean;
}

/** Gives the body of a function of `__lab`, which returns the entry or its class. */
export function instrument(
  tree: Program,
  source: string,
  rewriting: Rewriting,
): { code: string; scopes: Scopes } {
  const rewriter = new Rewriter(tree, source, rewriting);
  // Children come first, so that each wrapping goes round those inside it.
  fullAncestor(tree, (node, _, above) => rewriter.rewrite(node, above));
  const { text, scopes } = rewriter;
  const { entry } = rewriting;
  if (entry) dropDriver(tree, entry.name, text);
  const target = entry?.owner ? entry.path : `(...given)=>${entry?.path}(...given)`;
  const code = `${text}\n;${entry ? `return ${target}` : ""}`;
  return { code: code.replace(/^#!/, "//"), scopes };
}

class Rewriter {
  readonly text: MagicString;
  readonly scopes: Scopes;
  private readonly sizes: Map<AnyNode | undefined, number>;
  private readonly isWatched: Rewriting["isWatched"];

  constructor(tree: Program, source: string, { numbers, isWatched }: Rewriting) {
    const nodes = numberNodes(tree, source);
    this.text = new MagicString(source);
    this.scopes = new Scopes(tree);
    this.sizes = new Map(numbers.map(([index, offset]) => [nodes[index], offset]));
    this.isWatched = isWatched;
  }

  rewrite(node: AnyNode, above: AnyNode[]): void {
    if (this.sizes.has(node)) this.resize(node);
    else if (isFunction(node)) this.traceFunction(node, above);
    else this.traceChanges(node, above);
    rewriteModuleSyntax(node, this.text);
    this.traceStatement(node, above);
  }

  private resize(node: AnyNode): void {
    const first = node.type === "ArrayExpression" ? node.elements[0] : undefined;
    if (first) {
      this.text.update(node.start, node.start + 1, "Array.from({length:__lab.size},()=>(");
      this.text.overwrite(first.end, node.end, "))");
    } else {
      this.text.update(node.start, node.end, ` __lab.sizePlus(${this.sizes.get(node)})`);
    }
  }

  private traceFunction(node: AnyFunction, above: AnyNode[]): void {
    const { index, name, parameters, slots } = this.scopes.of(above);
    const tick = `;__lab.tick(${lineOf(node)});`;
    // Callbacks are called very often, and are of interest only for their variables.
    const isQuiet = !name && ![...slots.values()].some(this.isWatched);
    // A derived class has no `this` until it has called `super`.
    const self = slots.has("this") && name !== "constructor" ? ["this"] : [];
    const binds = this.binds([...self, ...parameters], above);
    const enter = `const __frame=__lab.enter(${index},[${parameters}]);`;
    const opening = isQuiet ? tick : `${enter}try{${tick}${binds.join(";")};__lab.begin();`;
    const closing = isQuiet ? "" : "}catch(e){throw __lab.threw(e)}finally{__lab.leave(__frame)}";
    const { body } = node;
    if (body.type !== "BlockStatement") {
      this.wrap(body, `{${opening}__lab.line=${lineOf(body)};return `, `${closing}}`);
      return;
    }
    const directive = body.body.filter((each) => "directive" in each).at(-1);
    this.text.appendLeft(directive?.end ?? body.start + 1, `;${opening}`);
    this.text.appendLeft(body.end - 1, closing);
  }

  private traceChanges(node: AnyNode, above: AnyNode[]): void {
    const line = lineOf(node);
    // A loop's own variables are noted as its body starts, and so never past the last turn.
    const loop = above.filter((each) => each.type !== "SequenceExpression").at(-2);
    const isInHead = loop && /^For/.test(loop.type) && "body" in loop && loop.body !== node;
    const binds = (): string[] => (isInHead ? [] : this.binds(boundNames(node), above));
    switch (node.type) {
      case "VariableDeclaration": {
        const last = node.declarations.at(-1);
        const bound = node.declarations.some(({ init }) => init) ? binds() : [];
        // An empty pattern binds nothing, and may stand wherever a declaration does.
        if (last && bound.length)
          this.text.appendLeft(last.end, `,{}=__lab.poll(${line},0,${bound})`);
        return;
      }
      case "AssignmentExpression":
      case "UpdateExpression": {
        const target = "left" in node ? node.left : node.argument;
        const bound = binds();
        if (target.type === "MemberExpression") this.wrap(node, ` __lab.write(${line},`, ")");
        else if (bound.length || target.type !== "Identifier") this.poll(node, bound);
        return;
      }
      case "UnaryExpression":
        if (node.operator === "delete") this.poll(node, []);
        return;
      case "CallExpression": {
        // A search by levels keeps each longer board without naming it.
        const [kept] = lastName(node.callee) === "push" ? node.arguments : [];
        if (kept && isGrownList(kept))
          this.show(kept, this.text.original.slice(kept.start, kept.end).slice(0, 40), line, above);
        if (MUTATORS.test(lastName(node.callee))) this.poll(node, []);
        return;
      }
      case "YieldExpression":
        if (node.argument && !node.delegate) this.show(node.argument, "yield", line, above);
        return;
    }
  }

  /** Makes a variable of a value that is handed on without ever having a name. */
  private show(value: AnyNode, name: string, line: number, above: AnyNode[]): void {
    const slot = this.scopes.declare(this.scopes.of(above), `(${name})`);
    if (this.isWatched(slot)) this.wrap(value, ` __lab.show(${line},${slot},`, ")");
  }

  private traceStatement(node: AnyNode, above: AnyNode[]): void {
    const parent = above.at(-2);
    const isStatement = /(Statement|^VariableDeclaration|^ImportDeclaration)$/.test(node.type);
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

  /** What starts each turn of a loop. */
  private turnOf(loop: AnyNode, above: AnyNode[]): string {
    const { init, update, left } = loop as unknown as Record<string, AnyNode | undefined>;
    const binds = this.binds([...new Set([init, update, left].flatMap(boundNames))], above);
    const line = lineOf(loop);
    return `__lab.tick(${line});${binds.length ? `__lab.poll(${line},0,${binds});` : ""}`;
  }

  /** Tests and returns are traced, to tell which of them turned a square down. */
  private markOf(node: AnyNode, above: AnyNode[]): string {
    const { name, slots } = this.scopes.of(above);
    const isTest = node.type === "IfStatement" && [...slots.values()].some(this.isWatched);
    const isTraced = isTest || (node.type === "ReturnStatement" && name);
    return isTraced ? `__lab.at(__lab.line=${lineOf(node)});` : `__lab.line=${lineOf(node)};`;
  }

  /** The top level's variables are always held, as an answer may be left in one. */
  private binds(names: string[], above: AnyNode[]): string[] {
    return names.flatMap((name) => {
      const slot = this.scopes.slotOf(name, above);
      const isHeld = this.isWatched(slot) || this.scopes.slots[slot]?.scope === this.scopes.top;
      return isHeld ? [`__lab.bind(${slot},${name})`] : [];
    });
  }

  private poll(node: AnyNode, binds: string[]): void {
    this.wrap(node, ` __lab.poll(${lineOf(node)},`, `,${binds})`);
  }

  private wrap(node: AnyNode, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }
}

/** As `list.concat(item)` and `[...list, item]` are. */
function isGrownList(node: AnyNode): boolean {
  if (node.type === "CallExpression") return lastName(node.callee) === "concat";
  const items = node.type === "ArrayExpression" ? node.elements : [];
  return items.length > 1 && items.some((item) => item?.type === "SpreadElement");
}
