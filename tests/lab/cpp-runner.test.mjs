// The runner of C and C++, in Node. tests/cpp/compare.mjs holds it to gcc and g++ on far more.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { program, run, runners } from "../cpp/runner.mjs";

const OUTPUTS = JSON.parse(readFileSync(new URL("../cpp/outputs.json", import.meta.url), "utf8"));
const SAMPLE = [
  ...["from-one", "eights", "macros", "no-value", "variable-length", "wide-format"].map(
    (name) => `${name}.c`,
  ),
  ...["own-count", "contest", "cleared-array", "class-new"].map((name) => `${name}.cpp`),
];
const EVERYTHING = { variables: null, entries: 5000, lines: 5000 };

/** A C program whose `main` has these lines, from line 3. */
const inC = (...lines) => `#include <stdlib.h>\nint main() {\n${lines.join("\n")}\n}`;

/** The variables at the first step on a line, as they are written, by name. */
function shownAt({ steps, values }, line) {
  const shown = {};
  for (const step of steps) {
    for (const { name, value } of step.changes) shown[name] = values[value]?.text;
    if (step.line === line) return shown;
  }
}

for (const name of SAMPLE) {
  test(`${name} prints what it does under gcc or g++`, async () => {
    const { language, source } = program(name);
    const { ending, output } = await run(language, source);
    assert.deepEqual([ending.kind, output], ["finished", OUTPUTS[name]]);
  });
}

test("a size in a macro and a blank board that is written out change together", async () => {
  const { source } = program("grid-define.c");
  const { numbers } = await runners.c.outline(source);
  const roles = numbers.map(({ role, name }) => `${role} ${name}`.trim());
  assert.deepEqual(roles, ["named N", ...Array(5).fill("board")]);
  const { output } = await run("c", source, { size: 5, numbers: numbers.map((_, at) => [at, 0]) });
  const columns = output
    .trimEnd()
    .split("\n")
    .map((row) => row.trim().split(/ +/).indexOf("1"));
  assert.deepEqual(columns, [0, 3, 1, 4, 2]);
});

test("LeetCode's answers are called with no main and no includes", async () => {
  const boards = [".Q.. ...Q Q... ..Q.", "..Q. Q... ...Q .Q.."].map((rows) => rows.split(" "));
  for (const { language, source } of ["leetcode-boards.c", "leetcode-boards.cpp"].map(program)) {
    const { functions } = await runners[language].outline(source);
    const place = functions.findIndex(({ name }) => name === "solveNQueens");
    assert.deepEqual(functions[place].parameters, [
      { name: "n", optional: false, shape: "number" },
    ]);
    const call = { function: place, constructor: [], arguments: [4], again: true };
    const { returned, again } = await run(language, source, { call });
    assert.deepEqual([returned, again.returned], [boards, boards]);
  }
});

