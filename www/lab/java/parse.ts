// Parses Java with tree-sitter's grammar, into the tree that `crates/java/src/tree.rs` reads.

import { Language, type Node, Parser, type TreeCursor } from "web-tree-sitter";

/** Why a program cannot be run, as in `crates/java/src/problem.rs`. */
export interface Problem {
  kind: "mistake" | "unsupported";
  line: number;
  message: string;
}

export type Reply<T> = { done: T } | { problem: Problem };

type Tree = [
  kind: string,
  field: string,
  line: number,
  last: number,
  text: string,
  children: Tree[],
];

/** Every stage after this one recurses, and must not run out of stack. */
const MOST_DEPTH = 150;
const PUNCTUATION = new Set("(){},;.");
/** Java that is newer or odder than the grammar. */
const BEYOND_THE_GRAMMAR = /\\u|\bimport module\b|\bcase\b.*,.*(->|default)|\b(super|this)\s*\(/;

/** Gives a function from a program to its tree, as JSON. */
export async function loadParser(
  engine: WebAssembly.Module,
  grammar: WebAssembly.Module,
): Promise<(source: string) => Reply<string>> {
  await Parser.init({
    instantiateWasm(
      imports,
      receive: (...made: [WebAssembly.Instance, WebAssembly.Module]) => void,
    ) {
      WebAssembly.instantiate(engine, imports).then((instance) => receive(instance, engine));
      return {};
    },
  });
  const parser = new Parser().setLanguage(Language.loadSync(grammar));
  return (source) => {
    const tree = parser.parse(source);
    if (!tree) throw new Error("The parser gave no tree.");
    const cursor = tree.walk();
    try {
      if (tree.rootNode.hasError) return { problem: syntaxError(parser, tree.rootNode, source) };
      return { done: JSON.stringify(copy(cursor, source, 0)) };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { problem: { kind: "unsupported", line: cursor.startPosition.row + 1, message: "" } };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

function copy(cursor: TreeCursor, source: string, depth: number): Tree {
  if (depth > MOST_DEPTH) throw new RangeError("The program is nested too deeply.");
  const [kind, field] = [cursor.nodeType, cursor.currentFieldName ?? ""];
  const [line, last] = [cursor.startPosition.row + 1, cursor.endPosition.row + 1];
  if (kind === "string_literal" || !cursor.gotoFirstChild()) {
    const text = source.slice(cursor.startIndex, cursor.endIndex).toWellFormed();
    return [kind, field, line, last, text, []];
  }
  const words: string[] = [];
  const children: Tree[] = [];
  do {
    const word = cursor.nodeType;
    if (word.endsWith("_comment")) continue;
    if (cursor.nodeIsNamed || cursor.currentFieldName) {
      words.push("_");
      children.push(copy(cursor, source, depth + 1));
    } else if (!PUNCTUATION.has(word)) {
      words.push(word);
    }
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return [kind, field, line, last, words.join(" "), children];
}

/** Blames the token that no Java could go on with or, if that starts a line, the one before. */
function syntaxError(parser: Parser, root: Node, source: string): Problem {
  const stuck = stuckAt(parser, source);
  const all = leaves(root);
  const tokens = all.filter((token) => !token.isMissing);
  const isAhead = ({ startPosition: { row, column } }: Node): boolean =>
    (row - stuck.row || column - stuck.column) >= 0;
  const before = tokens.filter((token) => !isAhead(token)).at(-1);
  const stray = tokens.find(
    (each) => !isAhead(each) && each.type.endsWith("identifier") && each.text === "else",
  );
  const next = tokens.find(isAhead);
  const end = before?.endIndex ?? 0;
  const missing =
    all.find((token) => token.isMissing && !token.isNamed && token.startIndex === end)?.type ??
    [...";)]"].find((mark) => parses(parser, source.slice(0, end) + mark + source.slice(end)));
  const [beforeRow, nextRow] = [before?.endPosition.row ?? 0, next?.startPosition.row ?? 0];
  const isUnfinished = nextRow > beforeRow && !/^[;{}]$/.test(before?.text ?? ";");

  let [row, message] = [nextRow, `unexpected '${next?.text.slice(0, 20).toWellFormed()}'`];
  if (stray) [row, message] = [stray.startPosition.row, "'else' without 'if'"];
  else if (!next) [row, message] = [beforeRow, "reached end of file while parsing"];
  else if (missing) [row, message] = [beforeRow, `'${missing}' expected`];
  else if (isUnfinished)
    [row, message] = [beforeRow, `something is missing after '${before?.text}'`];
  const line = row + 1;
  const start = source.split("\n")[nextRow]?.trim() ?? "";
  const isBeyond = !missing && !isUnfinished && BEYOND_THE_GRAMMAR.test(start);
  return isBeyond ? { kind: "unsupported", line, message: "" } : { kind: "mistake", line, message };
}

/**
 * Where the parser first had no way on. The tree shows only how it recovered, which may be by
 * giving up a whole class, so the place is taken from its log.
 */
function stuckAt(parser: Parser, source: string): { row: number; column: number } {
  let place = { row: 0, column: 0 };
  let isStuck = false;
  parser.setLogger((message) => {
    isStuck ||= message.startsWith("resume version");
    const [, row, bytes] = message.match(/^process version.*row:(\d+), col:(\d+)/) ?? [];
    const [reached, column] = [Number(row), Number(bytes) / 2];
    if (!isStuck && (reached - place.row || column - place.column) > 0)
      place = { row: reached, column };
  });
  parser.parse(source)?.delete();
  parser.setLogger(null);
  return place;
}

function parses(parser: Parser, source: string): boolean {
  const tree = parser.parse(source);
  const isSound = tree?.rootNode.hasError === false;
  tree?.delete();
  return isSound;
}

function leaves(root: Node): Node[] {
  const found: Node[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.childCount > 0) waiting.push(...[...node.children].reverse());
    else if (!node.type.endsWith("_comment")) found.push(node);
  }
  return found;
}
