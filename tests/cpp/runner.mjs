// The runner of C and C++, in Node, with no page and no judge.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "../../tools/bundle/paths.mjs";
import { buildClang } from "../../tools/clang/build.mjs";
import { importTypeScript } from "../../tools/clang/typescript.mjs";

const folder = await buildClang();
const packed = (name) => new Blob([readFileSync(join(folder, name))]);
const { compileClang, toolsFrom } = await importTypeScript(join(WWW, "lab/cpp/tools.ts"));
const { runnerFor } = await importTypeScript(join(WWW, "lab/cpp/runner.ts"));
const tools = toolsFrom(await compileClang(packed("clang.bin")), packed("c.bin"), async () =>
  packed("cpp.bin"),
);

export const runners = { c: runnerFor("c", tools), cpp: runnerFor("cpp", tools) };

/** What each program is given, as its input and as its argument. */
export const SIZE = 6;

export function run(language, source, job = {}) {
  return runners[language].run(source, {
    size: SIZE,
    seed: 1,
    numbers: [],
    input: `${SIZE}\n\n`,
    arguments: [String(SIZE)],
    call: null,
    watch: null,
    mostWork: 10_000_000,
    mostOutput: 1_000_000,
    ...job,
  });
}

const PROGRAMS = new URL("programs/", import.meta.url);

export function program(name) {
  return {
    name,
    language: name.split(".").pop(),
    source: readFileSync(new URL(name, PROGRAMS), "utf8"),
  };
}

export function allPrograms() {
  return readdirSync(PROGRAMS).sort().map(program);
}
