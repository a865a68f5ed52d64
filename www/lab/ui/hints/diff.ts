// An edit as a small diff.

import type { Language } from "../../../library/words";
import type { Hunk } from "../../types";
import { h } from "../dom";

/** How much two texts share at their start, and then at their end. */
export function sharedEnds(first: ArrayLike<string>, second: ArrayLike<string>): [number, number] {
  const most = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < most && first[start] === second[start]) start++;
  while (start + end < most && first[first.length - end - 1] === second[second.length - end - 1]) {
    end++;
  }
  return [start, end];
}

export function diffOf(hunks: Hunk[], words: Language): HTMLElement {
  const shown = hunks.flatMap((hunk) => [contextOf(hunk) ?? [], hunk.removed, hunk.added].flat());
  // A phone has no room for indentation that every line has.
  const margin = Math.min(...shown.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  const row = (tag: "del" | "ins" | "span", number: string, line: string, other?: string) => {
    const sign = { del: "−", ins: "+", span: "" }[tag];
    const name = { del: words.say("lab-hint-removed"), ins: words.say("lab-hint-added"), span: "" };
    return h(
      tag,
      {},
      h("span", { className: "number" }, number),
      h("span", sign ? { role: "img", ariaLabel: name[tag] } : {}, sign),
      h("code", {}, ...stressed(line.slice(margin), other?.slice(margin))),
    );
  };
  const rows = hunks.flatMap((hunk) => {
    const { line, removed, added } = hunk;
    const context = contextOf(hunk);
    const only = (lines: string[]): string | undefined =>
      removed.length === 1 && added.length === 1 ? lines[0] : undefined;
    return [
      context !== null && row("span", String(line - 1), context),
      ...removed.map((text, index) => row("del", String(line + index), text, only(added))),
      ...added.map((text) => row("ins", "", text, only(removed))),
    ];
  });
  return h("div", { className: "diff" }, ...rows);
}

/** Lines that replace others need no line above to show where they go. */
function contextOf({ above, removed }: Hunk): string | null {
  return removed.length > 0 ? null : above;
}

/** A line, with the words and marks in which it differs from another in bold. */
function stressed(line: string, other = line): (Node | string)[] {
  const partsOf = (text: string): string[] => text.match(/[\p{L}\d_]+|[<>=!+&|-]+|./gu) ?? [];
  const parts = partsOf(line);
  const [start, end] = sharedEnds(parts, partsOf(other));
  const text = (from: number, to?: number): string => parts.slice(from, to).join("");
  const stop = parts.length - end;
  return [text(0, start), h("b", {}, text(start, stop)), text(stop)];
}
