// Fetches one file whole and sound, or says why that cannot be done.

import { LabError } from "../error";

/** How long a download may go without a byte. */
const STALL_MS = 20_000;

export interface Listed {
  name: string;
  size: number;
  sha256: string;
}

/** Hears how many bytes of a file have come so far. */
type OnBytes = (received: number) => void;

/** A download that stalls, breaks off or arrives damaged is made once more, past every cache. */
export async function download(
  url: string,
  listed: Listed,
  signal: AbortSignal,
  onBytes: OnBytes,
): Promise<Blob> {
  const attempt = async (cache: RequestCache): Promise<Blob> => {
    const blob = await read(url, cache, signal, onBytes);
    if (await isSound(blob, listed)) return blob;
    throw new LabError("lab-download-damaged", { url: withoutQuery(url) });
  };
  return attempt("force-cache").catch(() => attempt("reload"));
}

/** Gives an empty blob if the server has no such file. */
export async function read(
  url: string,
  cache: RequestCache,
  signal: AbortSignal,
  onBytes: OnBytes = () => {},
): Promise<Blob> {
  signal.throwIfAborted();
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  signal.addEventListener("abort", abort, { signal: stop.signal });
  let [received, timer] = [0, setTimeout(abort, STALL_MS)];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(abort, STALL_MS);
      received += chunk.length;
      onBytes(received);
      stream.enqueue(chunk);
    },
  });
  try {
    const { ok, body } = await fetch(url, { cache, signal: stop.signal });
    return ok ? await new Response(body?.pipeThrough(counter)).blob() : new Blob();
  } catch {
    signal.throwIfAborted();
    const isRefused = received === 0 && !stop.signal.aborted;
    const id = isRefused ? await reasonForRefusal(url, stop.signal) : "lab-download-broke-off";
    throw new LabError(id, { url: withoutQuery(url) });
  } finally {
    clearTimeout(timer);
    abort();
  }
}

/** `fetch` does not say why it failed. A request whose answer is not to be read needs no CORS. */
async function reasonForRefusal(url: string, signal: AbortSignal): Promise<string> {
  if (!url.startsWith("http")) return "lab-download-no-server";
  let reason = "lab-download-broke-off";
  const notePolicy = ({ effectiveDirective }: SecurityPolicyViolationEvent): void => {
    if (effectiveDirective === "connect-src") reason = "lab-download-policy";
  };
  addEventListener("securitypolicyviolation", notePolicy, { signal });
  try {
    await fetch(url, { method: "HEAD", mode: "no-cors", cache: "no-store", signal });
    const isOwn = new URL(url).origin === origin;
    return isOwn ? reason : "lab-download-cors";
  } catch {
    // A violation is reported in a later task.
    await new Promise((resolve) => setTimeout(resolve, 50));
    return reason;
  }
}

/** Only a secure page can work out a hash. Any other goes by the size. */
async function isSound(blob: Blob, { size, sha256 }: Listed): Promise<boolean> {
  if (blob.size !== size || !crypto.subtle) return blob.size === size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === sha256;
}

export function withoutQuery(url: string): string {
  return url.replace(/\?.*/, "");
}
