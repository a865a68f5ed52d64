// Puts the lab's phrases into the reader's language and notation.

import type { Language } from "../library/words";
import type { Square } from "../n-queens";
import type { Phrase } from "./types";

/** `labels` is the element's option: how rows and columns are named. */
export function sayPhrase({ id, args }: Phrase, language: Language, labels = "0"): string {
  const nameOf = ({ row, col }: Square): string => {
    if (labels === "chess" && col < 26) {
      return `${String.fromCharCode(97 + col)}${Number(args.size) - row}`;
    }
    const first = labels === "0" ? 0 : 1;
    return language.say("square", { row: row + first, column: col + first });
  };
  const named = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === "object" ? nameOf(value) : value,
  ]);
  return language.say(id, Object.fromEntries(named));
}
