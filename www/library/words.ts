// The message catalogues: English, and any that a script of locales/ has registered.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import english from "#english";

/** Where the scripts of locales/ leave their catalogues, whether before or after this one runs. */
const REGISTRY = Symbol.for("n-queens.locales");
/** They then dispatch this on the window. */
const REGISTERED = "n-queens-locale";

export class Language {
  readonly tag: string;
  readonly #bundle: FluentBundle;

  constructor(tag: string, catalogue: string) {
    this.tag = tag;
    this.#bundle = new FluentBundle(tag, { useIsolating: false });
    this.#bundle.addResource(new FluentResource(catalogue));
  }

  /** A message with its arguments filled in. One that this language lacks is said in English. */
  say(id: string, values: Record<string, FluentVariable | bigint> = {}): string {
    const pattern = this.#bundle.getMessage(id)?.value;
    if (!pattern) return this.tag === "en" ? id : inEnglish().say(id, values);
    for (const [name, value] of Object.entries(values)) {
      // Fluent would round it.
      if (typeof value === "bigint") values[name] = value.toLocaleString(this.tag);
    }
    return this.#bundle.formatPattern(pattern, values as Record<string, FluentVariable>, []);
  }
}

const languages = new Map<string, Language>();

function load(tag: string): Language | undefined {
  const catalogue = tag === "en" ? english : Reflect.get(globalThis, REGISTRY)?.get(tag);
  if (catalogue && !languages.has(tag)) languages.set(tag, new Language(tag, catalogue));
  return languages.get(tag);
}

export function inEnglish(): Language {
  return load("en") as Language;
}

/** The language of the nearest `lang` attribute for which there is a catalogue. */
export function languageOf(element: Element): Language {
  for (let node: Node | null = element; node; node = parentOf(node)) {
    const tag = (node as Element).getAttribute?.("lang")?.trim().toLowerCase();
    const language = tag && (load(tag) ?? load(baseLanguage(tag)));
    if (language) return language;
  }
  return inEnglish();
}

/** The language of a tag, as "de" of "de-AT". One in another script, as "zh-TW" is, has none. */
export function baseLanguage(tag: string): string {
  const scriptOf = (name: string): string | undefined => new Intl.Locale(name).maximize().script;
  const base = tag.replace(/[-_].*/, "");
  try {
    return base === tag || scriptOf(base) === scriptOf(tag.replaceAll("_", "-")) ? base : "";
  } catch {
    return base;
  }
}

/** Calls `changed` whenever `languageOf` may give another answer, until `signal` aborts. */
export function watchLanguage(element: Element, changed: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(changed);
  for (let node: Node | null = element; node; node = parentOf(node)) {
    observer.observe(node, { attributeFilter: ["lang"] });
  }
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener(REGISTERED, changed, { signal });
}

function parentOf(node: Node): Node | null {
  return node instanceof ShadowRoot ? node.host : node.parentNode;
}
