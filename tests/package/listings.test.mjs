// Runs each program of the Code panel, as its Copy button gives it. Java and C++ need compilers,
// so they run only under `cargo xtask listings`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { runInNewContext } from "node:vm";
import { loadPyodide } from "pyodide";
import { button, onElement, useBrowser } from "../support/harness.mjs";

const browser = useBrowser();
const python = await loadPyodide();
const folder = await mkdtemp(join(tmpdir(), "listings-"));
after(() => rm(folder, { recursive: true }));

const LOCAL = ["min-conflicts", "hill-climbing", "annealing", "genetic", "genetic-textbook"];
const output = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });

/** How each language runs a program and gives its output, and how it prints a number as a step. */
const LANGUAGES = {
  py: {
    id: "python",
    log: (value) => `; print("step", ${value})`,
    run(source) {
      let text = "";
      python.setStdout({ batched: (line) => (text += `${line}\n`) });
      python.runPython("import random; random.seed(1)");
      python.runPython(source, { globals: python.toPy({}) });
      return text;
    },
  },
  js: {
    id: "javascript",
    log: (value) => `console.log("step " + (${value}));`,
    run(source) {
      let text = "";
      runInNewContext(source, { console: { log: (line) => (text += `${line}\n`) } });
      return text;
    },
  },
  java: {
    id: "java",
    isCompiled: true,
    log: (value) => `System.out.println("step " + (${value}));`,
    async run(source) {
      await writeFile(join(folder, "Queens.java"), source);
      return output("java", join(folder, "Queens.java"));
    },
  },
  cpp: {
    id: "cpp",
    isCompiled: true,
    log: (value) => `std::cout << "step " << (${value}) << "\\n";`,
    async run(source) {
      const [file, program] = [join(folder, "queens.cpp"), join(folder, "queens")];
      await writeFile(file, source);
      output("c++", "-std=c++11", "-Wall", "-Wextra", "-Werror", file, "-o", program);
      return output(program);
    },
  },
};

/** Every permutation of 0 to size - 1, in dictionary order. */
function permutations(size, start = []) {
  if (start.length === size) return [start];
  const unused = [...Array(size).keys()].filter((row) => !start.includes(row));
  return unused.flatMap((row) => permutations(size, [...start, row]));
}

function isSolution(rows) {
  const lines = [(row) => row, (row, col) => row + col, (row, col) => row - col];
  return lines.every((line) => new Set(rows.map(line)).size === rows.length);
}

/** What a depth-first program should print, bugs and all. */
function answers(method, size) {
  if (method === "no-diagonal-check") return permutations(size);
  const solutions = permutations(size).filter(isSolution);
  // Of the sizes here, only 5×5 has a solution that needs no backtracking.
  return method === "no-undo" ? solutions.slice(0, size === 5 ? 1 : 0) : solutions;
}

const numbersIn = (text) => text.match(/\d+/g)?.map(Number) ?? [];
const boardsIn = (text) => text.split("\n").filter(Boolean).map(numbersIn);

async function copied(options) {
  const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
  const page = await browser.embed(`<n-queens panels="code" ${attributes.join(" ")}></n-queens>`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await button(page, "Copy").click();
  await page.getByText("Copied").first().waitFor();
  return { page, source: await page.evaluate(() => navigator.clipboard.readText()) };
}

/** Makes a program print the row of each placement, and the column of each arc that it revises. */
function withSteps(source, { log }) {
  const steps =
    /queens\.(?:append|push|add|push_back)\((.*)\);?$|queens\[\w+\] = (row|col)$|(x), y = queue.*/gm;
  return source.replace(steps, (line, ...values) => line + log(values.find(Boolean)));
}

/** The same numbers, from the run on the board. */
function stepsOnBoard(page) {
  return onElement(page, (element) => {
    const steps = [];
    for (let event = element.step(); event; event = element.step()) {
      if (event.type === "place") steps.push(event.row);
      if (event.type === "revise") steps.push(event.col);
    }
    return steps;
  });
}

async function checkDepthFirst(language, options) {
  const { page, source } = await copied({ language: language.id, ...options });
  assert.match(source, options.fill === "rows" ? /\bcols?\b/ : /\brows?\b/);
  const printed = boardsIn(await language.run(source));
  assert.deepEqual(
    options.order ? printed.sort() : printed,
    answers(options.algorithm, options.size),
  );
  const steps = (await language.run(withSteps(source, language))).match(/^step .*/gm) ?? [];
  assert.deepEqual(numbersIn(steps.join()), await stepsOnBoard(page));
}

async function checkLocal(language, options) {
  const { source } = await copied({ language: language.id, ...options });
  const [board] = boardsIn(await language.run(source));
  // There is none at 3×3, so it must give up.
  if (options.size === 3) return assert.deepEqual(board, []);
  assert.deepEqual([...board].sort(), [...Array(options.size).keys()]);
  assert.ok(isSolution(board), `${board}`);
}

const files = (await readdir(new URL("../../crates/view/listings", import.meta.url))).sort();
for (const [algorithm, extension] of files.map((file) => file.split("."))) {
  const language = LANGUAGES[extension];
  if (!language || (language.isCompiled && !process.env.COMPILED_LISTINGS)) continue;
  test(`${algorithm} in ${language.id} is right in both fills`, async () => {
    if (LOCAL.includes(algorithm)) {
      // With its usual population, the textbook's algorithm often gives up.
      const population = algorithm === "genetic-textbook" ? 200 : 16;
      await checkLocal(language, { algorithm, size: 6, population });
      await checkLocal(language, { algorithm, size: 7, fill: "rows", population });
      await checkLocal(language, { algorithm, size: 3, population: 4 });
    } else {
      await checkDepthFirst(language, { algorithm, size: 5 });
      const size = algorithm === "brute-force" ? 4 : 6;
      await checkDepthFirst(language, { algorithm, size, fill: "rows" });
    }
  });
}

test("the look-ahead programs follow `order`", async () => {
  for (const algorithm of ["forward-checking", "ac3"]) {
    await checkDepthFirst(LANGUAGES.py, { algorithm, size: 7, order: "fewest-first" });
  }
});

test("the bitmask programs keep all 32 bits", async () => {
  for (const language of [LANGUAGES.py, LANGUAGES.js]) {
    const { page, source } = await copied({
      algorithm: "bitmask",
      language: language.id,
      size: 32,
    });
    const wanted = await onElement(page, (element) =>
      Array.from({ length: 600 }, () => element.step()).filter(({ type }) => type === "place"),
    );
    // Cut each call off once enough queens have been placed.
    const [count, stop] =
      language.id === "python"
        ? ["import itertools; calls = itertools.count()\n", "if next(calls) >= 200:"]
        : ["let calls = 0;\n", "if (calls++ >= 200) {"];
    const brief = count + withSteps(source, language).replace(/if .?rows ==.*/, stop);
    const steps = numbersIn(
      language
        .run(brief)
        .match(/^step .*/gm)
        .join(),
    );
    assert.deepEqual(
      steps.slice(0, 200),
      wanted.slice(0, 200).map(({ row }) => row),
    );
    assert.ok(steps.slice(0, 200).includes(31));
  }
});
