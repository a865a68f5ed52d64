// What a program does under gcc or g++.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Variables start cleared, as in the lab. The sanitizers say when the rest is undefined. */
const FLAGS = "-w -DONLINE_JUDGE -ftrivial-auto-var-init=zero".split(" ");
const CHECKS =
  "-fsanitize=address,bounds-strict,null,return,integer-divide-by-zero -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS".split(
    " ",
  );
const COMPILERS = { c: ["gcc", "-std=gnu17"], cpp: ["g++", "-std=gnu++20"] };

/** @returns {{ kind: "refused" | "endless" | "failed" | "finished", output?: string }} */
export function runNatively({ language, source }, size, { isChecked }) {
  const folder = mkdtempSync(join(tmpdir(), "n-queens-native-"));
  try {
    const [compiler, standard] = COMPILERS[language];
    const file = `program.${language}`;
    writeFileSync(join(folder, file), source);
    const flags = [standard, ...FLAGS, ...(isChecked ? CHECKS : []), file, "-lm"];
    const compiled = spawnSync(compiler, flags, { cwd: folder });
    if (compiled.error) throw compiled.error;
    if (compiled.status !== 0) return { kind: "refused" };
    const env = { ASAN_OPTIONS: "detect_leaks=0:hard_rss_limit_mb=1000:malloc_fill_byte=0" };
    const options = { input: `${size}\n\n`, encoding: "utf8", timeout: 3000, env };
    const { error, signal, stdout, stderr } = spawnSync(join(folder, "a.out"), [size], options);
    if (error && error.code !== "EPIPE") return { kind: "endless" };
    return {
      kind: signal || /Sanitizer|runtime error/.test(stderr) ? "failed" : "finished",
      output: stdout,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
