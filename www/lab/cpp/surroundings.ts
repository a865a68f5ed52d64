// What a program finds around it: its input and output, a clock and a source of chance.
// It has no files and no network, and can call nothing but what is here and the hooks.

import {
  ConsoleStdout,
  wasi as codes,
  type Fd,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import type { Job } from "../protocol";
import { Output } from "../sandbox/output";
import type { Stack } from "./stack";

const NEWLINE = 10;
/** After this many reads past its input's end, a program is taken to be waiting for more. */
const MOST_READS_AT_END = 50;
/** The same, for bytes that it prints after that. */
const MOST_PRINTED_STARVED = 200_000;
/** In turns of a loop that take as long. */
const WORK_OF_WRITING = 10;
/** A run starts at this second, or as many later as its seed, which `srand(time(0))` then follows. */
const EPOCH = 1_700_000_000;
const [SECOND, TICK, GLANCE] = [1_000_000_000n, 10n, 100_000n];

export class Surroundings {
  readonly output: Output;
  readonly errors: Output;
  readonly wasi: WASI;
  isRandom = false;
  inputsRead = 0;
  /** The line that first read past the end of the input. */
  starvedAt: number | undefined;
  private readsAtEnd = 0;
  private printedStarved = 0;
  private waited = 0n;
  private chance: number;

  constructor(
    private readonly job: Job,
    private readonly stack: Stack,
  ) {
    [this.output, this.errors] = [new Output(job.mostOutput), new Output(job.mostOutput)];
    this.chance = job.seed;
    const streams = [this.input(), this.writer(this.output), this.writer(this.errors)];
    const folder = new PreopenDirectory("/", new Map());
    this.wasi = new WASI(["program", ...job.arguments], [], [...streams, folder], { debug: false });
  }

  /** The calls of WASI, with those that would differ from run to run replaced. */
  system(): WebAssembly.ModuleImports {
    const { memory } = this.stack;
    return {
      ...this.wasi.wasiImport,
      clock_time_get: (_clock: number, _precision: bigint, time: number) => {
        memory.view.setBigUint64(
          time,
          BigInt(EPOCH + this.job.seed) * SECOND + this.elapsed(),
          true,
        );
        return 0;
      },
      // It is only called to sleep, which takes no time.
      poll_oneoff: (subscription: number, event: number, _count: number, count: number) => {
        this.waited += memory.view.getBigUint64(subscription + 24, true);
        memory.bytes(event, 32).fill(0);
        memory.view.setUint32(count, 1, true);
        return 0;
      },
      random_get: (address: number, length: number) => {
        this.isRandom = true;
        memory.bytes(address, length).forEach((_, index, bytes) => {
          this.chance = Math.imul(this.chance, 1_664_525) + 1_013_904_223;
          bytes[index] = this.chance >>> 24;
        });
        return 0;
      },
      path_open: (_folder: number, _flags: number, path: number, length: number) =>
        this.stack.halt("unsupported", { message: `fopen("${memory.text(path, length)}")` }),
    };
  }

  /** What the C library leaves to its host, and the commonest ways to pause or clear a screen. */
  library(): WebAssembly.ModuleImports {
    const nothing = (): number => 0;
    return {
      __lab_seed: () => this.job.seed,
      __lab_chance: () => {
        this.isRandom = true;
      },
      clock: () => this.elapsed(),
      getpid: () => this.job.seed,
      system: nothing,
      clrscr: nothing,
      getch: nothing,
      getche: nothing,
    };
  }

  /** Each look at the clock takes a little time, so that a loop which waits on it ends. */
  private elapsed(): bigint {
    this.waited += GLANCE;
    return this.waited + BigInt(this.stack.work) * TICK;
  }

  /** A line at a time, as from a terminal. */
  private input(): Fd {
    let rest = new TextEncoder().encode(this.job.input);
    const read = (most: number): { ret: number; data: Uint8Array } => {
      if (rest.length === 0) this.starvedAt ??= this.stack.line ?? 0;
      if (rest.length === 0 && ++this.readsAtEnd > MOST_READS_AT_END) this.stack.halt("input");
      const data = rest.subarray(0, Math.min(most, rest.indexOf(NEWLINE) + 1 || rest.length));
      rest = rest.subarray(data.length);
      if (data.at(-1) === NEWLINE) this.inputsRead++;
      return { ret: codes.ERRNO_SUCCESS, data };
    };
    return Object.assign(new ConsoleStdout(() => {}), { fd_read: read });
  }

  private writer(output: Output): Fd {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      output.write(decoder.decode(bytes, { stream: true }));
      this.stack.tick(WORK_OF_WRITING);
      // Once its input has ended, the library asks for no more, and a menu goes round unanswered.
      if (this.starvedAt === undefined) return;
      this.printedStarved += bytes.length;
      if (this.printedStarved > MOST_PRINTED_STARVED) this.stack.halt("input");
    });
  }
}
