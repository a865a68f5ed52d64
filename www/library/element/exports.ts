// Hands files to the reader, and writes a giant board's.

import type { WorkOptions } from "../../n-queens";
import { runInSlices } from "../work/slices";

const LINES_PER_SLICE = 8000;
const SLICES_PER_BLOB = 6;

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export async function csvFile(queens: Uint32Array, options: WorkOptions): Promise<Blob> {
  function* write(): Generator<number, Blob> {
    // The text becomes blobs as it goes, so that it is never all held as strings. They are few,
    // because the page waits while the browser takes in each part of the whole.
    const parts: Blob[] = [];
    let slices = ["col,row\n"];
    for (let first = 0; first < queens.length; first += LINES_PER_SLICE) {
      const rows = queens.subarray(first, first + LINES_PER_SLICE);
      slices.push(Array.from(rows, (row, index) => `${first + index},${row}\n`).join(""));
      if (slices.length === SLICES_PER_BLOB) {
        parts.push(new Blob(slices));
        slices = [];
      }
      yield first / queens.length;
    }
    return new Blob([...parts, ...slices], { type: "text/csv" });
  }
  const file = await runInSlices(write(), options);
  // Asking for its address would block until the browser has gathered the parts; this only waits.
  await file.slice(-1).arrayBuffer();
  return file;
}
