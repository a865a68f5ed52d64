// The code and the English catalogue agree on every message and argument.

import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../tools/bundle/paths.mjs";
import { catalogueOf, needs } from "../support/catalogues.mjs";

async function sources() {
  const texts = [await readFile(join(ROOT, "index.html"), "utf8")];
  for (const folder of ["crates", "tools/bundle", "www"].map((name) => join(ROOT, name))) {
    for (const name of await readdir(folder, { recursive: true })) {
      if (/\.(rs|ts|mjs|html)$/.test(name) && !/(^|[\\/])tests[\\/]/.test(name)) {
        texts.push(await readFile(join(folder, name), "utf8"));
      }
    }
  }
  return texts.join("\n").replace(/^\s*(\/\/|\/?\*\W).*$/gm, "");
}

/** The first word of each item in the list that `code` starts with, up to its closing bracket. */
function namesIn(code) {
  let [depth, outer] = [0, ""];
  for (const token of code.match(/"(?:\\.|[^"\\])*"|[^"]/g)) {
    if (")]}".includes(token) && depth-- === 0) break;
    if ("([{".includes(token)) depth++;
    if (depth === 0) outer += token.length > 1 ? "" : token;
  }
  return outer
    .split(",")
    .flatMap((item) => item.match(/\w+/) ?? [])
    .sort();
}

const [english, code] = [await catalogueOf("en"), await sources()];
/** `say!(words, "id", a, b = …)` in Rust, `.say("id", { a, b: … })` in TypeScript, and HTML's. */
const USES =
  /say!\(\s*[\w.()]+,\s*"([\w-]+)"|\.say\(\s*"([\w-]+)"(?:,\s*\{)?|data-say[\w-]*="([\w-]+)"/g;
const uses = [...code.matchAll(USES)].map((match) => ({
  id: match[1] ?? match[2] ?? match[3],
  given: match[3] ? [] : namesIn(code.substr(match.index + match[0].length, 2000)),
}));

test("each use of a message gives exactly the arguments that it needs", () => {
  assert.ok(uses.length > 200);
  for (const { id, given } of uses) assert.deepEqual(given, needs(english, id), id);
});

test("every message is used", () => {
  const families = [...code.matchAll(/\.named(?:_with)?\(\s*"([\w-]+)"|\.say\(\s*`([\w-]+)-\$/g)];
  const prefixes = families.map((match) => `${match[1] ?? match[2]}-`);
  const used = new Set([
    ...uses.map(({ id }) => id),
    ...[...code.matchAll(/\.format\("([\w-]+)"/g)].map((match) => match[1]),
    // The lab chooses its messages in a worker, and the page says them.
    ...[...code.matchAll(/"(lab-[\w-]+)"/g)].map((match) => match[1]),
    ...[...english.values()].flatMap(({ references }) => references),
  ]);
  const isUnused = (id) => !used.has(id) && !prefixes.some((prefix) => id.startsWith(prefix));
  assert.deepEqual([...english.keys()].filter(isUnused), []);
});
