// A runtime's folder beside the lab, such as python/. Each part of it is fetched on first use.

import protocolVersion from "#protocol-version";
import { folderOfScript } from "../../library/script-folder";
import { LabError } from "../error";
import type { Files } from "../sandbox/messages";
import { download, type Listed, read } from "./file";
import { store, stored } from "./store";

/** How long a download goes on that nobody awaits, since one run often follows hard on another. */
const GRACE_MS = 500;

const beside = folderOfScript(/\/n-queens-lab\.js(\?|$)/);

/** As `tools/bundle/runtime-folder.mjs` writes it. */
interface Manifest {
  protocol: string;
  parts: Record<string, Listed[]>;
}

/** Hears how many bytes have come, of how many. It is first called before any is asked for. */
export type OnDownload = (received: number, total: number) => void;

interface Load {
  files: Promise<Files | undefined>;
  waiting: Set<OnDownload>;
  stop: AbortController;
}

const loads = new Map<string, Load>();

/** Gives nothing if the build left that part out. Runs that want the same part share its load. */
export async function loadPart(
  folder: string,
  part: string,
  signal: AbortSignal,
  onDownload: OnDownload,
): Promise<Files | undefined> {
  signal.throwIfAborted();
  const key = `${folder}/${part}`;
  const load = loads.get(key) ?? startLoad(folder, part);
  const forget = (): unknown => loads.get(key) === load && loads.delete(key);
  const leave = (): void => {
    load.waiting.delete(onDownload);
    setTimeout(() => load.waiting.size === 0 && forget() && load.stop.abort(), GRACE_MS);
  };
  loads.set(key, load);
  load.waiting.add(onDownload);
  signal.addEventListener("abort", leave);
  try {
    return await load.files;
  } catch (error) {
    forget();
    throw error;
  } finally {
    signal.removeEventListener("abort", leave);
    load.waiting.delete(onDownload);
  }
}

function startLoad(folder: string, part: string): Load {
  const [waiting, stop] = [new Set<OnDownload>(), new AbortController()];
  const files = fetchPart(folder, part, stop.signal, (received, total) => {
    for (const listener of waiting) listener(received, total);
  });
  // Once one file has failed, the others are of no use.
  files.catch(() => stop.abort());
  return { files, waiting, stop };
}

async function fetchPart(
  folder: string,
  part: string,
  signal: AbortSignal,
  onDownload: OnDownload,
): Promise<Files | undefined> {
  const { parts } = await manifestOf(folder, signal);
  if (!Object.hasOwn(parts, part)) return undefined;
  const files: Files = {};
  const wanted = [];
  for (const listed of parts[part] ?? []) {
    const url = beside(`${folder}/${listed.name}?${listed.sha256.slice(0, 16)}`);
    const blob = await stored(url);
    if (blob?.size === listed.size) files[listed.name] = blob;
    else wanted.push({ url, listed, received: 0 });
  }

  const total = sum(wanted.map(({ listed }) => listed.size));
  if (total > 0) onDownload(0, total);
  const downloads = wanted.map(async (file, _, all) => {
    const blob = await download(file.url, file.listed, signal, (received) => {
      file.received = Math.min(received, file.listed.size);
      onDownload(sum(all.map((each) => each.received)), total);
    });
    files[file.listed.name] = blob;
    await store(file.url, blob);
  });
  await Promise.all(downloads);
  return files;
}

/** Some servers answer for a missing file with a page, which is no manifest either. */
async function manifestOf(folder: string, signal: AbortSignal): Promise<Manifest> {
  const blob = await read(beside(`${folder}/manifest.json`), "no-cache", signal);
  const manifest: Manifest | null = await new Response(blob).json().catch(() => null);
  if (manifest?.protocol === protocolVersion) return manifest;
  throw new LabError("lab-missing-folder", { folder, url: beside(`${folder}/`) });
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
