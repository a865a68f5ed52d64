// The Java runner, against what a JDK was recorded to do. It needs neither a JDK nor a browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { around, LINE, MISTAKES, UNSUPPORTED } from "../java/refusals.mjs";
import { outline, run } from "../java/runner.mjs";
import { comparison, HERE, PROGRAMS, told } from "../java/truth.mjs";

const recorded = (name) => readFileSync(join(HERE, name), "utf8");
const lineOf = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

test("each program prints what it does in Java", async () => {
  assert.ok(Object.keys(PROGRAMS).length >= 40);
  for (const [name, source] of Object.entries(PROGRAMS)) {
    assert.equal(told(await run(source)), recorded(`programs/${name}.txt`), name);
  }
});

test("slips print, throw and are refused as in Java", async () => {
  const slips = recorded("slips.jsonl").trimEnd().split("\n");
  assert.ok(slips.length >= 100);
  for (const [name, change, truth] of slips.map((line) => JSON.parse(line))) {
    const lines = PROGRAMS[name].split("\n");
    const outcome = await run(lines.toSpliced(...change).join("\n"));
    assert.equal(comparison(outcome, truth), "same", `${name} ${change}: ${told(outcome)}`);
  }
});

test("a plain mistake is given with its line", async () => {
  for (const [line, message] of MISTAKES) {
    assert.deepEqual((await run(around(line))).ending, { kind: "syntax", line: LINE, message });
  }
});

test("what we lack is named with its line, and stops a program only when it is reached", async () => {
  for (const [line, message] of UNSUPPORTED) {
    const { ending, output } = await run(around(line));
    assert.deepEqual([ending, output], [{ kind: "unsupported", line: LINE, message }, "before\n"]);
    assert.equal((await run(around(`if (n < 0) { ${line} }`))).output, "before\nafter\n");
  }
});

test("a program that is nested too deeply, or is no program, is not blamed", async () => {
  const deep = around(`n = ${"(".repeat(5000)}1${")".repeat(5000)};`);
  for (const source of [deep, "class Q extends JFrame {}", "for (;;) {}"]) {
    assert.equal((await outline(source)).ending.kind, "unsupported");
  }
});

test("no handler can catch the end of a run", async () => {
  const swallow = (line) =>
    around(`while (s != null) try { ${line} } catch (Throwable e) {} finally { n++; }`);
  assert.equal((await run(swallow("n--;"), { mostWork: 1000 })).ending.kind, "work");
  assert.equal(told(await run(swallow("System.exit(0);"))), "finished\nbefore\n");
});

test("wanting more input or arguments is not an exception", async () => {
  const reader = "new java.io.BufferedReader(new java.io.InputStreamReader(System.in))";
  for (const wanted of ["args[1]", `${reader}.readLine()`, "new Scanner(System.in).next()"]) {
    const { ending } = await run(around(`n = Integer.parseInt(${wanted});`), { input: "" });
    assert.deepEqual([ending.kind, ending.line], ["input", LINE]);
  }
});

test("a class with no main or imports is outlined, and called with typed arguments", async () => {
  const source = PROGRAMS["char-grid"].replace(/import.*|public static void main[^}]*}/g, "");
  const { functions, calls } = await outline(source);
  const shapes = functions.map(({ parameters }) => parameters.map(({ shape }) => shape).join());
  assert.deepEqual([calls, shapes], [[], ["number", "number,grid,grid", "grid,number,number"]]);
  const call = { function: 0, constructor: [], arguments: [4], again: true };
  const { returned, again } = await run(source, { call });
  assert.deepEqual(returned.map(String), [".Q..,...Q,Q...,..Q.", "..Q.,Q...,...Q,.Q.."]);
  assert.deepEqual(again.returned, returned);
});

test("a number, and a board that is written out, take another size", async () => {
  const source = PROGRAMS["written-out-board"];
  const { numbers } = await outline(source);
  const boards = numbers.flatMap(({ role }, place) => (role === "board" ? [[place, 0]] : []));
  assert.match((await run(source, { size: 5, numbers: boards })).output, /^((\S ){5}\n){5}$/);
});

test("a recording has Java's own names, values and lines", async () => {
  const source = PROGRAMS["linked-queens"].replace("private int found;", "static int found;");
  const watch = { variables: null, entries: 100_000, lines: 400 };
  const { lines, trace } = await run(source, { watch });
  const names = new Set(lines.steps.flatMap(({ changes }) => changes.map(({ name }) => name)));
  const own = ["args", "c", "col", "distance", "found", "last", "length", "n", "next", "this"];
  assert.deepEqual([...names].sort(), own);
  assert.ok(trace.variables.every(({ name }) => !name.includes("$")));
  assert.ok(lines.values.some(({ text }) => text === "Link{col=2, next=Link{col=0, next=null}}"));

  const opening = lines.steps.slice(0, 4).map(({ kind, name, line }) => [kind, name, line]);
  assert.deepEqual(opening, [
    ["call", "main", lineOf(source, "void main")],
    ["line", null, lineOf(source, "new Chain(6)")],
    ["call", "Chain", lineOf(source, "Chain(int n)")],
    ["line", null, lineOf(source, "this.n = n")],
  ]);
});
