// The programs that a learner has typed or opened. None is dropped but by the learner.
//
// Each is an entry of its own, and an edit goes to the entry that holds the text that was edited.
// So two tabs never overwrite each other: the second to edit a program finds that it has moved on,
// and starts another.

import { Store } from "../../../library/store";

/** What is stored, as JSON. Every later release must read it: see tests/fixtures/programs.json. */
interface Stored {
  v: 1;
  source: string;
  /** When it was last changed or reopened, in milliseconds since 1970. */
  time: number;
  /** The name of the file that it came from. */
  name?: string;
}

export interface SavedProgram extends Stored {
  key: string;
}

const KEY_START = "program:";
/** Fewer characters than this are no program, and an edit may simply take them out. */
const LEAST_WORTH_KEEPING = 20;

/** The site's programs outlive the browser's tab. A figure's stay in its own memory. */
export function programsOfSite(): SavedPrograms {
  return new SavedPrograms(new Store("localStorage", "n-queens-site:"));
}

export class SavedPrograms {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Whether they would all outlast the page. */
  get areLasting(): boolean {
    return this.#store.isLasting;
  }

  /** The latest first. An entry that is damaged, or of a later format, is left alone. */
  list(): SavedProgram[] {
    const programs = this.#store.keys(KEY_START).flatMap((key) => {
      const stored = parsed(this.#store.get(key));
      return stored ? [{ ...stored, key }] : [];
    });
    return programs.sort((one, other) => other.time - one.time);
  }

  /** Keeps a whole program, as the latest. */
  add(source: string, name?: string): void {
    const same = this.list().find((program) => program.source === source);
    if (source.trim()) this.#write({ key: newKey(), ...same, source, name: name ?? same?.name });
  }

  /** Keeps the outcome of an edit. */
  edit(before: string, after: string): void {
    const programs = this.list();
    // A file may have had CR LF, but the editor gives LF alone.
    const edited = isReplaced(before.replace(/\r\n?/g, "\n"), after)
      ? undefined
      : programs.find(({ source }) => source === before);
    const same = programs.find(({ source }) => source === after);
    if (edited && (same || !after.trim())) this.remove(edited);
    if (after.trim()) this.#write({ key: newKey(), ...(same ?? edited), source: after });
  }

  remove({ key }: SavedProgram): void {
    this.#store.set(key, "");
  }

  /** Puts a removed program back as it was. */
  restore({ key, ...stored }: SavedProgram): void {
    this.#store.set(key, JSON.stringify(stored));
  }

  #write(program: Omit<SavedProgram, "v" | "time">): void {
    // It must come first even if the clock has been put back.
    const time = Math.max(Date.now(), (this.list()[0]?.time ?? 0) + 1);
    this.restore({ v: 1, ...program, time });
  }
}

function newKey(): string {
  return KEY_START + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function parsed(text: string): Stored | undefined {
  try {
    const { v, source, time, name } = JSON.parse(text);
    const isWhole = v === 1 && typeof source === "string" && Number.isFinite(time);
    return isWhole ? { v, source, time, ...(typeof name === "string" && { name }) } : undefined;
  } catch {
    return undefined;
  }
}

/** Whether one edit took out over a quarter of a program, as when another is pasted over it. */
function isReplaced(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const lost = before.length - head - tail;
  return lost >= LEAST_WORTH_KEEPING && lost > before.length / 4;
}
