// Passes the use of controls and keys on to the wasm.

import type { ElementCore } from "#wasm";
import { LONGEST_PASTE } from "../search";
import { type Shell, windowOf } from "./shell";

/** Runs something on the element's core, if it has started. Gives what that gave. */
export type Use = (operation: (core: ElementCore) => boolean | undefined) => boolean | undefined;

const FIELDS = "input, select, textarea, [contenteditable]";

/** What a clicker sends. */
const STEPPING_KEYS = /^(Page(Up|Down)|Arrow(Left|Right))$/;

/** Whether the focused control keeps a key for itself. Only pages of text keep a clicker's. */
function isKeptBy(control: Element, key: string): boolean {
  if (key.startsWith("Page")) return !!control.closest("textarea, [contenteditable], dialog");
  if (key === " ") return control.matches(`${FIELDS}, .scroll, button, summary`);
  const isSideways = STEPPING_KEYS.test(key);
  if (control.matches(".scroll")) return !isSideways || control.scrollWidth > control.clientWidth;
  return control.matches(FIELDS) && !(isSideways && control.matches("[type=checkbox]"));
}

export function listenToControls({ frame }: Shell, use: Use, signal: AbortSignal): void {
  const report = (control: Element, value = ""): void => {
    use((core) => void core.handleControl(control, value.slice(0, LONGEST_PASTE)));
  };
  const onClick = (event: Event): void => {
    const target = event.target as Element;
    const control = target.closest("[data-action]");
    if (control) {
      if (!control.matches(`${FIELDS}, [aria-disabled]`)) report(control);
    } else if (!target.closest(".menu, canvas, label, .notice")) {
      use((core) => void core.handleIdleClick());
    }
  };
  // Sliders and the paste box report as they change; the rest, once the reader has decided.
  const onEdit = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.matches("[type=range], textarea") === (event.type === "input"))
      report(field, field.value);
  };
  // Enter means "go" even when the text is as it was, and so fires no change.
  const onEnter = (event: KeyboardEvent): void => {
    const field = event.target as HTMLInputElement;
    if (event.key === "Enter" && field.matches("[enterkeyhint=go]")) report(field, field.value);
  };
  frame.addEventListener("keydown", onEnter, { signal });
  frame.addEventListener("click", onClick, { signal });
  frame.addEventListener("input", onEdit, { signal });
  frame.addEventListener("change", onEdit, { signal });
}

export function listenToKeys(
  host: HTMLElement,
  { frame }: Shell,
  use: Use,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    // Keys in swallowed content, shortcuts and Tab belong to the page.
    if (event.target !== host || isShortcut(event) || event.key === "Tab") return;
    const target = event.composedPath()[0] as Element;
    const isEscape = event.key === "Escape";
    const isUsed =
      event.type === "keydown" &&
      (isEscape || !isKeptBy(target, event.key)) &&
      use((core) => core.handleKey(event.key, target));
    if (isUsed) event.preventDefault();
    // Slides and books turn their pages on arrows and letters alike.
    if (isUsed || !isEscape) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const)
    host.addEventListener(type, onKey, { signal });

  // Where the element is all that there is, stepping needs no click on it first.
  const onPageKey = (event: KeyboardEvent): void => {
    const target = "closest" in (event.target ?? {}) ? (event.target as Element) : frame;
    const figure = target.closest("n-queens");
    const isMeant =
      host.matches("[data-site], :fullscreen") &&
      STEPPING_KEYS.test(event.key) &&
      !(event.shiftKey || isShortcut(event)) &&
      // The element hears its own controls' keys, and another element's are not for it.
      (!figure || (figure === host && target !== host)) &&
      !(target.matches(":read-write") || isKeptBy(target, event.key)) &&
      !host.ownerDocument.querySelector("dialog[open]");
    if (isMeant && use((core) => core.handleKey(event.key, frame))) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  windowOf(host).addEventListener("keydown", onPageKey, { signal, capture: true });

  const onFocus = (event: Event): void => {
    const target = event.target as Element;
    if (target.matches("[data-keys]:focus-visible")) use((core) => core.handleFocus(target));
  };
  const onBlur = (event: Event): void => {
    const target = event.target as Element;
    if (target.matches("[data-keys]")) use((core) => core.leave(target));
  };
  frame.addEventListener("focusin", onFocus, { signal });
  frame.addEventListener("focusout", onBlur, { signal });
}

function isShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}
