// The line that is being played, for a narrow page, where the editor is far below the board.

import { fill, h } from "./dom";

export class Quote {
  readonly dom = h("button", { type: "button", className: "quote", hidden: true });
  #line = 0;
  #isWanted = false;

  constructor(goTo: (line: number) => void) {
    this.dom.onclick = () => goTo(this.#line);
  }

  /** It is wanted from Show me until the next run, unless the editor lies beside the board. */
  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    this.dom.hidden ||= !isWanted;
  }

  show(line: number, source: string): void {
    const text = this.#isWanted ? source.split(/\r\n?|\n/)[line - 1] : undefined;
    this.#line = line;
    this.dom.hidden = text === undefined;
    if (text !== undefined) fill(this.dom, h("span", {}, String(line)), h("code", {}, text.trim()));
  }
}
