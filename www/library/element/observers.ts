// Watches what goes on around a connected element: scrolling, resizing, zoom, colours, printing.

import { type Shell, windowOf } from "./shell";

/** How close to the screen an element comes before it starts, in pixels. */
const NEAR = 400;

export interface Reactions {
  /** The element is near the screen. */
  approach(): void;
  prepareToPrint(): void;
  setVisible(isVisible: boolean): void;
  redraw(): void;
}

/** The same test as the observer's, for a picture that is wanted before that has reported. */
export function isNearScreen(frame: Element): boolean {
  const { top, bottom } = frame.getBoundingClientRect();
  return bottom > -NEAR && top < windowOf(frame).innerHeight + NEAR;
}

/** Everything that it sets up ends with `signal`. */
export function observe(shell: Shell, reactions: Reactions, signal: AbortSignal): void {
  const { frame } = shell;
  const view = windowOf(frame);
  const { document, IntersectionObserver, ResizeObserver } = view;
  let isOnScreen = false;
  const report = (): void => reactions.setVisible(isOnScreen && !document.hidden);

  const observers = [
    new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && reactions.approach(),
      // The first margin widens the screen, and the second any scrolling box on the way to it.
      { rootMargin: `${NEAR}px`, scrollMargin: `${NEAR}px` },
    ),
    new IntersectionObserver((entries) => {
      isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      report();
    }),
    new ResizeObserver(reactions.redraw),
  ];
  for (const observer of observers) {
    observer.observe(frame);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  document.addEventListener("visibilitychange", report, { signal });
  document.addEventListener("DOMContentLoaded", () => shell.revealSwallowedContent(), { signal });
  // Slides rescale themselves in their own listener, which may come after this one.
  view.addEventListener("resize", () => setTimeout(reactions.redraw), { signal });
  view.addEventListener("beforeprint", reactions.prepareToPrint, { signal });
  view.matchMedia("print").addEventListener("change", reactions.redraw, { signal });
  // The widget's ink swatches have a transition, which ends whenever the page changes a colour.
  shell.root.addEventListener("transitionend", reactions.redraw, { signal });

  // A media query can only watch one pixel ratio, so each change sets up the next.
  const watchDensity = (): void => {
    const changed = (): void => {
      watchDensity();
      reactions.redraw();
    };
    view
      .matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`)
      .addEventListener("change", changed, {
        signal,
        once: true,
      });
  };
  watchDensity();
}
