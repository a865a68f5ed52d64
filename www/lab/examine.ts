// Examines one program: an analyst in a worker of the page's, and a runner in the sandbox.

import analystSource from "#analyst-source";
import packed from "#lab-wasm-packed";
import { compilePacked } from "../library/packed-wasm";
import { abortReason } from "../library/work/slices";
import type { ProgramLanguage } from "../n-queens";
import type { AnalystMessage } from "./analyst";
import { LabError } from "./error";
import { filesOf, orderFor } from "./runners";
import { isLackOfMemory } from "./sandbox/limits";
import { startRunner } from "./sandbox/sandbox";
import type { Examination, ExamineOptions, Progress, Summary } from "./types";

/** Text longer than this is over every limit, and need not be copied to be refused. */
const LONGEST_SOURCE = 2_100_000;

/** `News` of `crates/lab/src/session.rs`. One of these is present. */
interface News {
  checking?: number;
  recording?: number;
  editing?: number;
  verdict?: Summary;
  events?: Examination["events"];
  plan?: string;
  done?: Examination;
}

let engine: Promise<WebAssembly.Module> | undefined;
let analystUrl: string | undefined;

/** Resolves for any program. It rejects if it is aborted, or with a `LabError`. */
export async function examine(source: string, options: ExamineOptions): Promise<Examination> {
  const { signal } = options;
  const over = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const abort = (): void => reject(signal && abortReason(signal));
      if (signal?.aborted) return abort();
      signal?.addEventListener("abort", abort, { signal: over.signal });
      new Inquiry(options, over.signal, resolve, reject).start(source).catch(reject);
    });
  } finally {
    over.abort();
  }
}

/** Its workers are ended when `over` aborts, whatever they are doing. */
export class Inquiry {
  private readonly events: Examination["events"] = [];
  private readonly columns = {};
  private plan: string | undefined;
  stopRunner = (): void => {};

  constructor(
    private readonly options: ExamineOptions,
    private readonly over: AbortSignal,
    private readonly resolve: (examination: Examination) => void,
    private readonly reject: (error: unknown) => void,
  ) {}

  /** Starts an analyst, and gives it its task. */
  async brief(task: object, ports: MessagePort[] = []): Promise<void> {
    engine ??= compilePacked(packed);
    const module = await engine.catch(() => Promise.reject(new LabError("lab-blocked")));
    if (this.over.aborted) return;
    analystUrl ??= URL.createObjectURL(new Blob([analystSource], { type: "text/javascript" }));
    const analyst = new Worker(analystUrl);
    this.over.addEventListener("abort", () => {
      analyst.terminate();
      this.stopRunner();
    });
    analyst.onerror = (event) => {
      event.preventDefault();
      this.fail(event.message);
    };
    analyst.onmessage = ({ data }) => this.handleMessage(data, analyst).catch(this.reject);
    analyst.postMessage({ module, ...task }, ports);
  }

  async start(source: string): Promise<void> {
    const { language, size, seed, goal, launch, board, events, fix, costs } = this.options;
    const text = source.slice(0, LONGEST_SOURCE).toWellFormed();
    const request = JSON.stringify({
      source: text,
      language,
      size,
      seed,
      goal,
      launch,
      board,
      events,
      fix,
      costs,
    });
    await this.brief({ request });
  }

  /** A worker that the page's policy forbids gives no reason. One that fell silent gives null. */
  private fail(error: string | null | undefined): void {
    if (error === null) this.reject(new LabError("lab-no-start"));
    else if (!error) this.reject(new LabError("lab-blocked"));
    else if (isLackOfMemory(error)) this.reject(new LabError("lab-no-memory"));
    else this.reject(new LabError("lab-broken", { error }));
  }

  private readonly tell = (progress: Progress): void => {
    if (!this.over.aborted) this.options.onProgress?.(progress);
  };

  private async handleMessage(message: AnalystMessage, analyst: Worker): Promise<void> {
    if (this.over.aborted) return;
    if ("news" in message) this.handleNews(JSON.parse(message.news));
    else if ("column" in message) Reflect.set(this.columns, message.column, message.numbers);
    else if ("runner" in message) await this.replaceRunner(message.runner, analyst);
    else if ("part" in message) await this.sendPart(message.language, message.part, analyst);
    else this.fail(message.failure);
  }

  private handleNews({ checking, recording, editing, verdict, events, plan, done }: News): void {
    const { onProgress, onEditing, onVerdict } = this.options;
    if (checking) onProgress?.({ stage: "checking", size: checking });
    if (recording) onProgress?.({ stage: "recording", size: recording });
    if (editing !== undefined) onEditing?.(editing);
    if (verdict) onVerdict?.(verdict);
    if (events) this.events.push(...events);
    if (plan) this.plan = plan;
    if (!done) return;
    const whole = done.recording && { ...done.recording, ...this.columns };
    this.resolve({ ...done, recording: whole, events: this.events, plan: this.plan });
  }

  private async replaceRunner(language: ProgramLanguage, analyst: Worker): Promise<void> {
    const { over } = this;
    this.stopRunner();
    const order = await orderFor(language, over, this.tell);
    if (over.aborted) return;
    this.tell({ stage: "starting" });
    const { port, stop } = await startRunner(order, (error) => this.fail(error));
    this.stopRunner = stop;
    if (over.aborted) stop();
    else analyst.postMessage(null, [port]);
  }

  private async sendPart(language: ProgramLanguage, part: string, analyst: Worker): Promise<void> {
    const files = await filesOf(language, part, this.over, this.tell);
    this.tell({ stage: "starting" });
    analyst.postMessage(files);
  }
}
