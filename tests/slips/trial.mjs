// Makes a case, has the lab judge it, and holds the report to the truth.

import { SOLUTIONS } from "../support/known.mjs";
import { harmlessChangeTo } from "./harmless.mjs";
import { slipIn, slipTwiceIn } from "./slips.mjs";
import { sourceOf } from "./styles.mjs";
import { answerOf, fairlyFound, isRight } from "./truth.mjs";

const SIZES = [4, 5, 6, 7, 8, 9];
const isAccusation = ({ verdict }) => verdict === "wrong" || verdict === "failed";

/** A program that parses, with one slip or, one time in twelve, two. */
export async function slipped(style, dice) {
  for (;;) {
    const slip = (dice.below(12) === 0 ? slipTwiceIn : slipIn)(style.search, dice);
    const program = { ...style, search: slip.text, slip };
    const { failure } = await answerOf(program, sourceOf(program), 4);
    if (failure !== "syntax") return program;
  }
}

/** A program that has stopped drawing its boards still gives their number, which meets a goal. */
const byCountAlone = ({ boards, ...answer }, size) =>
  boards?.length === 0 && answer.count === SOLUTIONS[size - 1] ? answer : { ...answer, boards };

/** The answers of one text, each run at most once. */
function truthOf(program, source, reading = (answer) => answer) {
  const answers = new Map();
  const read = async (size) => reading(await answerOf(program, source, size), size);
  const at = (size) => {
    if (!answers.has(size)) answers.set(size, read(size));
    return answers.get(size);
  };
  const meets = async (goal, sizes) => {
    for (const size of sizes) if (!isRight(await at(size), size, goal)) return false;
    return true;
  };
  return { at, meets };
}

/** Whether the program, at the size that the report names, fails or is wrong as it says. */
async function isAsCharged({ verdict, goal, finding }, truth) {
  const size = Math.max(4, finding.size);
  const answer = await truth.at(size);
  return verdict === "failed" ? Boolean(answer.failure) : !isRight(answer, size, goal);
}

/**
 * Judges a program with `check`, and gives the report with all that is untrue in it.
 *
 * @param {(source: string) => Promise<object>} check
 */
export async function tryProgram(program, check) {
  const source = sourceOf(program);
  const report = await check(source);
  const truth = truthOf(program, source, byCountAlone);
  const answered = report.sizes.filter(({ size, found }) => size >= 4 && found !== null);
  const tried = answered.map(({ size }) => size);
  const faults = [];

  if (isAccusation(report)) {
    const sizes = new Set([...SIZES, ...tried, Math.max(4, report.finding.size)]);
    if (await truth.meets(program.goal, sizes)) faults.push("a right program is accused");
    else if (!(await isAsCharged(report, truth))) faults.push("an accusation has no witness");
  } else if (report.verdict === "correct") {
    if (!(await truth.meets(report.goal ?? program.goal, tried)))
      faults.push("a wrong program passes");
  }
  for (const { size, found } of answered) {
    const answer = await truth.at(size);
    if (answer.failure || fairlyFound(answer, size).includes(found)) continue;
    faults.push(`Found is untrue: ${found} at size ${size}, for ${fairlyFound(answer, size)}`);
    break;
  }
  return { program, source, report, faults };
}

/** Judges a harmless change of a program that has been tried. */
export async function tryHarmlessChange(tried, dice, check) {
  const program = harmlessChangeTo(tried.program, dice);
  const source = sourceOf(program);
  const report = await check(source);
  const [before, after] = [tried.report.verdict, report.verdict];
  const faults =
    before === after ? [] : [`a harmless change alters a verdict: ${before} became ${after}`];
  return { program, source, report, faults };
}

/** Whether the report's hint names the right line and offers an edit. A false edit is a fault. */
export async function scoreHint({ program, report, faults }) {
  if (!program.slip || !isAccusation(report)) return undefined;
  const { line, source } = report.fix ?? {};
  // A program that gives no solution has shown no goal, so it may be mended to meet its author's.
  const works = Boolean(source) && (await meetsAny(program, source, [report.goal, program.goal]));
  // With two slips, an edit may rightly mend only the first.
  if (source && !works && program.slip.kind !== "two slips")
    faults.push("an offered edit is wrong");
  const hasLine = works || program.slip.lines.includes(line);
  return { hasLine, hasEdit: works, isAsGood: !hasLine && (await mendsAt(program, line)) };
}

/** An edit that puts back a lost answer may write it in another form than its author did. */
async function meetsAny(program, source, goals) {
  const forms = ["lists", "pairs"].map((form) => program.gives.replace(/lists|pairs|grids/, form));
  for (const gives of new Set([program.gives, ...forms])) {
    const { meets } = truthOf({ ...program, gives }, source, byCountAlone);
    for (const goal of goals) if (await meets(goal, SIZES)) return true;
  }
  return false;
}

/** Whether the lines that a slip took away make the program right again just before or after a line. */
async function mendsAt(program, line) {
  const lines = sourceOf(program).split("\n");
  for (const at of line && program.slip.lost.length > 0 ? [line - 1, line] : []) {
    const mended = lines.toSpliced(at, 0, ...program.slip.lost).join("\n");
    if (await truthOf(program, mended).meets(program.goal, SIZES)) return true;
  }
  return false;
}
