// Clang and its linker, which are one WASI program, over a file system in memory.

import {
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

export type Files = (readonly [path: string, bytes: Uint8Array])[];

export interface ToolResult {
  succeeded: boolean;
  output: string;
  errors: string;
  /** What the command wrote to the file `out`. */
  made: Uint8Array<ArrayBuffer>;
}

export class Toolchain {
  private readonly system: Directory;

  /** `system` is what every command finds under /usr. */
  constructor(
    private readonly llvm: WebAssembly.Module,
    system: Files,
  ) {
    this.system = directoryOf(system);
  }

  /** Each command has a new instance, whose memory goes when it ends. */
  async run(command: string[], files: Files): Promise<ToolResult> {
    const root = directoryOf(files).contents.set("usr", this.system).set("out", new Output([]));
    const errors = new Output([]);
    const streams = [new OpenFile(new File([])), new OpenFile(new File([])), new Writer(errors)];
    const descriptors = [...streams, new PreopenDirectory("/", root)];
    const wasi = new WASI(["llvm", ...command], [], descriptors, { debug: false });
    const printed = new Printed(() => wasi.inst.exports.memory);
    const write = (descriptor: number, ...rest: [number, number, number]): unknown =>
      descriptor === 1 ? printed.write(...rest) : wasi.wasiImport.fd_write?.(descriptor, ...rest);
    const imports = { wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write: write } };
    const instance = await WebAssembly.instantiate(this.llvm, imports);
    const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
    const made = root.get("out");
    return {
      succeeded: status === 0,
      output: printed.text(),
      errors: new TextDecoder().decode(errors.data),
      made: made instanceof File ? (made.data as Uint8Array<ArrayBuffer>) : new Uint8Array(),
    };
  }
}

/** A syntax tree comes in a million writes of a word or so, which the WASI library takes seconds over. */
class Printed {
  private bytes = new Uint8Array(1 << 20);
  private length = 0;
  private heap = new Uint8Array();
  private words = new Uint32Array();

  constructor(private readonly memory: () => WebAssembly.Memory) {}

  /** WASI's `fd_write`. */
  write(parts: number, count: number, written: number): number {
    // Memory that has grown leaves its old views empty.
    if (this.heap.length === 0) {
      const { buffer } = this.memory();
      [this.heap, this.words] = [new Uint8Array(buffer), new Uint32Array(buffer)];
    }
    const before = this.length;
    for (let part = parts >>> 2; part < (parts >>> 2) + 2 * count; part += 2) {
      const start = this.words[part] as number;
      const end = start + (this.words[part + 1] as number);
      if (this.length + end - start > this.bytes.length) {
        const larger = new Uint8Array(2 * (this.length + end - start));
        larger.set(this.bytes);
        this.bytes = larger;
      }
      for (let at = start; at < end; at++) this.bytes[this.length++] = this.heap[at] as number;
    }
    this.words[written >>> 2] = this.length - before;
    return 0;
  }

  text(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}

/** Clang writes a few bytes at a time, and a plain `File` is copied whenever it grows. */
class Output extends File {
  override path_open(): { ret: number; fd_obj: OpenFile } {
    return { ret: 0, fd_obj: new Writer(this) };
  }
}

class Writer extends OpenFile {
  private room = new Uint8Array(1 << 16);

  override fd_write(bytes: Uint8Array): { ret: number; nwritten: number } {
    const start = Number(this.file_pos);
    const end = start + bytes.length;
    if (end > this.room.length) {
      this.room = new Uint8Array(2 * end);
      this.room.set(this.file.data);
    }
    this.room.set(bytes, start);
    this.file.data = this.room.subarray(0, Math.max(end, this.file.data.length));
    this.file_pos = BigInt(end);
    return { ret: 0, nwritten: bytes.length };
  }
}

function directoryOf(files: Files): Directory {
  const root = new Directory(new Map<string, Inode>());
  for (const [path, bytes] of files) {
    const names = path.split("/");
    const name = names.pop() as string;
    let folder = root;
    for (const each of names) {
      if (!folder.contents.has(each)) folder.create_entry_for_path(each, true);
      folder = folder.contents.get(each) as Directory;
    }
    // The constructor would copy the bytes.
    folder.contents.set(name, Object.assign(new File([]), { data: bytes }));
  }
  return root;
}
