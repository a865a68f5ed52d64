// The one place where a reader's work is stored. Only the reader's own act writes it: a visit reads.

/**
 * Texts by key, in one of the browser's storage areas. A sandboxed frame has none, and any may be
 * full, so what cannot be stored is held in memory instead. Empty text is no entry.
 */
export class Store {
  readonly #area: "localStorage" | "sessionStorage" | null;
  readonly #prefix: string;
  readonly #unstored = new Map<string, string>();

  /** With no `area`, nothing outlasts the page. */
  constructor(area: "localStorage" | "sessionStorage" | null, prefix: string) {
    this.#area = area;
    this.#prefix = prefix;
  }

  /** Whether all that was written would outlast the page. */
  get isLasting(): boolean {
    return ![...this.#unstored.values()].some(Boolean);
  }

  get(key: string): string {
    return this.#unstored.get(key) ?? this.#use((area) => area.getItem(this.#prefix + key)) ?? "";
  }

  /** Returns whether the browser stored it. */
  set(key: string, text: string): boolean {
    this.#unstored.set(key, text);
    const isStored = this.#use((area) => {
      if (text) area.setItem(this.#prefix + key, text);
      else area.removeItem(this.#prefix + key);
      return this.#unstored.delete(key);
    });
    return isStored ?? false;
  }

  /** The keys that start with `start`. */
  keys(start = ""): string[] {
    const stored = (this.#use(Object.keys) ?? [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    const keys = new Set([...stored, ...this.#unstored.keys()]);
    return [...keys].filter((key) => key.startsWith(start) && this.get(key));
  }

  #use<Result>(operation: (area: Storage) => Result): Result | undefined {
    try {
      return this.#area ? operation(window[this.#area]) : undefined;
    } catch {
      return undefined;
    }
  }
}
