// Does what the wasm asks of the browser: long jobs, the clipboard, downloads and full screen.

import type { ElementCore } from "#wasm";
import { messageOf } from "../engine";
import { type Offer, openExportDialog } from "../export/dialog";
import { languageOf } from "../words";
import { count } from "../work/count";
import { solveAndVerify } from "../work/solve";
import { csvFile, download } from "./exports";
import type { Use } from "./input";
import { windowOf } from "./shell";

type Job =
  { kind: "count"; size: number } | { kind: "solve"; size: number; seed: number } | { kind: "csv" };

export type HostEffect =
  | { do: "run"; job: Job | null }
  | { do: "copy"; text: string }
  | ({ do: "export" } & Offer)
  | { do: "reveal-board" }
  | { do: "fullscreen" };

export class HostEffects {
  readonly #host: HTMLElement;
  readonly #use: Use;
  #job: AbortController | undefined;
  /** The giant board, for its CSV file. It lives for as long as the wasm has a use for it. */
  #queens: WeakRef<Uint32Array> | undefined;

  constructor(host: HTMLElement, use: Use) {
    this.#host = host;
    this.#use = use;
  }

  stopJob(): void {
    this.#job?.abort();
  }

  run(effect: HostEffect, core: ElementCore): void {
    const language = languageOf(this.#host);
    switch (effect.do) {
      case "run":
        this.stopJob();
        this.#job = new AbortController();
        if (effect.job) void this.#work(effect.job, this.#job.signal);
        break;
      case "copy":
        void this.#attempt(language.say("copy-failed", { text: effect.text }), async () => {
          await windowOf(this.#host).navigator.clipboard.writeText(effect.text);
          return language.say("copied");
        });
        break;
      case "export":
        // Opening it moves the focus, and whoever hears of that may call the wasm.
        queueMicrotask(() => openExportDialog(this.#host, core, this.#use, effect));
        break;
      case "reveal-board":
        requestAnimationFrame(() => {
          this.#host.shadowRoot?.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
        });
        break;
      case "fullscreen":
        void this.#attempt(language.say("fullscreen-failed"), async () => {
          await (this.#host.matches(":fullscreen")
            ? this.#host.ownerDocument.exitFullscreen()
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
          this.#queens = new WeakRef(queens);
          core.solved(queens, log, verified, time);
        });
      } else {
        const queens = this.#queens?.deref();
        if (queens) download(`${queens.length}-queens.csv`, await csvFile(queens, options));
        report((core) => core.ended());
      }
    } catch (error) {
      report((core) => core.ended(messageOf(error)));
    }
  }
}
