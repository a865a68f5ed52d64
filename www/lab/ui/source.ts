// Where a program's text comes from.

import { LabError } from "../error";
import { STARTER } from "./examples";

/** No program or log within the limits takes more bytes than this. */
const LARGEST_FILE = 4_000_000;
/** A notebook also holds its outputs and pictures. */
const LARGEST_NOTEBOOK = 40_000_000;

/** The `source` option, or else the text of the author's child element, or else the starter. */
export function sourceOf(element: Element): string {
  const child = element.querySelector(':scope > :is(textarea, script[type="text/plain"])');
  return element.getAttribute("source") ?? (child ? outdented(child.textContent) : STARTER);
}

/** Takes off the indentation and the blank lines that belong to the HTML round a program. */
function outdented(text: string): string {
  const lines = text.trimEnd().split("\n");
  const indents = lines.map((line) => line.search(/\S/));
  const common = indents.reduce((least, each) => (each < 0 ? least : Math.min(least, each)), 1e9);
  const first = indents.findIndex((indent) => indent >= 0);
  return lines
    .slice(first)
    .map((line) => `${line.slice(common)}\n`)
    .join("");
}

/** Rejects with a `LabError` if the file cannot be a program. */
export async function textOf(file: File): Promise<string> {
  const { name } = file;
  const isNotebook = /\.ipynb$/i.test(name);
  const largest = isNotebook ? LARGEST_NOTEBOOK : LARGEST_FILE;
  if (file.size > largest) throw new LabError("lab-file-too-long", { name });
  // Unlike `file.text()`, this knows UTF-16 by its mark, which is how PowerShell saves a log.
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new LabError("lab-file-unreadable", { name }));
    reader.readAsText(file);
  });
  if (text.includes("\0")) throw new LabError("lab-file-not-text", { name });
  return isNotebook ? codeOf(text) : text;
}

/** A notebook's code is what the learner would edit. A damaged one is shown as it is. */
function codeOf(notebook: string): string {
  try {
    const cells: { cell_type: string; source: string | string[] }[] = JSON.parse(notebook).cells;
    const code = cells.filter((cell) => cell.cell_type === "code");
    return code.map((cell) => `${[cell.source].flat().join("").trimEnd()}\n`).join("\n");
  } catch {
    return notebook;
  }
}
