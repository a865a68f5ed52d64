// `checkProgram`: an examination, cut down to the public report.

import { type Language, languageOf } from "../library/words";
import type { CheckOptions, ProgramReport } from "../n-queens";
import { LabError } from "./error";
import { examine } from "./examine";
import { sayPhrase } from "./phrases";
import type { Examination } from "./types";

const LANGUAGES = ["python", "javascript", "log"];

export async function checkProgram(source: string, options: CheckOptions): Promise<ProgramReport> {
  const { language, size, seed, signal } = options;
  const isWhole = (value: number | undefined, least: number, most: number): boolean =>
    value === undefined || (Number.isInteger(value) && value >= least && value <= most);
  if (language !== undefined && !LANGUAGES.includes(language)) {
    refuse("language", language, `use one of ${LANGUAGES.join(", ")}`);
  }
  if (!isWhole(size, 1, 32)) refuse("size", size, "use a whole number from 1 to 32");
  if (!isWhole(seed, 0, 2 ** 32 - 1))
    refuse("seed", seed, "use a whole number from 0 to 4294967295");

  const words = languageOf(document.documentElement);
  try {
    return reportOf(await examine(source, { language, size, seed, signal, events: true }), words);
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
  const { verdict, sizes, finding, size, boards, events, output } = examination;
  const board = boards.options.find(({ id }) => id === boards.chosen);
  return {
    verdict,
    sizes,
    finding: finding && { ...finding, message: sayPhrase(finding.message, words, labels) },
    size,
    board: board ? sayPhrase(board.description, words) : null,
    events,
    output,
  };
}
