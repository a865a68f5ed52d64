// Checks every Python file with Ruff, which npm has as a library only. `--write` mends formatting.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const ruff = new Workspace(
  {
    "line-length": 100,
    "target-version": "py314",
    lint: { select: ["B", "C4", "E", "F", "I", "RUF", "SIM", "UP", "W"] },
  },
  PositionEncoding.Utf16,
);

/** The listings are templates, with tags and gaps that the Code panel fills. */
const LIST = ["ls-files", "--cached", "--others", "--exclude-standard", "*.py", ":!*/listings/*"];

function complain(place, message) {
  console.error(`${place}: ${message}`);
  process.exitCode = 1;
}

for (const path of execFileSync("git", LIST, { encoding: "utf8" }).trim().split("\n")) {
  const text = readFileSync(path, "utf8");
  const formatted = ruff.format(text);
  if (process.argv.includes("--write")) writeFileSync(path, formatted);
  else if (formatted !== text) complain(path, "run `node tools/ruff.mjs --write`");
  for (const { code, message, start_location } of ruff.check(formatted)) {
    complain(`${path}:${start_location.row}`, `${code} ${message}`);
  }
}
