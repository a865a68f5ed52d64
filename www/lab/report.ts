// `checkProgram`: an examination, cut down to the public report.

import { inEnglish, type Language } from "../library/words";
import type { CheckOptions, Finding, ProgramReport } from "../n-queens";
import { LabError } from "./error";
import { examine } from "./examine";
import { sayFinding, sayPhrase } from "./phrases";
import { LANGUAGES as TABLE } from "./protocol";
import type { Examination, Fix, Phrase } from "./types";

const LANGUAGES = Object.keys(TABLE);

const GOALS = ["all", "one", "unique"];
const HINTS = ["cause", "line", "edit"];
const MOST_SOUGHT = 1000;

export async function checkProgram(source: string, options: CheckOptions): Promise<ProgramReport> {
  const { language, size, seed, signal, goal, hints = "cause" } = options;
  const isWhole = (value: number | undefined, least: number, most: number): boolean =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= most);
  if (language !== undefined && !LANGUAGES.includes(language)) {
    refuse("language", language, `use one of ${LANGUAGES.join(", ")}`);
  }
  if (!isWhole(size, 1, 32)) refuse("size", size, "use a whole number from 1 to 32");
  if (!isWhole(seed, 0, 2 ** 32 - 1))
    refuse("seed", seed, "use a whole number from 0 to 4294967295");
  if (!GOALS.includes(String(goal)) && !isWhole(goal as number | undefined, 1, MOST_SOUGHT)) {
    refuse(
      "goal",
      goal,
      `use one of ${GOALS.join(", ")}, or a whole number from 1 to ${MOST_SOUGHT}`,
    );
  }
  if (!HINTS.includes(hints)) refuse("hints", hints, `use one of ${HINTS.join(", ")}`);

  const words = inEnglish();
  try {
    const fix = hints !== "cause";
    const found = await examine(source, { language, size, seed, signal, goal, fix, events: true });
    if (found.fix && hints === "line") found.fix.change = null;
    return reportOf(found, words);
  } catch (error) {
    throw error instanceof LabError ? new Error(sayPhrase(error.phrase, words)) : error;
  }
}

function refuse(option: string, value: unknown, advice: string): never {
  const error = new RangeError(`${option} cannot be "${String(value)}": ${advice}.`);
  throw Object.assign(error, { option });
}

/** The examination must have been asked for its `events`. */
export function reportOf(
  examination: Examination,
  words: Language,
  labels?: string,
): ProgramReport {
  const { verdict, language, goal, sizes, finding, size, boards, events, output } = examination;
  const board = boards.options.find(({ id }) => id === boards.chosen);
  const say = (message: Phrase): string => sayPhrase(message, words, labels);
  return {
    verdict,
    language,
    goal,
    sizes,
    finding: finding && publicFinding(finding, sayFinding(finding, words, labels)),
    remarks: examination.remarks.map(({ kind, message }) => ({ kind, message: say(message) })),
    fix: publicFix(examination.fix, say),
    size,
    board: board ? say(board.description) : null,
    events,
    output,
  };
}

function publicFix(fix: Fix | null, say: (message: Phrase) => string): ProgramReport["fix"] {
  if (!fix?.line) return null;
  const { line, place, change } = fix;
  const sentences = change ? [...place.slice(1), ...change.sentences] : place;
  return { line, message: sentences.map(say).join(" "), source: change?.source ?? null };
}

function publicFinding(finding: Omit<Finding, "message">, message: string): Finding {
  const { kind, doubt, size, line, position, square } = finding;
  return { kind, doubt, size, line, position, square, message };
}
