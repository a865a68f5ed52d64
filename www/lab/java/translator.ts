// From Java's text to JavaScript: the parser, and then `crates/java`.

import init, { Java } from "#java-wasm";
import type { Call, Outline } from "../protocol";
import type { Files } from "../sandbox/messages";
import declarations from "./library/declarations.java";
import { loadParser, type Reply } from "./parse";

export interface Request {
  /** Other values for some of the outline's numbers. */
  numbers: (readonly [place: number, value: number])[];
  call: Call | null;
}

export interface Translation {
  /** The body of a function that needs the library as `$`, and returns a `Start`, if it has one. */
  code: string;
  /** For each of its lines, the line of Java that it stands for, or 0. */
  lines: number[];
}

export interface Translator {
  outline(source: string): Reply<Outline>;
  translate(source: string, request: Request): Reply<Translation>;
}

/** What takes time to prepare, and can be handed from one worker to the next. */
export interface Prepared {
  modules: [parser: WebAssembly.Module, grammar: WebAssembly.Module, own: WebAssembly.Module];
  /** The tree of the library's declarations, once it has been parsed. */
  library?: string;
}

export async function prepare(files: Files): Promise<Prepared> {
  const compile = async (name: string): Promise<WebAssembly.Module> =>
    WebAssembly.compile(await new Response(files[`${name}.wasm`]).arrayBuffer());
  return {
    modules: await Promise.all([compile("parser"), compile("grammar"), compile("translator")]),
  };
}

export async function loadTranslator(prepared: Prepared): Promise<Translator> {
  const [parser, grammar, own] = prepared.modules;
  const [parse] = await Promise.all([loadParser(parser, grammar), init({ module_or_path: own })]);
  const library = prepared.library ? { done: prepared.library } : parse(declarations);
  if ("problem" in library) throw new Error(`declarations.java:${library.problem.line}`);
  prepared.library = library.done;
  const java = new Java(library.done);

  // A program is run many times over, so its tree is kept.
  let last = { source: "", tree: parse("") };
  const withTree = <T>(source: string, use: (tree: string) => string): Reply<T> => {
    if (last.source !== source) last = { source, tree: parse(source) };
    if ("problem" in last.tree) return last.tree;
    try {
      return JSON.parse(use(last.tree.done));
    } catch {
      // A fault of the translator's is no fault of the program's.
      return { problem: { kind: "unsupported", line: 0, message: "" } };
    }
  };
  return {
    outline: (source) => withTree(source, (tree) => java.outline(tree)),
    translate: (source, request) =>
      withTree(source, (tree) => java.translate(tree, JSON.stringify(request))),
  };
}