test("every kind of container is read from memory", async () => {
  const cases = [
    ["vector<vector<int>> grid{{1, 2}, {3}};", "{{1, 2}, {3}}"],
    ["vector<bool> flags{true, false};", "{true, false}"],
    [
      'vector<string> rows{"Q.", "longer than a short string"};',
      '{"Q.", "longer than a short string"}',
    ],
    ["array<short, 2> pairOf{-1, 2};", "{-1, 2}"],
    ["bitset<3> bits(6);", "{0, 1, 1}"],
    ["set<int> sorted{3, 1, 2, 5, 4};", "{1, 2, 3, 4, 5}"],
    ["set<char> letters{'b', 'a'};", "{'a', 'b'}"],
    ["set<pair<int, int>> squares{{1, 2}, {0, 3}};", "{{0, 3}, {1, 2}}"],
    ["unordered_set<long long> hashed{7};", "{7}"],
    ["map<int, bool> table{{2, true}};", "{{2, true}}"],
    ["unordered_map<int, int> lookup{{2, 5}};", "{{2, 5}}"],
    ["deque<int> both{1, 2}; both.push_front(0);", "{0, 1, 2}"],
    ["stack<int> pile; pile.push(4);", "{4}"],
    ["list<int> chain{8, 9};", "{8, 9}"],
    ["int **heap = new int *[1]; heap[0] = new int[2]{5, 6};", "{{5, 6}}"],
    ["int n = 2; long long varying[n]; varying[1] = -3;", "{0, -3}", "varying"],
    [
      "struct { double x; } unnamed; struct S { char c; int at[2]; } own{'q', {1, 2}};",
      "{1, 2}",
      "own.at",
    ],
    ["double half = 0.5;", "0.5"],
  ];
  const source = `int main() {\n${cases.map(([code]) => code).join("\n")}\nreturn 0;\n}`;
  const shown = shownAt((await run("cpp", source, { watch: EVERYTHING })).lines, cases.length + 2);
  for (const [code, text, name = code.match(/(\w+)( =|[{(;])/)[1]] of cases) {
    assert.equal(shown[name], text, code);
  }
});

test("a run is recorded line by line, into and out of calls", async () => {
  const source = `int twice(int x) {
  return 2 * x;
}
int main() {
  int sum = 0;
  for (int i = 1; i < 2; i++)
    sum += twice(i);
  return sum;
}`;
  const { steps, values } = (await run("c", source, { watch: EVERYTHING })).lines;
  const told = steps.map(({ kind, line, value, changes }) =>
    [
      kind,
      line,
      values[value]?.text,
      ...changes.map(({ name, value }) => `${name}=${values[value]?.text ?? ""}`),
    ]
      .filter(Boolean)
      .join(" "),
  );
  const expected = `call 4, line 5, line 6 sum=0, line 7 i=1, call 1 x=1, line 2, return 2 2, line 6 sum=2, line 8 i=, return 8 2`;
  assert.equal(told.join(", "), expected);
});

test("undefined behaviour has its line and values", async () => {
  const index = (name, index, length) => ({ what: "index", name, index, length });
  const cases = [
    ["c", inC("int row[8], i = 8;", "return row[i];"), 4, index("row", 8, 8)],
    ["c", inC("int *row = malloc(4 * sizeof(int));", "row[-1] = 1;"), 4, index("row", -1, 4)],
    ["c", inC("int zero = 0;", "return 1 % zero;"), 4, { what: "division" }],
    ["c", inC("int *row = NULL;", "return *row;"), 4, { what: "pointer" }],
    [
      "c",
      "int safe() {\n}\nint main() { safe();\nreturn safe(); }",
      2,
      { what: "no-return", name: "safe" },
    ],
    ["cpp", "int show() {\n}\nint main() { show(); }", 2, { what: "no-return", name: "show" }],
    ["cpp", "int main() { vector<string> b(2);\nb[1][0];\nb[1][3]; }", 3, index("b[1]", 3, 0)],
    [
      "cpp",
      "int main() { vector<int> q;\nq.pop_back(); }",
      2,
      { what: "library", words: "vector::pop_back called on an empty vector" },
    ],
  ];
  for (const [language, source, line, fault] of cases) {
    const { ending } = await run(language, source);
    assert.deepEqual(ending, { kind: "undefined-behaviour", line, undefined: fault }, source);
  }
});

test("a fault of the learner's is told from a gap of ours", async () => {
  const cases = [
    ["c", inC("int n = 8", "return n;"), "syntax", 3, /expected ';'/],
    ["c", inC("for (;;)", "  ;"), "work", 3],
    ["c", "int f(int n) {\nreturn f(n); }\nint main() { f(0); }", "stack"],
    ["c", `#include <stdio.h>\nint main() { int a, b;\nscanf("%d%d", &a, &b); }`, "input", 3],
    ["c", "#include <graphics.h>\nint main() { return DETECT; }", "module", 1, /graphics\.h/],
    ["c", "#include <windows.h>\nint main() { Sleep(1); }", "finished"],
    ["c", `#include <stdio.h>\nint main() {\nfopen("in.txt", "r"); }`, "unsupported", 3, /in\.txt/],
    [
      "c",
      `#include <conio.h>\nint main() { clrscr(); getch();\ngotoxy(1, 1); }`,
      "unsupported",
      3,
      /gotoxy/,
    ],
    ["c", inC("int inner(void) { return 0; }", "return inner();"), "unsupported", 3],
    ["c", inC("int bit = 63;", "return (1UL << bit) == 0;"), "unsupported", 4, /long/],
    ["cpp", "void f() {}\nint main() {\nthread(f).join(); }", "unsupported", 3, /thread/],
    ["cpp", "int main() { try {\nthrow 1; } catch (int) {} }", "unsupported", 2, /catch/],
    ["cpp", "int main() { vector<int> q;\nq.at(0); }", "exception", 2, /out_of_range/],
  ];
  for (const [language, source, kind, line, message] of cases) {
    const { ending } = await run(language, source, { mostWork: 100_000 });
    assert.equal(ending.kind, kind, source);
    if (line) assert.equal(ending.line, line, source);
    if (message) assert.match(ending.message, message);
  }
});
