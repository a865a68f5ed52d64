// What a stepper is told, and what it shows. `crates/lab/src/lines` has the same shapes.

import type { Phrase } from "../types";

export type Move = "back-over" | "back" | "into" | "over" | "out";

export type Order =
  | Move
  /** To the next time that this line runs. */
  | { line: number }
  /** To where the board has just reached this position. */
  | { position: number }
  /** To where the run goes wrong, which the board shows at this position. */
  | { fault: number };

/** One moment of a run. */
export interface Scene {
  /** The line to mark, or 0, and its text. */
  line: number;
  text: string;
  /** The line of the same call that has just run, or 0. */
  lineBefore: number;
  /** The board's position. */
  position: number;
  /** Whether the board came to that position before this moment. */
  isBoardEarlier: boolean;
  canGoBack: boolean;
  canGoOn: boolean;
  sentences: Phrase[];
  /** The innermost first. */
  calls: OpenCall[];
  moreCalls: number;
  globals: Held[];
  printed: string;
}

export interface OpenCall {
  name: string;
  depth: number;
  line: number;
  /** Whether a call further in is of the same function. */
  isRepeat: boolean;
  variables: Held[];
}

/** A variable and its value. */
export interface Held {
  name: string;
  text: string;
  isChanged: boolean;
  /** What it was, if it has just changed from something. */
  was: string | null;
  drawing: { row: Cell[] } | { grid: Cell[][] } | null;
}

export interface Cell {
  text: string;
  isBlank: boolean;
  isChanged: boolean;
}
