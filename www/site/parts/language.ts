// `?lang=`, the language menu, and the words of the site's own frame.

import languages from "#languages";
import { baseLanguage, languageOf, watchLanguage } from "../../library/words";
import { siteFile } from "./folder";

const names: Record<string, string> = JSON.parse(languages);
const menus = document.querySelectorAll<HTMLSelectElement>("select.language");

/** Makes a part of the page, and the elements in it, speak a language, or else English. */
export function speak(part: HTMLElement, asked?: string | null): void {
  const tag = baseLanguage(asked?.trim().toLowerCase() ?? "");
  part.lang = Object.hasOwn(names, tag) ? tag : "en";
  for (const menu of menus) menu.value = part.lang;
  const src = siteFile(`locales/${tag}.js`).href;
  if (part.lang !== "en" && ![...document.scripts].some((script) => script.src === src)) {
    document.head.append(Object.assign(document.createElement("script"), { src }));
  }
}

/** The same, and from now on keeps the words in `part` in step with its language. */
export function followLanguage(part: HTMLElement, asked?: string | null): void {
  const translate = (): void => {
    const language = languageOf(part);
    for (const node of part.querySelectorAll<HTMLElement>("[data-say], [data-say-label]")) {
      const { say, sayLabel } = node.dataset;
      if (say) node.textContent = language.say(say);
      if (sayLabel) node.setAttribute("aria-label", language.say(sayLabel));
    }
  };
  watchLanguage(part, translate, new AbortController().signal);
  speak(part, asked);
}

/** Lets the reader choose the language of `part`. */
export function offerLanguages(part: HTMLElement, onChoice: () => void): void {
  for (const menu of menus) {
    for (const [tag, name] of Object.entries(names)) {
      menu.add(Object.assign(new Option(name, tag), { lang: tag }));
    }
    menu.value = part.lang;
    menu.addEventListener("change", () => {
      speak(part, menu.value);
      onChoice();
    });
  }
}
