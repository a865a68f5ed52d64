// What passes between the page, the sandbox frame, a runner and the analyst.

/** A runtime's files, by name. */
export type Files = Record<string, Blob>;

/** From the page to the frame. It comes with a port for the analyst, and one for the page. */
export interface Order {
  language: string;
  /** Runners of one runtime share what the first of them saved. */
  runtime: string;
  /** `runner.js` is the worker's script. */
  files: Files;
}

/** From the frame to the page: that the order was heard, or that its worker broke down. */
export type FrameMessage = { started: true } | { error: string };

/** From the frame to a new worker. It comes with a port to the analyst. */
export interface Start<Saved> {
  /** Its id, for a runtime that has several. */
  language: string;
  files: Files;
  saved?: Saved;
}

/** From the analyst to a runner: a `Question` as JSON, or the part that the runner wanted. */
export type ToRunner = string | { files: Files | undefined };

/** From a runner to the analyst. */
export type FromRunner =
  | { ready: true }
  /** JSON. */
  | { reply: string }
  /** It is getting on, and will be heard from again within this many seconds. */
  | { allow: number }
  /** It wants this part of its folder. */
  | { want: string }
  /** It can go no further. */
  | { crash: string };
