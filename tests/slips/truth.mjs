// What a program really gives, from CPython or Node, read and judged with none of the lab's code.

import { execFile, execSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DISTINCT, SOLUTIONS } from "../support/known.mjs";

/** Asked for once, as a version manager's stand-in is slower to start than Python is. */
const PYTHON = execSync('python3 -c "import sys; print(sys.executable)"', {
  encoding: "utf8",
}).trim();

const RUNTIMES = {
  python: {
    file: "program.py",
    command: `ulimit -v 1000000; exec "${PYTHON}" -S "$@"`,
    printing: (call) => `import json\nprint()\nprint(json.dumps(${call}))`,
  },
  javascript: {
    file: "program.cjs",
    command: `exec "${process.execPath}" --max-old-space-size=400 "$@"`,
    printing: (call) => `console.log("\\n" + JSON.stringify(${call}));`,
  },
};

/**
 * Runs `source`, which is `program`'s text or an edit of it, at a size.
 *
 * @returns {Promise<{ failure?: "syntax" | "error" | "endless", count?: number, boards?: number[][][] }>}
 */
export async function answerOf(program, source, size) {
  const { file, command, printing } = RUNTIMES[program.language];
  const sized = `${program.search}\n${program.driver}`.match(/^.*\$N.*$/m)?.[0] ?? "";
  let text = source.replace(sized.replace("$N", program.size), () => sized.replace("$N", size));
  if (program.call) text += printing(program.call.replace("$N", size));

  const folder = await mkdtemp(join(tmpdir(), "slip-"));
  await writeFile(join(folder, file), text);
  // A limit on CPU time, unlike one on the clock, gives the same truth on a busy machine.
  const script = `ulimit -c 0; ulimit -t ${size < 7 ? 1 : 8}; ${command}`;
  const { error, stdout, stderr } = await new Promise((resolve) => {
    const options = { cwd: folder, maxBuffer: 50e6 };
    const done = (error, stdout, stderr) => resolve({ error, stdout, stderr });
    const child = execFile("sh", ["-c", script, "sh", file, size], options, done);
    child.stdin.on("error", () => {}).end(`${size}\n`);
  });
  await rm(folder, { recursive: true });

  if (/^(Syntax|Indentation)Error/m.test(stderr)) return { failure: "syntax" };
  if (error) return { failure: error.code === 1 ? "error" : "endless" };
  const lines = stdout.split("\n").filter((line) => line.trim());
  return Object.assign({}, ...program.gives.split("+").map((form) => READERS[form](lines, size)));
}

const numbersIn = (line) => (line.match(/-?\d+/g) ?? []).map(Number);
const fromList = (list) => list.map((col, row) => [row, col]);
const fromGrid = (rows) =>
  rows.flatMap((cells, row) =>
    [...cells].flatMap((cell, col) => (/[Q1]/.test(cell) ? [[row, col]] : [])),
  );
const chunks = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );
const bracketed = (lines) => lines.filter((line) => /^[[(]/.test(line)).map(numbersIn);

/** Lists may count from 1, if all of them do. */
function fromLists(lists, size) {
  const numbers = lists.flat();
  const base = numbers.includes(size) && !numbers.includes(0) ? 1 : 0;
  return lists.map((list) => fromList(list.map((number) => number - base)));
}

/** A call that exits, or returns `undefined`, prints no JSON. */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

const READERS = {
  count: (lines) => ({ count: numbersIn(lines.at(-1) ?? "").at(-1) }),
  lists: (lines, size) => ({ boards: fromLists(bracketed(lines), size) }),
  pairs: (lines) => ({ boards: bracketed(lines).map((numbers) => chunks(numbers, 2)) }),
  grids(lines, size) {
    const rows = lines
      .filter((line) => /^[Q.?\d -]+$/.test(line))
      .map((line) => line.replaceAll(" ", ""));
    return { boards: chunks(rows, size).map(fromGrid) };
  },
  json(lines, size) {
    const value = parsed(lines.at(-1));
    if (!Array.isArray(value)) return typeof value === "number" ? { count: value } : {};
    const boards = value.map((board) => (Array.isArray(board) ? board : []));
    const areGrids = typeof boards.flat()[0] === "string" || Array.isArray(boards.flat()[0]);
    const drawn = (rows) => (rows.every((row) => row.length === size) ? fromGrid(rows) : []);
    return { boards: areGrids ? boards.map(drawn) : fromLists(boards, size) };
  },
};

function isSolution(squares, size) {
  const isOnBoard = squares.flat().every((at) => Number.isInteger(at) && at >= 0 && at < size);
  const lines = [([r]) => r, ([, c]) => c, ([r, c]) => r + c, ([r, c]) => r - c];
  const arePeaceful = lines.every((line) => new Set(squares.map(line)).size === size);
  return squares.length === size && isOnBoard && arePeaceful;
}

function solutionsIn(boards, size) {
  return new Set(boards.filter((board) => isSolution(board, size)).map(String)).size;
}

/** Whether an answer meets a goal: `all`, `one`, `unique` or a number. */
export function isRight({ failure, count, boards }, size, goal) {
  const all = SOLUTIONS[size - 1];
  const wanted = { all, one: 1, unique: DISTINCT[size - 1] }[goal] ?? Math.min(goal, all);
  if (failure || (count === undefined && !boards)) return false;
  if (count !== undefined && count !== wanted) return false;
  return !boards || (boards.length === wanted && solutionsIn(boards, size) === wanted);
}

/** The numbers that a report may fairly give as found. */
export function fairlyFound({ count, boards }, size) {
  // -1 is a usual way to say that there is none.
  const counts = [count ?? 0, count === -1 ? 0 : undefined];
  const numbers = boards ? [count, boards.length, solutionsIn(boards, size)] : counts;
  return numbers.filter((number) => number !== undefined);
}
