// What is known of how a type lies in memory, read from its name in the tree.
//
// Lengths may change with the size, and padding is the compiler's business. So each layout comes
// with expressions, its measures, that the program works out when it shows a variable.

import { isRecord, type Node, typeText } from "./tree";

export type Scalar = "signed" | "unsigned" | "bool" | "char" | "float";

/** Those of the standard library that hold items of one type. */
export type Container = "vector" | "deque" | "list" | "tree" | "hash";

export type Layout =
  | { kind: Scalar | "string" | "bits" | "bitset" | "unknown" }
  | { kind: "array" | "pointer"; item: Layout }
  | { kind: Container; item: Layout; isMap: boolean }
  | { kind: "pair" | "record"; fields: [name: string, layout: Layout][] };

const UNKNOWN: Layout = { kind: "unknown" };
const MOST_FIELDS = 24;
const MOST_DEPTH = 7;

const SCALARS: [RegExp, Scalar][] = [
  [/^(bool|_Bool)$/, "bool"],
  [/^char$/, "char"],
  [/^(float|double)$/, "float"],
  [/^(unsigned( (char|short|int|long|long long))?|size_t|size_type|uint\w+_t)$/, "unsigned"],
  [/^(signed char|short|int|long|long long|ssize_t|ptrdiff_t|int\w+_t)$/, "signed"],
];

const CONTAINERS: Record<string, Container> = {
  vector: "vector",
  priority_queue: "vector",
  deque: "deque",
  stack: "deque",
  queue: "deque",
  list: "list",
  set: "tree",
  multiset: "tree",
  map: "tree",
  unordered_set: "hash",
  unordered_map: "hash",
};

export class Layouts {
  private readonly records = new Map<string, Node>();
  private readonly aliases = new Map<string, string>();

  constructor(nodes: Node[]) {
    for (const node of nodes) {
      const { kind, name, parent } = node;
      if (kind === "EnumDecl" && name) this.aliases.set(name, "int");
      if (name && (kind === "TypedefDecl" || kind === "TypeAliasDecl") && !this.aliases.has(name)) {
        this.aliases.set(name, typeText(node));
      }
      if (kind !== "EnumDecl" && (!isRecord(node) || node.tagUsed === "union")) continue;
      // One with no name goes by that of the typedef round it.
      const isAround = (other: Node): boolean =>
        other.kind === "TypedefDecl" && other.start < node.start && other.end > node.end;
      const known = name || (parent?.children.find(isAround)?.name ?? "");
      if (kind === "EnumDecl") this.aliases.set(known, "int");
      else this.records.set(known, node);
    }
  }

