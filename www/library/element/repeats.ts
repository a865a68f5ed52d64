// What cannot be taken back happens once, however the reader presses: a double click or a held
// key would otherwise answer the next question too.

/** The wasm marks such controls. It sees to repeated clicks on a board itself, square by square. */
const ONCE = "[data-once]";

export function ignoreRepeats(frame: HTMLElement, signal: AbortSignal): void {
  // The first click decides, because by the second something else may be under the pointer.
  let isSpent = false;
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 1 && isSpent) event.stopPropagation();
    else isSpent = (event.target as Element).closest(`${ONCE}, .menu button`) !== null;
  };
  const onKey = (event: KeyboardEvent): void => {
    const isHeld = event.repeat && (event.key === "Enter" || event.key === " ");
    if (isHeld && (event.target as Element).matches(`${ONCE}, [part=board]`)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  frame.addEventListener("click", onClick, { signal, capture: true });
  frame.addEventListener("keydown", onKey, { signal, capture: true });
}
