// Right programs in many styles. A file's first line says how it is started and what it gives:
//
//     start=literal|input|argument|call  gives=lists|pairs|grids|count|grids+count|json  goal=all|one
//
// Its search follows, which slips may change. After "--- driver" comes the part that starts it and
// prints. After "--- call" comes an expression that only the truth's run evaluates. `$N` is the size.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("styles", import.meta.url));
const LANGUAGES = { py: "python", js: "javascript" };

export function readStyles(folder = FOLDER) {
  return readdirSync(folder)
    .sort()
    .map((file) => {
      const text = readFileSync(join(folder, file), "utf8");
      const [, facts, search, part, rest] = text.match(/^(.*?)\n(.*)\n--- (\w+)\n(.*)\n$/s);
      return {
        name: file.replace(/\.txt$/, ""),
        language: LANGUAGES[file.split(".")[1]],
        ...Object.fromEntries(facts.split(" ").map((fact) => fact.split("="))),
        search,
        [part]: rest,
        size: 8,
      };
    });
}

/** The text that a learner would paste. */
export function sourceOf({ search, driver, size }) {
  return `${driver ? `${search}\n\n${driver}` : search}\n`.replaceAll("$N", size);
}
