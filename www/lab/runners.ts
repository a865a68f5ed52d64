// Where each language's runner comes from.

import javascriptRunner from "#javascript-source";
import type { ProgramLanguage } from "../n-queens";
import { loadPart } from "./download/folder";
import { LANGUAGES } from "./protocol";
import type { Files, Order } from "./sandbox/messages";
import type { Progress } from "./types";

/** The folders beside the lab. JavaScript's runner is small enough to be part of the lab. */
const FOLDERS: Partial<Record<ProgramLanguage, string>> = {
  python: "python",
  java: "java",
  c: "cpp",
  cpp: "cpp",
};

/** The files of one part of a language's runtime, or nothing if it has no such part. */
export async function filesOf(
  language: ProgramLanguage,
  part: string,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Files | undefined> {
  const folder = FOLDERS[language];
  if (!folder) return part === "core" ? { "runner.js": new Blob([javascriptRunner]) } : undefined;
  const name = part === "core" ? LANGUAGES[language].name : part;
  return loadPart(folder, part, signal, (received, bytes) =>
    onProgress({ stage: "downloading", name, bytes, fraction: received / bytes }),
  );
}

/** What the sandbox needs to start a runner. */
export async function orderFor(
  language: ProgramLanguage,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Order> {
  const files = await filesOf(language, "core", signal, onProgress);
  return { language, runtime: FOLDERS[language] ?? language, files: files ?? {} };
}
