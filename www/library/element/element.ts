// The <n-queens> element: its attributes, properties and methods.

import type { ElementCore } from "#wasm";
import type {
  ExportOptions,
  Landmark,
  NQueensElement,
  Options,
  ProgramReport,
  SearchEvent,
  SearchState,
} from "../../n-queens";
import { inkColours, makeFile } from "../export/files";
import {
  checkNames,
  itemText,
  numeric,
  OPTION_NAMES,
  type OptionName,
  optionText,
  propertyOf,
  readOption,
} from "../options";
import { Driver } from "./driver";

type Members = Omit<NQueensElement, keyof Options | keyof HTMLElement>;

/** Does nothing where there is no DOM, or where another copy has defined the element. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get("n-queens")) return;

  class NQueens extends HTMLElement implements Members {
    static observedAttributes = OPTION_NAMES;
    readonly #driver = new Driver(this);

    connectedCallback(): void {
      // A property that was set before the upgrade hides its accessor.
      for (const name of OPTION_NAMES.map(propertyOf).filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#driver.connect();
    }

    disconnectedCallback(): void {
      // An element that is being moved is back before this runs, and notices nothing.
      queueMicrotask(() => this.isConnected || this.#driver.disconnect());
    }

    adoptedCallback(): void {
      // Its listeners and observers are those of the document that it has left.
      this.#driver.disconnect();
    }

    attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
      if (before !== after) this.#driver.optionsChanged();
    }

    get ready(): Promise<void> {
      return this.#driver.ready();
    }

    get playing(): boolean {
      return this.#driver.current()?.playing() ?? false;
    }

    get state(): SearchState | null {
      return this.#driver.current()?.state() ?? null;
    }

    play(): void {
      this.#driver.commandSoon((core) => core.play());
    }

    pause(): void {
      this.#driver.commandSoon((core) => core.pause());
    }

    reset(): void {
      this.#driver.commandSoon((core) => core.reset());
    }

    step(): SearchEvent | null {
      return this.#driver.command((core) => core.step()) ?? null;
    }

    back(): SearchState | null {
      this.#driver.command((core) => core.back());
      return this.state;
    }

    seek(position: number): Promise<SearchState | null> {
      return this.#driver.travel((core) => core.seek(numeric(position)));
    }

    skip(kind: Landmark, direction: 1 | -1 = 1): Promise<SearchState | null> {
      return this.#driver.travel((core) => core.skip(itemText(kind), numeric(direction)));
    }

    seekSolution(index: number): Promise<SearchState | null> {
      return this.#driver.travel((core) => core.seekSolution(numeric(index)));
    }

    run(): Promise<ProgramReport> {
      return this.#driver.runProgram();
    }

    toSVG(): string {
      return this.#driver.current()?.svg(inkColours(this)) ?? "";
    }

    async toBlob(options: ExportOptions = {}): Promise<File> {
      checkNames(options, ["format", "from", "to", "panels", "signal", "onProgress"]);
      await this.ready;
      return makeFile(this, this.#driver.current() as ElementCore, options);
    }
  }

  for (const name of OPTION_NAMES) {
    Object.defineProperty(NQueens.prototype, propertyOf(name), reflecting(name));
  }
  customElements.define("n-queens", NQueens);
}

function reflecting(name: OptionName): PropertyDescriptor & ThisType<HTMLElement> {
  return {
    configurable: true,
    enumerable: true,
    get() {
      return readOption(this, name);
    },
    set(value: unknown) {
      const text = optionText(name, value);
      if (text === null) this.removeAttribute(name);
      else this.setAttribute(name, text);
    },
  };
}
