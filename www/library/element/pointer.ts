// Turns mouse, touch and wheel events on a canvas into gestures. The plain wheel and a one-finger
// drag are never taken: they scroll the page.

import type { ElementCore } from "#wasm";
import type { Use } from "./input";
import { watchForHaste } from "./repeats";
import type { Shell } from "./shell";

/** A press that moves further than this, in pixels, is a drag and no click. */
const DRAG_THRESHOLD = 4;

interface Point {
  clientX: number;
  clientY: number;
}

export function listenToPointer(shell: Shell, use: Use, signal: AbortSignal): void {
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type], canvas: HTMLCanvasElement) => void,
  ): void => {
    const onCanvas = (event: HTMLElementEventMap[Type]): void => {
      const target = event.target as HTMLCanvasElement;
      if (target.matches("canvas")) listener(event, target);
    };
    shell.frame.addEventListener(type, onCanvas, { signal, passive: false });
  };

  /** A point in the canvas's own pixels, whatever transforms lie over it. */
  const locate = (canvas: Element, { clientX, clientY }: Point): [number, number] => {
    const box = canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) * canvas.clientWidth) / box.width,
      ((clientY - box.top) * canvas.clientHeight) / box.height,
    ];
  };
  // A canvas with no size, or two fingers on one spot, would give numbers that are not finite.
  const send = <Numbers extends number[]>(
    numbers: [...Numbers],
    gesture: (core: ElementCore, numbers: [...Numbers]) => boolean,
  ): void => {
    if (numbers.every(Number.isFinite)) use((core) => gesture(core, numbers));
  };
  const hover = (canvas: Element, point: Point): void =>
    send(locate(canvas, point), (core, at) => core.hover(canvas, ...at));
  const isHasty = watchForHaste();
  const tap = (canvas: Element, click: MouseEvent): void =>
    send(locate(canvas, click), (core, at) => core.tap(canvas, ...at, isHasty(click)));
  const zoom = (canvas: Element, point: Point, factor: number): void =>
    send([...locate(canvas, point), factor], (core, numbers) => core.zoom(canvas, ...numbers));
  const drag = (canvas: Element, from: Point, to: Point): void => {
    const [[fromX, fromY], [toX, toY]] = [locate(canvas, from), locate(canvas, to)];
    send([toX - fromX, toY - fromY], (core, offset) => core.drag(canvas, ...offset));
  };
  const isMap = (canvas: Element): boolean => canvas.matches(".map canvas");

  let grip: Point | undefined;
  let hasDragged = false;
  on("pointerdown", (event, canvas) => {
    hasDragged = false;
    grip = event.pointerType !== "touch" && isMap(canvas) ? event : undefined;
  });
  on("pointermove", (event, canvas) => {
    if (event.pointerType === "touch") return;
    if (!grip || event.buttons === 0) return hover(canvas, event);
    hasDragged ||= distance(grip, event) > DRAG_THRESHOLD;
    if (hasDragged) {
      drag(canvas, grip, event);
      grip = event;
    }
  });
  on(
    "pointerout",
    (event, canvas) => event.pointerType === "touch" || use((core) => core.leave(canvas)),
  );
  on(
    "click",
    (event, canvas) => hasDragged || canvas.matches("button canvas") || tap(canvas, event),
  );

  on("wheel", (event, canvas) => {
    if (!event.ctrlKey || !isMap(canvas)) return;
    event.preventDefault();
    zoom(canvas, event, 2 ** -Math.max(-1, Math.min(1, event.deltaY / 50)));
  });

  let pinch: (Point & { spread: number }) | undefined;
  const onFingers = (event: TouchEvent, canvas: HTMLCanvasElement): void => {
    const [first, second] = event.touches;
    if (!first || !second || !isMap(canvas)) return;
    if (event.cancelable) event.preventDefault();
    const clientX = (first.clientX + second.clientX) / 2;
    const now = {
      clientX,
      clientY: (first.clientY + second.clientY) / 2,
      spread: distance(first, second),
    };
    if (pinch && event.type === "touchmove") {
      drag(canvas, pinch, now);
      zoom(canvas, now, now.spread / pinch.spread);
    }
    pinch = now;
  };
  on("touchstart", onFingers);
  on("touchmove", onFingers);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
