// The worker in which the lab's wasm examines one program. It is the only reader of what comes
// out of the sandbox, so none of that can hold up the page.

import { examine, initSync, Lines } from "#lab-wasm";
import type { ProgramLanguage } from "../n-queens";
import { isLackOfMemory, MOST_SILENCE } from "./sandbox/limits";
import type { Files, FromRunner, ToRunner } from "./sandbox/messages";
import type { Columns } from "./types";

/** Seconds for which a runner may be silent as it starts. */
const MOST_TO_START = 90;

/** A program to examine, or a run to step through by line, whose orders come by a port. */
type Task = { request: string } | { plan: string };

export type AnalystMessage =
  /** Asks for a new runner, in place of any before. The answer is a message with a port. */
  | { runner: ProgramLanguage }
  /** Asks for a part of a runtime's folder. The answer is its files, if there is such a part. */
  | { part: string; language: ProgramLanguage }
  /** `News` of `crates/lab/src/session.rs`, as JSON. */
  | { news: string }
  | { column: keyof Columns; numbers: Uint8Array | Uint32Array }
  /** The lab can go no further. With no text, a runner never started. */
  | { failure: string | null };

function send(message: AnalystMessage, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function fromPage<Data>(): Promise<MessageEvent<Data>> {
  return new Promise((resolve) => addEventListener("message", resolve, { once: true }));
}

/** A runner, which is not trusted to send what `FromRunner` says. */
class Link {
  private readonly heard: unknown[] = [];
  private wake = (): void => {};

  constructor(
    readonly language: ProgramLanguage,
    private readonly port: MessagePort,
  ) {
    port.onmessage = ({ data }) => {
      this.heard.push(data);
      this.wake();
    };
  }

  send(message: ToRunner): void {
    this.port.postMessage(message);
  }

  close(): void {
    this.port.close();
  }

  /** Its next word that is not just a wish for time or files, or nothing if it falls silent. */
  async result(patience: number): Promise<Record<string, unknown> | undefined> {
    let seconds = patience;
    while (await this.hearsWithin(seconds)) {
      const message: FromRunner = Object(this.heard.shift());
      if ("allow" in message) {
        seconds = Number(message.allow);
      } else if ("want" in message) {
        send({ part: String(message.want), language: this.language });
        this.send({ files: (await fromPage<Files | undefined>()).data ?? undefined });
      } else {
        return message;
      }
    }
    return undefined;
  }

  /** Seconds are counted one by one, so that a computer's sleep is not taken for silence. */
  private async hearsWithin(seconds: number): Promise<boolean> {
    for (let waited = 0; this.heard.length === 0 && waited < seconds; waited++) {
      let timer = 0;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        timer = setTimeout(resolve, 1000);
      });
      clearTimeout(timer);
    }
    return this.heard.length > 0;
  }
}

let runner: Link | undefined;

/** If it cannot be started, the page ends this worker. */
async function startRunner(language: ProgramLanguage): Promise<Link> {
  send({ runner: language });
  const link = new Link(language, (await fromPage()).ports[0] as MessagePort);
  const result = await link.result(MOST_TO_START);
  if (!result?.ready) send({ failure: result ? String(result.crash) : null });
  return link;
}

/** A runner that is silent for too long, or says anything but a reply, is replaced. */
async function ask(language: ProgramLanguage, question: string): Promise<string> {
  if (runner?.language !== language) runner = await startRunner(language);
  runner.send(question);
  const result = await runner.result(MOST_SILENCE);
  if (typeof result?.reply === "string") return result.reply;
  // The run's own limit ends in a reply, so here it is the device that has too little.
  if (isLackOfMemory(String(result?.crash))) send({ failure: String(result?.crash) });
  runner.close();
  runner = undefined;
  return JSON.stringify({ ending: { kind: result ? "crash" : "timeout" } });
}

async function main(): Promise<void> {
  const { data, ports } = await fromPage<{ module: WebAssembly.Module } & Task>();
  initSync({ module: data.module });
  const link = {
    ask,
    tell: (news: string) => send({ news }),
    record(column: keyof Columns, wide: Uint32Array) {
      const numbers = column === "steps" ? Uint8Array.from(wide) : wide;
      send({ column, numbers }, [numbers.buffer as ArrayBuffer]);
    },
  };
  if ("request" in data) return examine(data.request, link);
  const [lines, port] = [await Lines.record(data.plan, link), ports[0] as MessagePort];
  port.onmessage = ({ data: order }) => port.postMessage(lines.obey(order));
}

main().catch((error: unknown) => send({ failure: String(error) }));
