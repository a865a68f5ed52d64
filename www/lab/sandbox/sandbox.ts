// The page's side of the sandbox: a hidden frame with an opaque origin and no network.

import frameScript from "#frame-source";
import { pageNonce } from "../../library/nonce";
import { LabError } from "../error";
import type { FrameMessage, Order } from "./messages";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";

/** How long the frame may stay silent before it is taken to be blocked, or dead. */
const PATIENCE_MS = 5000;

/** A worker in the sandbox. */
export interface Sandboxed {
  /** Leads to the worker. Whatever comes out of it is untrusted. */
  port: MessagePort;
  stop(): void;
}

interface Frame {
  element: HTMLIFrameElement;
  ready: Promise<void>;
}

let current: Frame | undefined;

/**
 * Starts a new worker, so that nothing is left of any earlier program. A frame that no longer
 * answers, as when the system has ended its process, gives way to a new one.
 */
export async function startRunner(
  order: Order,
  onError: (error: string) => void,
): Promise<Sandboxed> {
  const old = current?.element.isConnected ? current : undefined;
  const runner = old && (await startIn(old, order, onError, PATIENCE_MS));
  if (runner) return runner;
  // Another run may have replaced it meanwhile.
  if (current === old || !current?.element.isConnected) {
    old?.element.remove();
    current = openFrame();
  }
  const fresh = await startIn(current, order, onError, 6 * PATIENCE_MS);
  if (fresh) return fresh;
  throw new LabError("lab-no-start");
}

async function startIn(
  { element, ready }: Frame,
  order: Order,
  onError: (error: string) => void,
  patience: number,
): Promise<Sandboxed | undefined> {
  await ready;
  const [toAnalyst, toPage] = [new MessageChannel(), new MessageChannel()];
  const stop = (): void => {
    toPage.port1.onmessage = null;
    toPage.port1.postMessage("stop");
  };
  element.contentWindow?.postMessage(order, "*", [toAnalyst.port2, toPage.port2]);
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      stop();
      resolve(undefined);
    }, patience);
    toPage.port1.onmessage = ({ data }: MessageEvent<FrameMessage>) => {
      clearTimeout(timer);
      if ("error" in data) onError(data.error);
      resolve({ port: toAnalyst.port1, stop });
    };
  });
}

function openFrame(): Frame {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.style.display = "none";
  // A policy that has a nonce ignores 'unsafe-inline', and the frame inherits the page's.
  const script = `<script nonce="${pageNonce()}">${frameScript}</script>`;
  element.srcdoc = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">${script}`;
  const listening = new AbortController();
  const ready = new Promise<void>((resolve, reject) => {
    const refuse = (): void => reject(new LabError("lab-blocked"));
    const hear = ({ source, data }: MessageEvent): void => {
      if (source === element.contentWindow) (data === "ready" ? resolve : refuse)();
    };
    addEventListener("message", hear, { signal: listening.signal });
    element.onload = () => setTimeout(refuse, PATIENCE_MS);
  });
  ready.catch(() => element.remove()).finally(() => listening.abort());
  // Outside the body, which some sites replace as the reader moves from page to page.
  document.documentElement.append(element);
  return { element, ready };
}
