// What `examine` takes and gives. `crates/lab/src/examination.rs` has the same shapes.

import type { CheckOptions, Finding, ProgramReport, Remark, Square } from "../n-queens";

/** A message of `locales/en/lab.ftl`, for `sayPhrase`. Squares are the program's own. */
export interface Phrase {
  id: string;
  args: Record<string, string | number | number[] | Square>;
}

export type Progress =
  /** A runtime's files are being fetched, which happens once. */
  | { stage: "downloading"; name: string; bytes: number; fraction: number }
  | { stage: "starting" }
  /** The program is being run for its answer, or watched for its steps. */
  | { stage: "checking" | "recording"; size: number };

export interface ExamineOptions extends Omit<CheckOptions, "hints"> {
  /** The id of one of an earlier examination's `launches`, in place of the lab's own choice. */
  launch?: string;
  /** The same for its `boards`. */
  board?: string;
  /** Whether to fill in `events`. The timeline needs only the recording. */
  events?: boolean;
  /** Whether to look for the line to change, and for an edit. */
  fix?: boolean;
  /** Whether to say what a right program costs. */
  costs?: boolean;
  onProgress?(progress: Progress): void;
  /** Hears how many edits have been tried. */
  onEditing?(tried: number): void;
  /** Called at most once, ahead of the recording. The verdict does not change afterwards. */
  onVerdict?(summary: Summary): void;
}

export interface Summary extends Pick<ProgramReport, "verdict" | "language" | "goal" | "sizes"> {
  /** The sizes that could not be tried. */
  untried: number[];
}

/** What the lab chose, and what else it could have. */
export interface Choice {
  chosen: string | null;
  options: { id: string; description: Phrase }[];
  /** Whether another of them is nearly as likely. */
  isInDoubt: boolean;
}

export interface Examination extends Summary, Pick<ProgramReport, "size" | "events" | "output"> {
  /** `detail` is a second sentence. */
  finding: (Omit<Finding, "message"> & { message: Phrase; detail: Phrase | null }) | null;
  remarks: { kind: Remark["kind"]; message: Phrase }[];
  fix: Fix | null;
  costs: Costs | null;
  /** Whether the program runs at `size` only, whatever was asked for. */
  isSizeFixed: boolean;
  /** Each is an entry point with a way of supplying the size. */
  launches: Choice;
  boards: Choice;
  /** Null if no board was found. */
  recording: Recording | null;
  /** For a `LineRun`. A log has none, and nor has a large board. */
  plan?: string;
}

/** `Fix` of `crates/lab/src/fix`. */
export interface Fix {
  /** The line to change, if that is known. */
  line: number | null;
  /** Names that line, or says that it is not known. */
  place: Phrase[];
  change: { sentences: Phrase[]; hunks: Hunk[]; source: string } | null;
}

/** Lines that go, from this one on, and those that come in their place. */
export interface Hunk {
  line: number;
  above: string | null;
  removed: string[];
  added: string[];
}

/** `Costs` of `crates/lab/src/costs.rs`. */
export interface Costs {
  sizes: number[];
  rows: { name: Phrase; counts: (number | null)[] }[];
  likeness: Phrase | null;
  advice: Phrase;
  /** The method that it is like, if any, and then the one that is advised. */
  methods: string[];
  goal: ProgramReport["goal"];
}

/** The run at one size. The step with index i leads to position i + 1. */
export interface Recording extends Columns {
  size: number;
  /** The steps fill columns, as our methods do. If the program fills rows, show them turned. */
  fillsRows: boolean;
  /** Whether queens move about a full board, rather than being placed and lifted. */
  isWalk: boolean;
  /** Whether the run went on after the last step. */
  isCut: boolean;
  /** The texts of calls, such as `solve(row=2)`. */
  labels: string[];
}

export interface Columns {
  /** For `nqueens_core::recording::replay(size, steps)`. */
  steps: Uint8Array;
  /** Each step's line of the source, from 1. */
  lines: Uint32Array;
  /** For each step, the length of the `output` that had been printed by then. */
  printed: Uint32Array;
  /** Each step's innermost call. Frame 0 is the top level, and has no parent or label. */
  frames: Uint32Array;
  /** Each frame's caller, which is always an earlier frame. */
  frameParents: Uint32Array;
  /** Each frame's place in `labels`. */
  frameLabels: Uint32Array;
}
