// The console: `System.in`, `System.out`, and what reads and writes them.

import { formatted } from "./format";
import { run } from "./host";
import { Double, Integer, Long } from "./numbers";
import { JavaObject, present, raise, text } from "./objects";

/** Whatever is not given a string reads from the one input. */
export class Reader extends JavaObject {
  readonly #source: { unread: string };

  constructor(source?: unknown) {
    super();
    this.#source = typeof source === "string" ? { unread: source } : run;
  }

  protected get isInput(): boolean {
    return this.#source === run;
  }

  /** Waits for text that matches, and moves past it unless it only `peeks`. */
  protected match(pattern: RegExp, peeks = false): string | null {
    const source = this.#source;
    while (this.isInput && !pattern.test(source.unread)) {
      const line = run.host.readLine();
      run.isStarved ||= line === undefined;
      if (line === undefined) break;
      source.unread += `${line}\n`;
    }
    const found = pattern.exec(source.unread);
    if (found && !peeks) source.unread = source.unread.slice(found[0].length);
    return found?.[1] ?? null;
  }

  read(): number {
    return this.match(/^(.)/s)?.charCodeAt(0) ?? -1;
  }

  readLine(): string | null {
    return this.match(LINE);
  }

  close(): void {}
}

const LINE = /^(?!$)(.*)\r?\n?/;
const TOKEN = /^\s*(\S+)/;
const WHOLE = /^[+-]?\d+$/;

export class Scanner extends Reader {
  #needed(found: string | null): string {
    return found ?? (this.isInput ? run.host.stop("input") : raise("util.NoSuchElement"));
  }

  #token(pattern: RegExp): string {
    if (!pattern.test(this.#needed(this.match(TOKEN, true)))) raise("util.InputMismatch");
    return this.next();
  }

  next(): string {
    return this.#needed(this.match(TOKEN));
  }

  nextLine(): string {
    return this.#needed(this.readLine());
  }

  nextInt(): number {
    return Integer.parseInt(this.#token(WHOLE));
  }

  nextLong(): bigint {
    return Long.parseLong(this.#token(WHOLE));
  }

  nextDouble(): number {
    return Double.parseDouble(this.#token(/^[+-]?[\d.]+(e[+-]?\d+)?$/i));
  }

  hasNext(): boolean {
    return this.match(TOKEN, true) !== null;
  }

  hasNextLine(): boolean {
    return this.match(LINE, true) !== null;
  }

  hasNextInt(): boolean {
    return WHOLE.test(this.match(TOKEN, true) ?? "");
  }
}

export class Printer extends JavaObject {
  constructor(protected readonly $write: (text: string) => void) {
    super();
  }

  print(value: unknown): this {
    this.$write(text(value));
    return this;
  }

  println(value: unknown = ""): this {
    return this.print(`${text(value)}\n`);
  }

  printChars(chars: string[]): this {
    return this.print(present(chars).join(""));
  }

  printlnChars(chars: string[]): this {
    return this.println(present(chars).join(""));
  }

  printf(pattern: string, values: unknown[]): this {
    let written = "";
    try {
      for (const piece of formatted(pattern, values)) written += piece;
    } finally {
      this.print(written);
    }
    return this;
  }

  flush(): void {}

  close(): void {
    this.flush();
  }
}

const BUFFER = 8192;

/** What is never flushed is never seen, as in Java. */
export class BufferedPrinter extends Printer {
  #waiting = "";

  constructor(
    private readonly $target: Printer,
    private readonly $flushesLines = false,
  ) {
    super((text) => {
      this.#waiting += text;
      if (this.#waiting.length >= BUFFER) this.flush();
    });
  }

  override println(value?: unknown): this {
    super.println(value);
    if (this.$flushesLines) this.flush();
    return this;
  }

  override printf(pattern: string, values: unknown[]): this {
    super.printf(pattern, values);
    if (this.$flushesLines) this.flush();
    return this;
  }

  override flush(): void {
    this.$target.print(this.#waiting).flush();
    this.#waiting = "";
  }
}
