// What cannot be taken back happens once, however the reader presses: a double click or a held
// key would otherwise answer the next question too.

/** The wasm marks such controls. It sees to repeated clicks on a board itself, square by square. */
const ONCE = "[data-once]";

/** Browsers count clicks up to half a second apart as one gesture, but people answer that fast. */
const DOUBLE_CLICK_MS = 300;

/** Gives a test, to be shown every click, of whether one follows the last too soon to be meant. */
export function watchForHaste(): (click: MouseEvent) => boolean {
  let last = 0;
  return ({ detail, timeStamp }) => {
    const gap = timeStamp - last;
    last = timeStamp;
    return detail > 1 && gap < DOUBLE_CLICK_MS;
  };
}

export function ignoreRepeats(frame: HTMLElement, signal: AbortSignal): void {
  const isHasty = watchForHaste();
  // The words of the button that the last click spent. By the next, another may be in its place.
  let spent: string | null | undefined;
  const onClick = (event: MouseEvent): void => {
    const words = (event.target as Element).closest(`${ONCE}, .menu button`)?.textContent;
    const isRepeat = isHasty(event) || (event.detail > 1 && words !== spent);
    if (isRepeat && spent !== undefined) event.stopPropagation();
    else spent = words;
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
