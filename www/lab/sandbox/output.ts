// What a program prints, for any runner that is written in TypeScript.

/** Keeps the start of the text, and its end. However much is printed, the memory is bounded. */
export class Output {
  /** How many code points of the start there are. */
  printed = 0;
  private start = "";
  private end = "";
  private isFull = false;
  private hasDropped = false;
  private readonly mostAtEnd: number;

  /** `most` is a job's `mostOutput`. */
  constructor(private readonly most: number) {
    this.mostAtEnd = Math.ceil(most / 10);
  }

  write(text: string): void {
    if (!this.isFull) {
      const fitting = text.slice(0, this.most - this.start.length);
      this.start += fitting;
      this.printed += fitting.length - (fitting.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
      this.isFull = fitting.length < text.length;
      this.end = text.slice(fitting.length);
    } else {
      this.end += text;
    }
    if (this.end.length > 2 * this.mostAtEnd) {
      [this.end, this.hasDropped] = [this.end.slice(-this.mostAtEnd), true];
    }
  }

  /** Its fields of an `Outcome`. No part of a line is left on either side of what was dropped. */
  result(): { output: string; isOutputCut: boolean } {
    const { start, end, hasDropped } = this;
    const output = hasDropped
      ? start.slice(0, start.lastIndexOf("\n") + 1) + end.slice(end.indexOf("\n") + 1)
      : start + end;
    return { output: output.toWellFormed(), isOutputCut: hasDropped };
  }
}
