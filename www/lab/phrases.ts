// Puts the lab's phrases into the reader's language and notation.

import type { Language } from "../library/words";
import type { Square } from "../n-queens";
import type { Examination, Phrase } from "./types";

/** `labels` is the element's option: how rows and columns are named. */
export function sayPhrase({ id, args }: Phrase, language: Language, labels = "0"): string {
  const nameOf = ({ row, col }: Square): string => {
    if (labels === "chess" && col < 26) {
      return `${String.fromCharCode(97 + col)}${Number(args.size) - row}`;
    }
    const first = labels === "0" ? 0 : 1;
    return language.say("square", { row: row + first, column: col + first });
  };
  const said = (value: Phrase["args"][string]): string | number => {
    if (Array.isArray(value)) return new Intl.ListFormat(language.tag).format(value.map(String));
    return typeof value === "object" ? nameOf(value) : value;
  };
  const named = Object.entries(args).map(([name, value]) => [name, said(value)]);
  return language.say(id, Object.fromEntries(named));
}

/** A finding's one or two sentences. */
export function sayFinding(
  { message, detail }: NonNullable<Examination["finding"]>,
  language: Language,
  labels?: string,
): string {
  const sentences = [message, detail].flatMap((each) => each ?? []);
  return sentences.map((each) => sayPhrase(each, language, labels)).join(" ");
}
