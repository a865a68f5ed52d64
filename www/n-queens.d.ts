/** A square. Both numbers count from 0, and row 0 is at the top. */
export interface Square {
  row: number;
  col: number;
}

export type Mode = "watch" | "predict" | "play" | "compare" | "counts" | "giant" | "program";
export type Panel = "code" | "state" | "tree" | "solutions";
export type Line = "row" | "column" | "diagonal" | "anti-diagonal";
export type Landmark = "solution" | "dead-end" | "backtrack";
/** A position, or a moment by its name. `dead-end:2` is the second dead end. */
export type Moment = number | "end" | Landmark | `${Landmark}:${number}`;
export type Algorithm =
  | "backtracking"
  | "lookup-arrays"
  | "bitmask"
  | "brute-force"
  | "permutations"
  | "forward-checking"
  | "ac3"
  | "branch-and-bound"
  | "min-conflicts"
  | "hill-climbing"
  | "annealing"
  | "genetic"
  | "genetic-textbook"
  | "no-diagonal-check"
  | "no-undo";

/** The options, as the element's properties have them. */
export interface Options {
  v: number;
  mode: Mode;
  size: number;
  algorithm: Algorithm;
  versus: Algorithm;
  clock: "queens" | "events";
  stop: "all" | "first";
  order: "in-order" | "fewest-first";
  /** The attribute is `versus-order`. */
  versusOrder: "in-order" | "fewest-first";
  seed: number;
  pins: Square[];
  blocked: Square[];
  /** Text for several boards, or for digits from 1. */
  start: number[] | string | null;
  sideways: number;
  restarts: number | null;
  temperature: number;
  cooling: number;
  population: number;
  mutation: number;
  at: Moment;
  until: Moment | null;
  steps: "all" | "queens";
  speed: number | "max";
  autoplay: boolean;
  loop: boolean;
  controls: "full" | "minimal" | "none";
  panels: Panel[];
  future: boolean;
  theme: "auto" | "light" | "dark";
  labels: "0" | "1" | "chess";
  fill: "columns" | "rows";
  language: "pseudocode" | "python" | "javascript" | "java" | "c" | "cpp" | "log" | null;
  source: string | null;
  goal: Goal | null;
  hints: "edit" | "line" | "cause";
  launch: string | null;
  board: string | null;
  questions: number | null;
  givens: Square[];
  view: string | null;
}

/** Any of the options, each typed or as its text. */
export type SearchOptions = { [Name in keyof Options]?: Options[Name] | string | null };

/** One step of a search. Later releases may add kinds, for new methods. */
export type SearchEvent =
  | { type: "place"; row: number; col: number }
  | { type: "reject"; row: number; col: number; by: Square | null; along: Line | null }
  | { type: "backtrack"; row: number; col: number; reason: "dead-end" | "exhausted" | "solution" }
  | { type: "solution"; index: number; queens: number[] }
  | { type: "clash"; row: number; col: number; by: Square; along: Line }
  | { type: "prune"; col: number; rows: number[]; by: Square }
  | { type: "revise"; col: number; against: number; rows: number[] }
  | { type: "wipeout"; col: number }
  | { type: "restore"; count: number }
  | { type: "cut"; row: number; col: number; cost: number; bound: number; best: number }
  | { type: "best"; cost: number; queens: number[] }
  | { type: "choose"; row: number; col: number; conflicts: number }
  | { type: "survey"; cost: number; best: number; ties: number }
  | {
      type: "propose";
      row: number;
      col: number;
      from: number;
      delta: number;
      chance: number;
      temperature: number;
    }
  | { type: "refuse"; row: number; col: number }
  | { type: "move"; row: number; col: number; from: number; cost: number }
  | { type: "stuck"; cost: number }
  | { type: "restart"; cost: number; queens: number[] }
  | { type: "select"; first: number; second: number }
  | { type: "crossover"; from: number; to: number; fitness: number; queens: number[] }
  | { type: "mutate"; first: number; second: number; fitness: number }
  | { type: "generation"; number: number; best: number; mean: number };

