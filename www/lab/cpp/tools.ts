// Unpacks the files of cpp/, which tools/clang/build.mjs makes.

import { parseTar } from "nanotar";
import type { Tools } from "./compiler";
import { type Files, Toolchain } from "./toolchain";

export async function compileClang(packed: Blob): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unzipped(packed));
}

/** C++'s library is large, so it is asked for only when a program needs it. */
export function toolsFrom(llvm: WebAssembly.Module, c: Blob, cpp: () => Promise<Blob>): Tools {
  const made = new Map<string, Toolchain>();
  return async (dialect) => {
    if (!made.has(dialect)) {
      const archives = dialect === "c" ? [c] : [c, await cpp()];
      const files = await Promise.all(archives.map(filesIn));
      made.set(dialect, new Toolchain(llvm, files.flat()));
    }
    return made.get(dialect) as Toolchain;
  };
}

async function filesIn(archive: Blob): Promise<Files> {
  return parseTar(await unzipped(archive)).map(({ name, data }) => [
    name,
    data ?? new Uint8Array(),
  ]);
}

function unzipped(blob: Blob): Promise<ArrayBuffer> {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
