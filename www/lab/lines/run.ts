// A run that is recorded line by line. An analyst of its own makes it, keeps it and answers orders.

import { LabError } from "../error";
import { Inquiry } from "../examine";
import type { Progress } from "../types";
import type { Order, Scene } from "./types";

export class LineRun {
  readonly #over = new AbortController();
  readonly #inquiry: Inquiry;
  readonly #port: MessagePort;
  /** Those who wait for a scene, in the order of their asking. */
  readonly #waiting: { resolve(scene: Scene): void; reject(error: unknown): void }[] = [];

  /** `plan` is an examination's. */
  constructor(plan: string, onProgress: (progress: Progress) => void) {
    const { port1, port2 } = new MessageChannel();
    const fail = (error: unknown): void => this.end(error);
    this.#port = port1;
    this.#port.onmessage = ({ data }) => this.#handleScene(JSON.parse(data));
    this.#inquiry = new Inquiry({ onProgress }, this.#over.signal, () => {}, fail);
    this.#inquiry.brief({ plan }, [port2]).catch(fail);
  }

  /** Orders may be given before the recording is ready. */
  obey(order: Order): Promise<Scene> {
    this.#port.postMessage(JSON.stringify(order));
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Ends its workers. Orders that have not been answered are rejected. */
  end(reason?: unknown): void {
    this.#over.abort();
    this.#port.close();
    for (const { reject } of this.#waiting.splice(0)) reject(reason);
  }

  #handleScene(scene: Scene | null): void {
    // By now the program has run.
    this.#inquiry.stopRunner();
    if (scene) this.#waiting.shift()?.resolve(scene);
    else this.end(new LabError("lab-lines-none"));
  }
}
