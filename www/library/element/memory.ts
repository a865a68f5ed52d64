// Keeps what an element wants to remember for as long as the browser's tab is open.

import { attributesOf } from "../options";

/** Enough of an attribute to tell figures apart, without storing a whole program in each key. */
const LONGEST_VALUE = 200;

export class Memory {
  readonly #prefix: string | undefined;

  /** Make it as the element starts, while its attributes are still as they were written. */
  constructor(host: HTMLElement) {
    // A preview shows what others will see, and they remember nothing.
    if (host.isConnected && !host.hasAttribute("data-preview")) {
      this.#prefix = `n-queens ${JSON.stringify(ownerOf(host))} `;
    }
  }

  /** Keys and texts, in a flat list. */
  read(): string[] {
    const entries = this.#use((prefix) =>
      Object.entries<string>(sessionStorage)
        .filter(([key]) => key.startsWith(prefix))
        .flatMap(([key, text]) => [key.slice(prefix.length), text]),
    );
    return entries ?? [];
  }

  get(key: string): string {
    return this.#use((prefix) => sessionStorage.getItem(prefix + key)) ?? "";
  }

  write(key: string, text: string): void {
    this.#use((prefix) =>
      text ? sessionStorage.setItem(prefix + key, text) : sessionStorage.removeItem(prefix + key),
    );
  }

  /** A sandboxed frame has no storage, and any may be full. A reload then starts afresh. */
  #use<Result>(operation: (prefix: string) => Result): Result | undefined {
    try {
      return this.#prefix ? operation(this.#prefix) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** All the site's tabs share one memory. Any other belongs to one figure, as written, in one page. */
function ownerOf(host: HTMLElement): unknown[] {
  if (host.hasAttribute("data-site")) return [location.pathname.replace(/[^/]*$/, "")];
  const figures = (host.getRootNode() as ParentNode).querySelectorAll<Element>("n-queens");
  const written = Object.entries(attributesOf(host)).map(
    ([name, value]) => `${name}=${value.slice(0, LONGEST_VALUE)}`,
  );
  return [location.pathname + location.search, host.id || [...figures].indexOf(host), written];
}
