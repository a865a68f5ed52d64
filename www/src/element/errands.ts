// Does what the wasm asks of the browser: long jobs, the clipboard, downloads and full screen.

import type { ElementCore } from "#wasm";
import { messageOf } from "../engine";
import { attributesOf } from "../options";
import { count } from "../work/count";
import { solveAndVerify } from "../work/solve";
import { csvFile, download, pngFile, svgFile, traceFile } from "./exports";
import type { Use } from "./input";

type Job =
  { kind: "count"; size: number } | { kind: "solve"; size: number; seed: number } | { kind: "csv" };

export type Errand =
  | { do: "run"; job: Job | null }
  | { do: "copy"; text: string }
  | { do: "download"; format: string }
  | { do: "fullscreen" };

export class Errands {
  readonly #host: HTMLElement;
  readonly #use: Use;
  #job: AbortController | undefined;
  /** The last giant board, for its CSV file. */
  #queens: Uint32Array = new Uint32Array();

  constructor(host: HTMLElement, use: Use) {
    this.#host = host;
    this.#use = use;
  }

  run(errand: Errand, core: ElementCore): void {
    switch (errand.do) {
      case "run":
        this.#job?.abort();
        this.#job = new AbortController();
        if (errand.job) void this.#work(errand.job, this.#job.signal);
        break;
      case "copy":
        void this.#attempt(
          `The clipboard is closed to this page. The board is: ${errand.text}`,
          async () => {
            await navigator.clipboard.writeText(errand.text);
            return "Copied.";
          },
        );
        break;
      case "download":
        void this.#attempt("The file could not be made. Try another format.", () =>
          this.#save(errand.format, core.svg() ?? ""),
        );
        break;
      case "fullscreen":
        void this.#attempt("This page does not allow full screen.", async () => {
          await (this.#host.matches(":fullscreen")
            ? document.exitFullscreen()
            : this.#host.requestFullscreen());
          return "";
        });
    }
  }

  /** Tells the reader how something went: `action` gives the good news, if there is any to tell. */
  async #attempt(failure: string, action: () => Promise<string>): Promise<void> {
    const news = await action().catch(() => failure);
    if (news) this.#use((core) => void core.notify(news, news === failure));
  }

  async #save(format: string, svg: string): Promise<string> {
    if (format !== "jsonl") {
      download(`n-queens.${format}`, format === "png" ? await pngFile(svg) : svgFile(svg));
      return "";
    }
    const { file, isWhole } = await traceFile(attributesOf(this.#host));
    download("n-queens.jsonl", file);
    return isWhole ? "" : "The file holds the run's first 100,000 events, which is the limit.";
  }

  async #work(job: Job, signal: AbortSignal): Promise<void> {
    const started = performance.now();
    // Options that changed a moment ago may cancel the job as the core is fetched, so ask inside.
    const report = (news: (core: ElementCore, milliseconds: number) => void): void => {
      this.#use((core) => void (signal.aborted || news(core, performance.now() - started)));
    };
    const options = {
      signal,
      onProgress: (done: number) => report((core, time) => core.progress(done, time)),
    };
    try {
      if (job.kind === "count") {
        const { solutions, distinct } = await count(job.size, options);
        report((core, time) => core.counted(solutions, distinct ?? 0, time));
      } else if (job.kind === "solve") {
        const { queens, log, verified } = await solveAndVerify(job.size, {
          ...options,
          seed: job.seed,
        });
        report((core, time) => {
          this.#queens = queens;
          core.solved(queens, log, verified, time);
        });
      } else {
        download(`${this.#queens.length}-queens.csv`, await csvFile(this.#queens, options));
        report((core) => core.ended());
      }
    } catch (error) {
      report((core) => core.ended(messageOf(error)));
    }
  }
}
