// The variables of each open call, the globals, and what has been printed.

import type { Language } from "../../../library/words";
import type { Cell, Held, OpenCall, Scene } from "../../lines/types";
import { h, patch } from "../dom";

/** A longer value than this has no room beside it for what it was. */
const SHORT = 8;

export class Variables {
  readonly dom = h("div", { className: "variables scroll", tabIndex: 0, role: "group" });
  /** The calls that the reader has folded or unfolded, by depth and name. */
  readonly #isUnfolded = new Map<string, boolean>();

  constructor() {
    this.dom.onclick = ({ target }) => {
      const section = (target as Element).closest("summary")?.closest("details");
      if (section) this.#isUnfolded.set(section.dataset.key ?? "", !section.open);
    };
  }

  show(scene: Scene | undefined, words: Language): void {
    this.dom.ariaLabel = words.say("lab-lines-variables");
    const { calls = [], moreCalls = 0, globals = [], printed } = scene ?? {};
    const plain = (title: string, content: HTMLElement): HTMLElement =>
      this.#section(title, true, h("summary", {}, h("span", {}, title)), content);
    patch(
      this.dom,
      ...calls.map((call) => this.#callOf(call, words)),
      moreCalls > 0 &&
        h("p", { className: "empty" }, words.say("program-more-calls", { count: moreCalls })),
      globals.length > 0 && plain(words.say("lab-lines-globals"), listOf(globals, words)),
      printed && plain(words.say("program-printed"), h("pre", {}, printed)),
    );
  }

  /** The outer calls of a recursion start folded, with only their short values in sight. */
  #callOf({ name, depth, line, isRepeat, variables }: OpenCall, words: Language): HTMLElement {
    const few = variables.filter(({ text, drawing }) => !drawing && text.length <= SHORT);
    const summary = h(
      "summary",
      {},
      h("code", {}, name),
      h("span", { className: "gist" }, few.map((it) => `${it.name}=${it.text}`).join(" ")),
      h("small", {}, words.say("lab-lines-on-line", { line })),
    );
    return this.#section(
      `${depth} ${name} ${isRepeat}`,
      !isRepeat,
      summary,
      listOf(variables, words),
    );
  }

  #section(key: string, isOpen: boolean, summary: HTMLElement, content: HTMLElement): HTMLElement {
    const section = h("details", { open: this.#isUnfolded.get(key) ?? isOpen }, summary, content);
    section.dataset.key = key;
    return section;
  }
}

/** What has just changed, in words, for those who cannot see it marked. */
export function sayChanges({ calls, globals }: Scene, words: Language): string[] {
  const changed = [...calls.flatMap((call) => call.variables), ...globals].filter(
    (held) => held.isChanged,
  );
  const said = changed.map(({ name, text }) =>
    words.say("lab-lines-is-now", { name, value: text }),
  );
  // A list that is passed down a recursion changes in every call.
  return [...new Set(said)];
}

function listOf(variables: Held[], words: Language): HTMLElement {
  const entryOf = (held: Held): HTMLElement => {
    const note = held.isChanged && unseen(` (${words.say("lab-lines-changed")})`);
    const entry = h("div", {}, h("dt", {}, held.name, note), h("dd", {}, ...pictureOf(held)));
    entry.classList.toggle("changed", held.isChanged);
    entry.classList.toggle("drawn", held.drawing !== null);
    return entry;
  };
  return h("dl", {}, ...variables.map(entryOf));
}

function pictureOf({ name, text, was, drawing }: Held): (HTMLElement | false)[] {
  if (!drawing) {
    const showsOld = was !== null && Math.max(was.length, text.length) <= SHORT;
    return [showsOld && h("s", { ariaHidden: "true" }, was), h("span", {}, text)];
  }
  if ("grid" in drawing) return [gridOf(name, drawing.grid)];
  const cells = drawing.row.map((cell) => h("span", {}, cellOf("span", cell)));
  return [h("div", { className: "cells", role: "img", ariaLabel: text }, ...cells)];
}

function gridOf(name: string, rows: Cell[][]): HTMLElement {
  const heading = (scope: string, index: number): HTMLElement => h("th", { scope }, String(index));
  const top = h("tr", {}, h("td"), ...(rows[0] ?? []).map((_, index) => heading("col", index)));
  const rowOf = (cells: Cell[], index: number): HTMLElement =>
    h("tr", {}, heading("row", index), ...cells.map((cell) => cellOf("td", cell)));
  return h("table", { ariaLabel: name }, top, ...rows.map(rowOf));
}

function cellOf(tag: "td" | "span", { text, isBlank, isChanged }: Cell): HTMLElement {
  const cell = h(tag, { className: "slot" }, text);
  cell.classList.toggle("blank", isBlank);
  cell.classList.toggle("changed", isChanged);
  return cell;
}

export function unseen(text: string): HTMLElement {
  return h("span", { className: "unseen" }, text);
}
