// What every runner does in its worker: start up, shut the doors, and answer questions.

import { type Answer, answerWith, type Runner } from "./answer";
import type { Files, FromRunner, Start, ToRunner } from "./messages";

/** What a runner is given. */
export interface Setup<Saved = never> extends Start<Saved> {
  /** Leaves something with the frame, as later workers' `saved`. It works only while starting. */
  save(saved: Saved): void;
  /** More files of the runtime's folder, or nothing if the build left that part out. */
  fetchPart(part: string): Promise<Files | undefined>;
  /** Says that it is getting on. A runner that is then silent for this long is ended. */
  allow(seconds: number): void;
}

export function serve<Saved = never>(
  start: (setup: Setup<Saved>) => Promise<Runner | Answer>,
): void {
  const onStart = async ({ data, ports: [port] }: MessageEvent<Start<Saved>>): Promise<void> => {
    if (!port) return;
    const send: (message: FromRunner) => void = port.postMessage.bind(port);
    const crash = (error: unknown): void => send({ crash: String(error) });
    let answer: Answer;
    let deliver: (files: Files | undefined) => void;
    port.onmessage = ({ data: message }: MessageEvent<ToRunner>) => {
      if (typeof message !== "string") return deliver(message.files);
      Promise.resolve(message)
        .then(answer)
        .then((reply) => send({ reply }), crash);
    };
    try {
      const runner = await start({
        ...data,
        save: (saved) => postMessage(saved),
        allow: (seconds) => send({ allow: seconds }),
        fetchPart: (part) =>
          new Promise((resolve) => {
            deliver = resolve;
            send({ want: part });
          }),
      });
      answer = typeof runner === "function" ? runner : answerWith(runner);
      // The frame may share a thread with the page, so a program must not be able to keep it busy.
      Object.assign(globalThis, { postMessage: undefined, Worker: undefined });
      addEventListener("error", (event) => event.preventDefault());
      send({ ready: true });
    } catch (error) {
      crash(error);
    }
  };
  addEventListener("message", onStart, { once: true });
}
