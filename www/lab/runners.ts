// What the sandbox needs for each language. Python's files are fetched once, on first use.

import javascriptRunner from "#javascript-source";
import pythonLengths from "#python-lengths";
import pythonRunner from "#python-source";
import { folderOfScript } from "../library/script-folder";
import type { ProgramLanguage } from "../n-queens";
import { LabError } from "./error";
import type { Order } from "./sandbox/frame";

const LENGTHS: Record<string, number> = JSON.parse(pythonLengths);
const TOTAL = Object.values(LENGTHS).reduce((sum, length) => sum + length);
const folder = folderOfScript(/\/n-queens-lab\.js(\?|$)/);

type Listener = (fraction: number) => void;

const listeners = new Set<Listener>();
let python: Promise<Order> | undefined;

/** A download that is no longer awaited goes on, so that the next run finds it done. */
export async function orderFor(language: ProgramLanguage, onDownload: Listener): Promise<Order> {
  if (language !== "python") return { language, script: new Blob([javascriptRunner]), files: {} };
  python ??= downloadPython();
  listeners.add(onDownload);
  try {
    return await python;
  } catch (error) {
    python = undefined;
    throw error;
  } finally {
    listeners.delete(onDownload);
  }
}

async function downloadPython(): Promise<Order> {
  let received = 0;
  const count = (bytes: number): void => {
    received += bytes;
    for (const listener of listeners) listener(Math.min(received / TOTAL, 1));
  };
  const each = Object.keys(LENGTHS).map(async (name) => [name, await download(name, count)]);
  const { "pyodide.js": pyodide, ...files } = Object.fromEntries(await Promise.all(each));
  return { language: "python", script: new Blob([pyodide, ";", pythonRunner]), files };
}

/** Some servers answer for a missing file with a page, so its length is checked too. */
async function download(name: string, count: (bytes: number) => void): Promise<Blob> {
  const url = folder(`python/${name}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const blob = await fetch(url)
    .then(({ body }) => new Response(body?.pipeThrough(counter)).blob())
    .catch(() => undefined);
  if (!blob || blob.size !== LENGTHS[name]) throw new LabError("lab-missing-python", { url });
  return blob;
}