export interface Stats {
  attempts: number;
  placements: number;
  rejections: number;
  backtracks: number;
  deadEnds: number;
  solutions: number;
  checks: number | null;
  /** A method's own totals. */
  [name: string]: number | null;
}

/** What every mode that has positions reports. `end` is null while it is unknown. */
export interface Progress {
  position: number;
  end: number | null;
  done: boolean;
}

export interface SearchState extends Progress {
  /** The event that led here. */
  event: SearchEvent | null;
  /** The row for each column. */
  queens: (number | null)[];
  stats: Stats;
}

export interface PredictState extends SearchState {
  score: number;
  asked: number;
}

export interface CompareState extends Progress {
  runs: [SearchState, SearchState];
}

export interface GiantState extends Progress {
  verified: boolean;
}

export interface PlayState {
  squares: Square[];
  attackingPairs: number;
  solved: boolean;
}

export interface CountsState {
  /** The totals counted so far, from size 1. */
  solutions: number[];
  done: boolean;
}

export type State =
  SearchState | PredictState | CompareState | GiantState | PlayState | CountsState;

/** The element's events. All bubble, and are composed. */
export interface NQueensEventMap {
  "nq-change": CustomEvent<State>;
  "nq-done": CustomEvent<State>;
  "nq-error": CustomEvent<{ message: string; option: string | null }>;
  "nq-report": CustomEvent<ProgramReport>;
  "nq-answer": CustomEvent<{ correct: boolean; position: number; score: number; asked: number }>;
}

/** `<n-queens>`. Its state is null until it is ready, and while an option is wrong. */
export interface NQueensElement<Shown extends State = SearchState> extends HTMLElement, Options {
  /** Resolves once the options are applied and `at` is reached; rejects if one is wrong. */
  readonly ready: Promise<void>;
  readonly playing: boolean;
  readonly state: Shown | null;
  play(): void;
  /** Stops playing, and cancels a seek. */
  pause(): void;
  /** Goes back to `at`. */
  reset(): void;
  /** Goes one event forward and gives it, or null at the end. */
  step(): SearchEvent | null;
  back(): Shown | null;
  /** Never blocks the page. A newer seek supersedes it. */
  seek(position: number): Promise<Shown | null>;
  /** Goes to just after the next such event or, with -1, the previous one. */
  skip(kind: Landmark, direction?: 1 | -1): Promise<Shown | null>;
  /** Goes to just after the solution with this index, counted from 1. */
  seekSolution(index: number): Promise<Shown | null>;
  /** In `program`: runs `source`. Rejects if it is stopped, or a newer run supersedes it. */
  run(): Promise<ProgramReport>;
  /** The current picture; empty until the element is ready. */
  toSVG(): string;
  /** A file of the moment, of a range of positions, or of the search tree. */
  toBlob(options?: ExportOptions): Promise<File>;
}

/** A search with no element. Its seeks return only when they arrive. Iterating steps it. */
export interface Search extends Iterable<SearchEvent> {
  readonly state: SearchState;
  step(): SearchEvent | null;
  back(): SearchState;
  seek(position: number): SearchState;
  skip(kind: Landmark, direction?: 1 | -1): SearchState;
  seekSolution(index: number): SearchState;
  toSVG(): string;
  /** Gives its memory back now, without waiting for the garbage collector. It is then unusable. */
  free(): void;
  [Symbol.dispose](): void;
}

export interface WorkOptions {
  /** Aborting it rejects the work with the signal's reason. */
  signal?: AbortSignal;
  /** Gets a fraction from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export interface CountOptions extends WorkOptions {
  pins?: Square[] | string;
  blocked?: Square[] | string;
  /** How many workers to use, up to 64; 0 counts in slices on this thread. One per core by default. */
  workers?: number;
}

export interface SolveOptions extends WorkOptions {
  seed?: number;
}

export interface ExportOptions extends WorkOptions {
  /** `png` by default. */
  format?: "png" | "svg" | "gif" | "animated-svg" | "sheet" | "worksheet" | "tree" | "events";
  /** The first position of an animation or a sheet; 0 by default. */
  from?: number;
  /** Their last, by default `until` or the end; or the tree's position, by default the reader's. */
  to?: number;
  /** What a picture or an animation has besides its board. Any panel brings the caption. */
  panels?: (Panel | "caption")[];
}