  /** A reference is taken for what it refers to. `open` are the records that it is a part of. */
  of(type: string, open: Node[] = [], depth = 0): Layout {
    if (depth > MOST_DEPTH) return UNKNOWN;
    const inner = (text: string): Layout => this.of(text, open, depth + 1);
    const plain = type
      .replace(/\b(const|volatile|struct|class|enum|typename|(__)?restrict)\b|&/g, "")
      .replace(/\(\s*\)(?=\s*\[)/, "")
      .trim();
    const [base, rest] = splitDeclarator(plain);
    const holder = (kind: "array" | "pointer", item: Layout): Layout =>
      item.kind === "unknown" ? UNKNOWN : { kind, item };
    const toArray = /^(\**)\(\*(\**)\)(\[.*)$/.exec(rest);
    if (toArray) {
      const [, stars, more, bounds] = toArray;
      return holder("pointer", inner(`${base}${stars}${more && `(${more})`}${bounds}`));
    }
    const array = /^(\**)\[[^[\]]+\](.*)$/.exec(rest);
    if (array) return holder("array", inner(`${base}${array[1]}${array[2]}`));
    if (/^\*+$/.test(rest)) return holder("pointer", inner(base + rest.slice(1)));
    return rest ? UNKNOWN : this.named(base, open, depth + 1);
  }

  private named(type: string, open: Node[], depth: number): Layout {
    const [, path = type, list = ""] = /^([^<]*)<(.*)>$/.exec(type) ?? [];
    const name = path.split("::").pop() ?? "";
    if (!path.startsWith("std::")) {
      const record = this.records.get(name);
      if (record) return this.record(record, open, depth);
      const alias = this.aliases.get(name);
      if (alias && !list) return this.of(alias, open, depth);
    }
    const scalar = SCALARS.find(([pattern]) => pattern.test(name));
    if (scalar) return { kind: scalar[1] };

    const given = splitArguments(list);
    const [first = UNKNOWN, second = UNKNOWN] = given
      .slice(0, 2)
      .map((each) => this.of(each, open, depth));
    const pair: Layout = {
      kind: "pair",
      fields: [
        ["first", first],
        ["second", second],
      ],
    };
    if (name === "string" || (name === "basic_string" && first.kind === "char"))
      return { kind: "string" };
    if (name === "bitset") return { kind: "bitset" };
    if (first.kind === "unknown") return UNKNOWN;
    if (name === "pair") return pair;
    if (name === "array") return { kind: "array", item: first };
    if (name === "vector" && first.kind === "bool") return { kind: "bits" };
    const isMap = name.endsWith("map");
    const kind =
      /^(stack|queue)$/.test(name) && /^(std::)?(vector|list)/.test(given[1] ?? "")
        ? undefined
        : CONTAINERS[name];
    return kind ? { kind, item: isMap ? pair : first, isMap } : UNKNOWN;
  }

  private record(record: Node, open: Node[], depth: number): Layout {
    if (open.includes(record)) return UNKNOWN;
    const within = [...open, record];
    const inherited = (record.bases ?? []).flatMap((base) => {
      const layout = this.of(typeText(base), within, depth);
      return layout.kind === "record" ? layout.fields : [];
    });
    const own = record.children
      .filter(
        (each) =>
          each.kind === "FieldDecl" &&
          each.name &&
          !each.isBitfield &&
          !typeText(each).includes("&"),
      )
      .map((each): [string, Layout] => [each.name ?? "", this.of(typeText(each), within, depth)]);
    const fields = [...new Map([...inherited, ...own])].filter(
      ([, { kind }]) => kind !== "unknown",
    );
    return fields.length > 0 ? { kind: "record", fields: fields.slice(0, MOST_FIELDS) } : UNKNOWN;
  }
}

/** The measures of an expression, in the order in which `measured` in memory.ts takes them. */
export function measuresOf(layout: Layout, path: string): string[] {
  const own = [layout.kind === "bitset" ? `__lab_bits(${path})` : `sizeof(${path})`];
  if ("fields" in layout) {
    const measures = layout.fields.flatMap(([name, field]) => [
      `__builtin_offsetof(__typeof__(${path}), ${name})`,
      ...measuresOf(field, `${path}.${name}`),
    ]);
    return [...own, ...measures];
  }
  if (!("item" in layout)) return own;
  const item = "isMap" in layout ? `__lab_any(${path})` : `${path}[0]`;
  return [...own, ...measuresOf(layout.item, item)];
}

/** `vector<int *> *[4]` gives `vector<int *>` and `*[4]`. */
function splitDeclarator(type: string): [base: string, rest: string] {
  let depth = 0;
  for (let place = 0; place < type.length; place++) {
    const mark = type.charAt(place);
    depth += Number(mark === "<") - Number(mark === ">");
    if (depth === 0 && "*[(".includes(mark)) {
      return [type.slice(0, place).trim(), type.slice(place).replaceAll(" ", "")];
    }
  }
  return [type, ""];
}

function splitArguments(list: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const mark of list) {
    depth += Number("<(".includes(mark)) - Number(">)".includes(mark));
    if (mark === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += mark;
  }
  return parts.map((part) => part.trim());
}
