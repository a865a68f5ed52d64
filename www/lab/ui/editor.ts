// The editor, with its marks: the line being played, where a fault shows, and the line to change.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import type { ProgramLanguage } from "../../n-queens";
import { h, sheetFor } from "./dom";
import css from "./editor.css";
import { sharedEnds } from "./hints/diff";
import markCss from "./hints/mark.css";

type Mark = "current" | "before" | "symptom" | "faulty";

const SYNTAX: Record<ProgramLanguage, Extension> = {
  python: [pythonLanguage, indentUnit.of("    ")],
  javascript: javascriptLanguage,
  java: [StreamLanguage.define(java), indentUnit.of("    ")],
  c: [StreamLanguage.define(c), indentUnit.of("    ")],
  cpp: [StreamLanguage.define(cpp), indentUnit.of("    ")],
  log: [],
};

/** The classes are those of the code panel's listings. */
const colours = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.literal, tags.bool, tags.null], class: "literal" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "function" },
  { tag: tags.comment, class: "comment" },
]);

const moveMark = StateEffect.define<{ mark: Mark; line: number }>();

/** A mark stays with its line as the text round it changes. */
function markField(mark: Mark): Extension {
  return StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, { changes, effects, newDoc }) {
      const move = effects.find((effect) => effect.is(moveMark) && effect.value.mark === mark);
      if (!move) return marks.map(changes);
      const { line } = move.value;
      if (line < 1 || line > newDoc.lines) return Decoration.none;
      return Decoration.set(Decoration.line({ class: mark }).range(newDoc.line(line).from));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
}

export class Editor {
  readonly #view: EditorView;
  readonly #syntax = new Compartment();
  readonly #label = new Compartment();
  #language: ProgramLanguage = "log";
  /** The last label, and the lines last played. Any dispatch lays the page out, so none is wasted. */
  #name = "";
  #played = "";

  constructor(
    text: string,
    listeners: { edit(text: string): void; run(): void; pressLine(line: number): void },
  ) {
    const run = (): boolean => {
      listeners.run();
      return true;
    };
    const pressLineAt = (view: EditorView, offset = view.state.selection.main.head): boolean => {
      listeners.pressLine(view.state.doc.lineAt(offset).number);
      return true;
    };
    this.#view = new EditorView({
      doc: text,
      // Or else its styles would go into the page.
      root: h("div").attachShadow({ mode: "open" }),
      extensions: [
        lineNumbers({ domEventHandlers: { click: (view, { from }) => pressLineAt(view, from) } }),
        keymap.of([{ key: "Alt-Enter", run: (view) => pressLineAt(view) }]),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(colours),
        markField("before"),
        markField("current"),
        markField("symptom"),
        markField("faulty"),
        keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        this.#syntax.of([]),
        this.#label.of([]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isOurs = transactions.some((each) => each.isUserEvent("load"));
          if (docChanged) this.#played = "";
          if (docChanged && !isOurs) listeners.edit(state.doc.toString());
        }),
      ],
    });
  }

  /**
   * Fills a new box that is in a page. It takes a shadow root of its own, because one that has been
   * in another document goes on giving that document's selection.
   */
  attach(box: HTMLElement): void {
    const root = box.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheetFor(box, css + markCss)];
    root.append(this.#view.dom);
    this.#view.setRoot(root);
  }

  /** Replaces the text. Undo brings the old one back. */
  load(text: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, userEvent: "load" });
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  /** Changes the text as the reader would, in one step that Undo takes back. */
  replace(text: string): void {
    const { state } = this.#view;
    const [now, wanted] = [state.doc.toString(), state.toText(text).toString()];
    const [from, end] = sharedEnds(now, wanted);
    const changes = { from, to: now.length - end, insert: wanted.slice(from, wanted.length - end) };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  setLanguage(language: ProgramLanguage): void {
    if (language === this.#language) return;
    this.#language = language;
    this.#view.dispatch({ effects: this.#syntax.reconfigure(SYNTAX[language]) });
  }

  /** Names the editor. The label tells the way out by keyboard, so it is also shown. */
  setLabel(label: string): void {
    if (label === this.#name) return;
    this.#name = label;
    const attributes = [
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.editorAttributes.of({ "data-label": label }),
    ];
    this.#view.dispatch({ effects: this.#label.reconfigure(attributes) });
  }

  /** Marks a line, counted from 1, and brings it into sight. Line 0 takes the mark away. */
  mark(mark: "symptom" | "faulty", line: number): void {
    this.#bringIntoSight(line);
    this.#view.dispatch({ effects: moveMark.of({ mark, line }) });
  }

  /** The same for the line that is being played, and the one that led to it. */
  markPlayed(line: number, before: number): void {
    if (this.#played === `${line} ${before}`) return;
    this.#played = `${line} ${before}`;
    this.#bringIntoSight(before);
    this.#bringIntoSight(line);
    const moves = [
      { mark: "before", line: before },
      { mark: "current", line },
    ] as const;
    this.#view.dispatch({ effects: moves.map((move) => moveMark.of(move)) });
  }

  /** Puts the cursor at the start of a line. */
  goTo(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  /** The editor's own way of scrolling would move the page too. */
  #bringIntoSight(line: number): void {
    if (line < 1) return;
    const { top, bottom, height } = this.#view.lineBlockAt(this.#startOf(line));
    const scroller = this.#view.scrollDOM;
    const least = bottom + 2 * height - scroller.clientHeight;
    scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, least), top - height);
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}

/** What tells the other languages with braces from JavaScript. */
const SIGNS: [ProgramLanguage, RegExp][] = [
  ["java", /import java\.|System\.out|\b(public|private) \w|\bboolean\b/],
  ["cpp", /#include\s*<\w+>|std::|using namespace|vector<|public:/],
  ["c", /#include|\b(int|void) \w+\(/],
];

/** A guess that is good enough for colours. What runs is decided by `crates/lab/src/language`. */
export function looksLike(source: string): ProgramLanguage {
  const start = source.slice(0, 5000).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  const [colons, braces] = [count(/:[ \t]*$/gm), count(/[{;][ \t]*$/gm)];
  if (braces <= colons) return colons === 0 ? "log" : "python";
  return SIGNS.find(([, sign]) => sign.test(start))?.[0] ?? "javascript";
}
