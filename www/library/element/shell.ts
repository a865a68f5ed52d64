// What the element is before the wasm arrives: a styled box of the right height, or the reason
// why it could not start.

import { paletteCss } from "#wasm";
import css from "../styles/element.css";
import type { Language } from "../words";

/** Children made only of these are a fallback, and cannot be the rest of a page. */
const FALLBACK_TAGS = /^(a|img|picture|svg|noscript|script|textarea)$/;
/** No fallback has these. A script of plain text is a program, for `mode="program"`. */
const PAGE_PARTS = 'h1, h2, h3, script:not([type="text/plain"]), n-queens';

/** A constructed sheet serves one document only. Its text gains the palette once that is known. */
const sheets = new WeakMap<Document, { sheet: CSSStyleSheet; text?: string }>();
let styles: string | undefined;

export class Shell {
  readonly root: ShadowRoot;
  /** Takes the focus and the keys. The wasm builds its markup in here. */
  readonly frame: HTMLElement;
  readonly #host: HTMLElement;
  readonly #slot = document.createElement("slot");

  constructor(host: HTMLElement) {
    this.#host = host;
    this.root = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.frame = box("frame");
    this.frame.tabIndex = 0;
    this.frame.setAttribute("role", "group");
    const outer = box("outer");
    outer.append(box("spacer"), this.frame);
    this.root.append(outer, this.#slot);
  }

  /** Gives it its styles. A move to another document takes them away. */
  dress(): void {
    const page = this.#host.ownerDocument;
    const view = page.defaultView;
    if (!view || !this.root.adoptedStyleSheets) return;
    // Unlike a <style>, a constructed sheet passes a strict content security policy.
    const { sheet, text } = sheets.get(page) ?? { sheet: new view.CSSStyleSheet() };
    if (text !== (styles ?? css)) sheet.replaceSync(styles ?? css);
    sheets.set(page, { sheet, text: styles ?? css });
    this.root.adoptedStyleSheets = [...new Set([sheet, ...this.root.adoptedStyleSheets])];
    this.frame.classList.toggle("no-fullscreen", !page.fullscreenEnabled);
  }

  /** Call once the wasm has loaded, since the colours are defined there. */
  markStarted(): void {
    styles ??= css + paletteCss();
    this.dress();
    this.#slot.classList.add("started");
  }

  /** Marks the content as being in this language. */
  speak(language: Language): void {
    this.frame.lang = language.tag;
    this.frame.setAttribute("aria-label", language.say("element-name"));
  }

  /** Notes the page's colour scheme, for `theme="auto"`. Unless it is just one, the system's counts. */
  followScheme(): void {
    const host = this.#host;
    const { colorScheme } = getComputedStyle(host);
    const meta = host.ownerDocument.querySelector<HTMLMetaElement>("meta[name=color-scheme]");
    const schemes = colorScheme === "normal" ? meta?.content : colorScheme;
    this.frame.dataset.scheme = schemes?.match(/\b(light|dark)\b/g)?.join() ?? "";
  }

  showFailure(message: string): void {
    const words = box("failure");
    words.setAttribute("role", "alert");
    words.textContent = message;
    this.frame.replaceChildren(words);
    this.#slot.classList.add("shown");
  }

  /**
   * HTML has no self-closing custom elements, so `<n-queens />` swallows all that follows it in
   * its parent. Such children are shown. They give themselves away by what they are, or because
   * nothing comes after the element.
   */
  revealSwallowedContent(): void {
    const host = this.#host;
    const isPageContent = (child: Node, index: number): boolean =>
      child instanceof Element
        ? !FALLBACK_TAGS.test(child.localName)
        : index === 0 && child instanceof Text && /^\s+\S/.test(child.data);
    const hasSwallowed =
      !!host.querySelector(PAGE_PARTS) ||
      (!host.nextSibling && [...host.childNodes].some(isPageContent));
    this.#slot.classList.toggle("swallowed", hasSwallowed);
  }

  /** Device pixels to each CSS pixel of the element, counting any transform that scales it. */
  density(): number {
    const { frame } = this;
    const scale = frame.getBoundingClientRect().width / frame.offsetWidth;
    // offsetWidth is rounded, so a scale that is nearly 1 is 1.
    return windowOf(frame).devicePixelRatio * (scale > 0 && Math.abs(scale - 1) > 0.01 ? scale : 1);
  }

  /** Makes a change that may remove the focused control, and keeps the focus nearby if it does. */
  keepingFocus(change: () => void): void {
    const focused = this.root.activeElement;
    const opener = focused?.closest(".opener")?.querySelector("button");
    // The focus is not leaving, and a listener that heard so would call the wasm in mid-change.
    const hush = new AbortController();
    for (const type of focused ? ["blur", "focusout"] : []) {
      windowOf(this.frame).addEventListener(type, (event) => event.stopImmediatePropagation(), {
        capture: true,
        signal: hush.signal,
      });
    }
    try {
      change();
    } finally {
      hush.abort();
    }
    if (focused && !focused.isConnected) {
      (opener?.isConnected ? opener : this.frame).focus({ preventScroll: true });
    }
  }
}

/** The window that an element is in, which after a move may not be this script's own. */
export function windowOf(element: Element): typeof window {
  return element.ownerDocument.defaultView ?? window;
}

function box(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}
