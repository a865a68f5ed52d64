// What real Java makes of programs, and how that is held against the runner's outcome.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HERE = fileURLToPath(new URL(".", import.meta.url));

/** What every program is given. */
export const [INPUT, ARGUMENT] = ["6\n", "5"];

/** Those named `java-…` try the language, and the others are solvers in students' styles. */
export const PROGRAMS = Object.fromEntries(
  readdirSync(join(HERE, "programs"))
    .filter((file) => file.endsWith(".java"))
    .map((file) => [file.slice(0, -5), readFileSync(join(HERE, "programs", file), "utf8")]),
);

/** For each source, a line that says how it ended, and then what it printed. It needs a JDK. */
export function truths(sources) {
  const folder = mkdtempSync(join(tmpdir(), "java-"));
  try {
    for (const [index, source] of sources.entries()) {
      writeFileSync(join(folder, `${index}.java`), source);
    }
    const quickly = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
    execFileSync("java", [...quickly, join(HERE, "Oracle.java"), folder, INPUT, ARGUMENT]);
    return sources.map((_, index) => readFileSync(join(folder, `${index}.txt`), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** An outcome, written as a truth is. */
export function told({ ending: { kind, line, message }, output = "" }) {
  if (kind === "syntax") return `refused ${line}\n`;
  return `${kind === "exception" ? `${message.split(":")[0]} ${line}` : kind}\n${output}`;
}

/**
 * How an outcome stands to the truth: `same`; `unsupported`; `lenient`, if it ran what `javac`
 * refuses; `elsewhere`, if both refuse it but at other lines; or `different`, which must never be.
 */
export function comparison(outcome, truth) {
  const [ending] = truth.split("\n");
  const { kind, line } = outcome.ending;
  if (kind === "unsupported") return "unsupported";
  if (ending.startsWith("refused")) {
    if (kind !== "syntax") return "lenient";
    return ending.split(" ").includes(String(line)) ? "same" : "elsewhere";
  }
  // Java leaves open how deep calls may go, and what an array's address is.
  if (ending === "stack") return kind === "stack" ? "same" : "different";
  const [ours, theirs] = [told(outcome), truth].map((text) => text.replace(/@[\da-f]+/g, "@"));
  return ours === theirs ? "same" : "different";
}
