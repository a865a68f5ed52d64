// `?lang=`, the language menu, and the words of the site's own frame.

import languages from "#languages";
import { languageOf, watchLanguage } from "../../library/words";

const names: Record<string, string> = JSON.parse(languages);

/** The tag of the language that a query asks for, if it is one of ours other than English. */
function languageIn(query: string): string | null {
  const tag = new URLSearchParams(query).get("lang")?.trim().toLowerCase().split(/[-_]/)[0];
  return tag && tag !== "en" && Object.hasOwn(names, tag) ? tag : null;
}

/** Makes a part of the page, and the elements in it, speak a language. */
function speak(part: HTMLElement, tag: string | null): void {
  part.lang = tag ?? "en";
  const src = `locales/${tag}.js`;
  if (tag && !document.querySelector(`script[src="${src}"]`)) {
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }
}

/** Makes `part` speak the language in the address, and keeps the words in it in step. */
export function followLanguage(part: HTMLElement): void {
  const translate = (): void => {
    const language = languageOf(part);
    for (const node of part.querySelectorAll<HTMLElement>("[data-say], [data-say-label]")) {
      const { say, sayLabel } = node.dataset;
      if (say) node.textContent = language.say(say);
      if (sayLabel) node.setAttribute("aria-label", language.say(sayLabel));
    }
  };
  watchLanguage(part, translate, new AbortController().signal);
  speak(part, languageIn(location.search));
}

/** The same, and lets the reader choose another. */
export function offerLanguages(part: HTMLElement, onChoice: () => void): void {
  followLanguage(part);
  const menus = document.querySelectorAll<HTMLSelectElement>(".language");
  for (const menu of menus) {
    for (const [tag, name] of Object.entries(names)) {
      menu.add(Object.assign(new Option(name, tag), { lang: tag }));
    }
    menu.value = part.lang;
    menu.addEventListener("change", () => {
      speak(part, languageIn(`lang=${menu.value}`));
      for (const other of menus) other.value = part.lang;
      onChoice();
    });
  }
}