export type ProgramLanguage = "python" | "javascript" | "java" | "c" | "cpp" | "log";

/** What a program is to find: every solution, one, all but for symmetry, or the first so many. */
export type Goal = "all" | "one" | "unique" | number;

export interface CheckOptions {
  /** Told from the program's answers, by default. */
  goal?: Goal;
  /** With `line` or `edit`, the report of a faulty program has a `fix`. `cause` by default. */
  hints?: Options["hints"];
  /** Told from the source, by default. */
  language?: ProgramLanguage;
  /** The size to record in `events`. */
  size?: number;
  /** Seeds the program's random numbers. */
  seed?: number;
  signal?: AbortSignal;
}

/** The cause of a wrong answer. What does not apply is null. Later releases may add kinds. */
export interface Finding {
  kind:
    | "unsafe-queen"
    | "skipped-square"
    | "not-undone"
    | "changed-solution"
    | "repeated-solution"
    | "stopped-early"
    | "off-board"
    | "never-backtracks"
    | "lost-answer"
    | "wrong-answer"
    | "syntax"
    | "exception"
    | "endless"
    | "undefined-behaviour"
    | null;
  /** With the verdict `unclear`, why. */
  doubt:
    | "unsupported"
    | "which-goal"
    | "no-answer"
    | "no-size"
    | "input"
    | "slow"
    | "chance"
    | null;
  size: number | null;
  /** Counted from 1. */
  line: number | null;
  position: number | null;
  square: Square | null;
  message: string;
}

/** What to change in a faulty program. */
export interface Fix {
  /** The line to change, counted from 1. A finding's is where the fault shows. */
  line: number;
  message: string;
  /** The whole program with an edit that was verified, or null if only the line is given. */
  source: string | null;
}

/** Something worth knowing, which decides nothing. */
export interface Remark {
  kind: "cleaned" | "small-size" | "kept-state" | "untried-size";
  message: string;
}

export interface ProgramReport {
  verdict: "correct" | "wrong" | "failed" | "unclear";
  /** What it was judged as. */
  language: ProgramLanguage;
  goal: Goal;
  /**
   * `found` is what it gave. If some boards are false or repeated, `valid` counts the rest, or is
   * null if there were too many to check.
   */
  sizes: { size: number; found: number; valid?: number | null; expected: number }[];
  finding: Finding | null;
  remarks: Remark[];
  /** Null unless `hints` asks for it, and the line is known. */
  fix: Fix | null;
  /** The size that `events` and `output` are of. */
  size: number;
  /** The variable that was read as the board, in words. */
  board: string | null;
  events: (SearchEvent & { line: number })[];
  output: string;
}

export function createSearch(options?: SearchOptions): Promise<Search>;

/** Counts the solutions. `distinct` is null with pins or blocked squares. */
export function count(
  size: number,
  options?: CountOptions,
): Promise<{ solutions: number; distinct: number | null }>;

/** Finds one solution, by min-conflicts, for up to 10,000,000 queens. */
export function solve(
  size: number,
  options?: SolveOptions,
): Promise<{ queens: Uint32Array; repairs: number }>;

/** Reads a board that some other program printed. `notes` say which choices were made. */
export function parseBoard(
  text: string,
): Promise<{ size: number; squares: Square[]; notes: string[] }>;

/** Reads every board in the text, each as `parseBoard` would. Rejects if there is none. */
export function parseBoards(
  text: string,
): Promise<{ size: number; squares: Square[]; notes: string[] }[]>;

/** Runs a program in the sandbox, and judges it. Browsers only. Resolves for any program. */
export function checkProgram(source: string, options?: CheckOptions): Promise<ProgramReport>;

declare global {
  // For projects whose `lib` is older than `using`.
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
  interface HTMLElementTagNameMap {
    "n-queens": NQueensElement;
  }
  interface GlobalEventHandlersEventMap extends NQueensEventMap {}
}
