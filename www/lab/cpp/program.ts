// A program that clang has accepted, and what its tree says about how to start it.

import type { Ending, Outline, Parameter, Shape } from "../protocol";
import type { Dialect } from "./commands";
import { type Layout, Layouts } from "./layouts";
import { type Draft, ownName } from "./mend";
import { type Numeral, numeralsOf } from "./numbers";
import type { Text } from "./text";
import {
  bodyOf,
  descendants,
  enclosing,
  isCall,
  isFunction,
  isRecord,
  type Node,
  nameOf,
  parametersOf,
  typeText,
} from "./tree";

/** A function or a method with a body. */
export interface Definition {
  node: Node;
  owner: Node | undefined;
  /** The constructor with which the lab would make the owner. */
  maker: Node | undefined;
}

const READERS = /^(cin|scanf|scanf_s|fgets|gets|stdin)$/;
const THREADS = /\b(std::)?j?thread\b(?!:)/;
const CHANCE = /mersenne_twister|linear_congruential|^random_shuffle$/;

export class Program {
  readonly dialect: Dialect;
  readonly text: Text;
  readonly prelude: string;
  readonly lacking: Ending | undefined;
  readonly nodes: Node[];
  readonly layouts: Layouts;
  readonly numerals: Numeral[];
  readonly definitions: Definition[];
  /** Those of its own functions. */
  readonly names: Set<string>;
  readonly movesPointers: boolean;

  constructor(
    { dialect, text, prelude, lacking }: Draft,
    readonly top: Node[],
  ) {
    [this.dialect, this.text, this.prelude, this.lacking] = [dialect, text, prelude, lacking];
    this.nodes = top.flatMap((node) => [...descendants(node)]);
    this.layouts = new Layouts(this.nodes);
    this.numerals = numeralsOf({ text, nodes: this.nodes, isC: dialect === "c" });
    const defined = this.nodes.filter((node) => bodyOf(node) && !this.functionOf(node));
    const makers = defined.filter(({ kind }) => kind === "CXXConstructorDecl");
    this.definitions = defined
      .filter(
        ({ kind, name }) =>
          /^(Function|CXXMethod)Decl$/.test(kind ?? "") && !name?.startsWith("operator"),
      )
      .map((node) => {
        const owner = this.ownerOf(node);
        const own = makers.filter((each) => this.ownerOf(each) === owner);
        return {
          node,
          owner,
          maker: own.find((each) => parametersOf(each).length === 1) ?? own[0],
        };
      });
    this.names = new Set(this.definitions.map(({ node }) => node.name ?? ""));
    this.movesPointers = this.nodes.some(
      (node) => /^[-+]/.test(node.opcode ?? "") && typeText(node).endsWith("*"),
    );
  }

  /** The function in whose text a node is. */
  functionOf(node: Node): Node | undefined {
    return enclosing(node, isFunction);
  }

  /** The class of a method, wherever the method is defined. */
  ownerOf({ kind, parent, parentDeclContextId }: Node): Node | undefined {
    if (kind === "FunctionDecl") return undefined;
    const around = parent?.kind === "FunctionTemplateDecl" ? parent.parent : parent;
    const owner = parentDeclContextId
      ? this.nodes.find(({ id }) => id === parentDeclContextId)
      : around;
    return owner && isRecord(owner) && !owner.isImplicit ? owner : undefined;
  }

  isStatic({ storageClass, previousDecl }: Node): boolean {
    return (
      (this.nodes.find(({ id }) => id === previousDecl)?.storageClass ?? storageClass) === "static"
    );
  }

  get hasMain(): boolean {
    return this.definitions.some(isMain);
  }

  get catches(): boolean {
    return this.nodes.some(({ kind }) => kind === "CXXTryStmt");
  }

  /** The library's generators draw their numbers unseen. */
  get hasGenerator(): boolean {
    return this.nodes.some((node) => CHANCE.test(typeText(node)) || CHANCE.test(nameOf(node)));
  }

  /** Whether it reads in a loop's condition, and so expects its input to end. */
  get readsToTheEnd(): boolean {
    const conditions = this.nodes.flatMap(({ kind, children }) =>
      kind === "WhileStmt" ? children.slice(0, -1) : kind === "ForStmt" ? children.slice(2, 3) : [],
    );
    return conditions.some((condition) => [...descendants(condition)].some(isReader));
  }

  /** What it needs that cannot be had, if that shows in its text. */
  get obstacle(): Ending | undefined {
    for (const node of this.nodes) {
      const [message] =
        THREADS.exec(typeText(node)) ?? /^(pthread|thrd)_create$/.exec(nameOf(node)) ?? [];
      if (message) return { kind: "unsupported", line: this.text.lineAt(node.start), message };
    }
    return undefined;
  }

  outline(): Outline {
    const main = this.definitions.find(isMain)?.node;
    const argv = main && parametersOf(main)[1];
    return {
      ending: null,
      numbers: this.numerals.map(({ value, line, role, name }) => ({
        value,
        line,
        role,
        name: ownName(name),
      })),
      functions: this.definitions.map((definition) => {
        const { node, owner, maker } = definition;
        return {
          name: ownName(node.name ?? ""),
          class: owner?.name ?? null,
          parameters: isMain(definition) ? [] : this.parameters(node),
          constructor: maker ? this.parameters(maker) : [],
          calls: callsIn(node),
          lines: this.text.lineAt(node.end) - this.text.lineAt(node.start) + 1,
        };
      }),
      calls: main ? ["main"] : [],
      readsInput: this.nodes.some(isReader),
      readsArguments: this.nodes.some((node) => argv && node.referencedDecl?.id === argv.id),
    };
  }

  private parameters(routine: Node): Parameter[] {
    return parametersOf(routine)
      .filter((each) => !isLeetCodeOutput(each))
      .map((each) => ({
        name: ownName(each.name ?? ""),
        optional: Boolean(each.init),
        shape: shapeOf(this.layouts.of(typeText(each))),
      }));
  }
}

/** In C, LeetCode passes places in which to leave the lengths of an answer. */
export function isLeetCodeOutput({ name }: Node): boolean {
  return name === "returnSize" || name === "returnColumnSizes";
}

/** A lambda goes by the name of its variable. */
export function routineName(node: Node): string {
  if (!enclosing(node, ({ kind }) => kind === "LambdaExpr") || node.name !== "operator()")
    return node.name ?? "";
  const holder = enclosing(node, ({ kind }) => kind === "VarDecl" || kind === "CompoundStmt");
  return holder?.name ?? "lambda";
}

function isMain({ node, owner }: Definition): boolean {
  return node.name === "main" && !owner;
}

function isReader(node: Node): boolean {
  return READERS.test(node.referencedDecl?.name ?? "");
}

function callsIn(routine: Node): string[] {
  return [...descendants(routine)].filter(isCall).map((call) => ownName(nameOf(call.children[0])));
}

function shapeOf(layout: Layout): Shape {
  if (layout.kind === "signed" || layout.kind === "unsigned") return "number";
  if (layout.kind === "bool") return "flag";
  if (layout.kind === "string") return "text";
  if (layout.kind === "bits") return "list";
  if (!("item" in layout)) return "other";
  return /^(text|list)$/.test(shapeOf(layout.item)) ? "grid" : "list";
}
