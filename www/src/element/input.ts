// Passes the use of controls and keys on to the wasm.

import type { ElementCore } from "#wasm";
import { LONGEST_PASTE } from "../search";
import type { Shell } from "./shell";

/** Runs something on the element's core, if it has started. Gives what that gave. */
export type Use = (operation: (core: ElementCore) => boolean | undefined) => boolean | undefined;

/** Their keys are their own. */
const FIELDS = "input, select, textarea";

export function listenToControls({ frame }: Shell, use: Use, signal: AbortSignal): void {
  const act = (control: HTMLElement | null, value = ""): void => {
    const action = control?.dataset.action ?? "dismiss";
    use((core) => void core.act(action, value.slice(0, LONGEST_PASTE)));
  };
  const onClick = (event: Event): void => {
    const target = event.target as Element;
    const control = target.closest<HTMLElement>("[data-action]");
    if (
      control
        ? !control.matches(`${FIELDS}, [aria-disabled]`)
        : !target.closest(".menu, canvas, label, .notice")
    ) {
      act(control);
    }
  };
  // Sliders and the paste box report as they change; the rest, once the reader has decided.
  const onEdit = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.matches("[type=range], textarea") === (event.type === "input"))
      act(field, field.value);
  };
  // Enter means "go" even when the text is as it was, and so fires no change.
  const onEnter = (event: KeyboardEvent): void => {
    const field = event.target as HTMLInputElement;
    if (event.key === "Enter" && field.matches("[data-action=solution]")) act(field, field.value);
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
  const zoneOf = (target: EventTarget | null | undefined): string =>
    (target as HTMLElement).dataset?.keys ?? "";

  const onKey = (event: KeyboardEvent): void => {
    // Keys in swallowed content, shortcuts and Tab belong to the page.
    if (
      event.target !== host ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.key === "Tab"
    )
      return;
    const target = event.composedPath()[0] as Element;
    const isEscape = event.key === "Escape";
    const isNative =
      target.matches(`${FIELDS}, .scroll`) || (event.key === " " && target.matches("button"));
    const isUsed =
      event.type === "keydown" &&
      (isEscape || !isNative) &&
      use((core) => core.press(event.key, zoneOf(target)));
    if (isUsed) event.preventDefault();
    // Slides and books turn their pages on arrows and letters alike.
    if (isUsed || !isEscape) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"] as const)
    host.addEventListener(type, onKey, { signal });

  const onFocus = ({ target }: Event): void => {
    if (zoneOf(target) && (target as Element).matches(":focus-visible")) {
      use((core) => core.press("Focus", zoneOf(target)));
    }
  };
  const onBlur = ({ target }: Event): void => {
    const canvas = zoneOf(target) ? (target as Element).querySelector("canvas") : null;
    if (canvas) use((core) => core.touch(canvas, "leave", new Float32Array()));
  };
  frame.addEventListener("focusin", onFocus, { signal });
  frame.addEventListener("focusout", onBlur, { signal });
}
