// CPython in this worker, with a way to take its memory back to an earlier state.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import harness from "#python-harness";
import { MOST_MEMORY, MOST_SILENCE } from "../sandbox/limits";
import type { Setup } from "../sandbox/serve";

/** What the first worker leaves with the frame, so that later ones start quickly. */
export interface Saved {
  module: WebAssembly.Module;
  /** The interpreter's memory, from before any program ran. */
  snapshot: Blob;
}

/** The parts of Emscripten's module that Pyodide's types leave out. */
interface Emscripten {
  HEAPU8: Uint8Array;
  _sbrk(more: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToUTF8OnStack(text: string): number;
  stackSave(): number;
  stackRestore(top: number): void;
  FS: {
    ErrnoError: new (errno: number) => Error;
    write(stream: { path: string }, data: unknown, at: number, length: number): number;
    makedev(major: number, minor: number): number;
    registerDevice(device: number, operations: object): void;
    mkdev(path: string, device: number): void;
  };
}

const HOME = "/home/pyodide";
const [QUESTION, REPLY] = ["/lab/question", "/lab/reply"];
/** Bytes that a run may write to files, which lie outside the interpreter's memory. */
const MOST_WRITTEN = 64 * 2 ** 20;
const NO_SPACE = 51;

type Pyodide = Awaited<ReturnType<typeof loadPyodide>>;

export class Interpreter {
  private readonly emscripten: Emscripten;
  private checkpoint: Uint8Array | undefined;
  private written = 0;

  private constructor(
    private readonly pyodide: Pyodide,
    allow: Setup["allow"],
  ) {
    this.emscripten = Reflect.get(pyodide, "_module");
    const { FS } = this.emscripten;
    const heartbeat = FS.makedev(240, 0);
    FS.registerDevice(heartbeat, { open: () => allow(MOST_SILENCE) });
    FS.mkdev("/dev/heartbeat", heartbeat);
    for (const folder of ["/lab", "/home/learner"]) pyodide.FS.mkdirTree(folder);

    const write = FS.write.bind(FS);
    FS.write = (...given) => {
      const [{ path }, , , length] = given;
      this.written += path.startsWith("/lab/") ? 0 : length;
      if (this.written > MOST_WRITTEN && !path.startsWith("/lab/"))
        throw new FS.ErrnoError(NO_SPACE);
      return write(...given);
    };
  }

  static async start({ files, saved, save, allow }: Setup<Saved>): Promise<Interpreter> {
    // There is no network, so Pyodide's requests are answered with the files that the page sent.
    globalThis.fetch = async (url) => new Response(files[String(url).split("/").pop() ?? ""]);
    const module =
      saved?.module ??
      (await WebAssembly.compile(await (await fetch("pyodide.asm.wasm")).arrayBuffer()));
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    });
    limitMemory();

    const pyodide = await loadPyodide({
      indexURL: "https://sandbox.invalid/",
      createPyodideModule,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      // Sets of strings then keep one order, so that a run can be repeated.
      env: { HOME, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
      ...(saved ? { _loadSnapshot: saved.snapshot.arrayBuffer() } : { _makeSnapshot: true }),
    });
    if (!saved) {
      pyodide.FS.mkdirTree(`${HOME}/harness`);
      for (const [name, text] of Object.entries<string>(JSON.parse(harness))) {
        pyodide.FS.writeFile(`${HOME}/harness/${name}`, text);
      }
      pyodide.runPython("import harness");
      save({ module, snapshot: new Blob([pyodide.makeMemorySnapshot() as BlobPart]) });
    }
    return new Interpreter(pyodide, allow);
  }

  /**
   * Calls one of the harness's functions on a question, and gives its reply. Both pass through
   * files, since Pyodide's proxies would not survive `rewind`.
   */
  call(expression: string, question: string): string {
    const { emscripten, pyodide } = this;
    pyodide.FS.writeFile(QUESTION, question);
    pyodide.FS.writeFile(REPLY, "");
    const top = emscripten.stackSave();
    try {
      emscripten._PyRun_SimpleString(
        emscripten.stringToUTF8OnStack(`import harness; harness.${expression}`),
      );
    } finally {
      emscripten.stackRestore(top);
    }
    return new TextDecoder().decode(pyodide.FS.readFile(REPLY));
  }

  /** Copies the memory that is in use. */
  mark(): void {
    this.checkpoint = this.emscripten.HEAPU8.slice(0, this.emscripten._sbrk(0));
  }

  /** Undoes all that has happened in Python since `mark`. */
  rewind(): void {
    if (this.checkpoint) this.emscripten.HEAPU8.set(this.checkpoint);
    this.written = 0;
  }

  /** Every library is linked now, since one that was linked after `mark` could not be undone. */
  async install(wheel: Blob): Promise<void> {
    const { pyodide } = this;
    const folder: string = Reflect.get(pyodide, "_api").sitepackages;
    pyodide.unpackArchive(await wheel.arrayBuffer(), "zip", { extractDir: folder });
    const libraries = (path: string): string[] => {
      if (!pyodide.FS.isDir(pyodide.FS.stat(path).mode)) return path.endsWith(".so") ? [path] : [];
      const names: string[] = pyodide.FS.readdir(path);
      return names.flatMap((name) => (name.startsWith(".") ? [] : libraries(`${path}/${name}`)));
    };
    for (const path of libraries(folder)) await Reflect.get(pyodide, "_api").loadDynlib(path);
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }
}

/** Beyond the limit an allocation fails, and Python raises `MemoryError`. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };
}
