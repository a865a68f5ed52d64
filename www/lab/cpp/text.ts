// A program's text, and the little that must be read from it where the tree does not say.

const COMMENT_OR_STRING =
  /\/\/(?:\\\r?\n|[^\n])*|\/\*[\s\S]*?(?:\*\/|$)|R"(\w*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\\n])*"|(?<![0-9])'(?:\\.|[^'\\\n])*'/g;

export interface Replacement {
  start: number;
  end: number;
  text: string;
}

export class Text {
  /** The same, with spaces for its comments and for the insides of its strings. */
  readonly code: string;
  /** For each byte of its UTF-8, in which clang counts, the place in the string. */
  private readonly places: number[] = [];
  private readonly lineStarts = [0];

  constructor(readonly whole: string) {
    this.code = whole.replace(COMMENT_OR_STRING, (match) => {
      const blank = match.replace(/[^\n]/g, " ");
      return match.startsWith("/") ? blank : `"${blank.slice(2)}"`;
    });
    let place = 0;
    for (const character of whole) {
      const point = character.codePointAt(0) ?? 0;
      const bytes = point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      for (let byte = 0; byte < bytes; byte++) this.places.push(place);
      place += character.length;
      if (character === "\n") this.lineStarts.push(place);
    }
  }

  fromByte(byte: number): number {
    return this.places[byte] ?? this.whole.length;
  }

  /** Both count from 1, and the column counts bytes. */
  fromLineAndColumn(line: number, column: number): number {
    const start = this.lineStarts[line - 1] ?? this.whole.length;
    return this.fromByte(this.places.indexOf(start) + column - 1);
  }

  lineAt(place: number): number {
    return this.lineStarts.findLastIndex((start) => start <= place) + 1;
  }

  /** What `pattern`, which must be sticky, matches in the code at a place. */
  match(pattern: RegExp, place: number): RegExpExecArray | null {
    pattern.lastIndex = place;
    return pattern.exec(this.code);
  }

  /** The place after the bracket that closes the one at `opening`. */
  afterBracket(opening: number): number {
    let depth = 0;
    for (let place = opening; place < this.code.length; place++) {
      if ("([{".includes(this.code.charAt(place))) depth++;
      if (")]}".includes(this.code.charAt(place)) && --depth === 0) return place + 1;
    }
    return this.code.length;
  }

  /** Given the end of a macro's name, the end of its use. */
  afterArguments(place: number): number {
    const gap = this.match(/\s*(?=\()/y, place)?.[0];
    return gap === undefined ? place : this.afterBracket(place + gap.length);
  }

  /** Most statements end, in the tree, before their semicolon. */
  afterSemicolon(place: number): number {
    if (this.code[place - 1] === ";") return place;
    return place + (this.match(/\s*;/y, place)?.[0].length ?? 0);
  }

  /** Each replacement keeps the line breaks that it covers, so every line keeps its number. */
  replaced(replacements: Replacement[]): string {
    let [result, done] = ["", 0];
    for (const { start, end, text } of replacements.toSorted((a, b) => a.start - b.start)) {
      if (start < done) continue;
      const breaks = this.whole.slice(start, end).replace(/[^\n]/g, "");
      result += this.whole.slice(done, start) + text + breaks;
      done = end;
    }
    return result + this.whole.slice(done);
  }
}
