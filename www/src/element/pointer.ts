// Turns mouse, touch and wheel events on a canvas into gestures. The plain wheel and a one-finger
// drag are never taken: they scroll the page.

import type { Use } from "./input";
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
      if (event.target instanceof HTMLCanvasElement) listener(event, event.target);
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
  const send = (canvas: Element, gesture: string, point: Point, ...more: number[]): void => {
    const numbers = new Float32Array([...locate(canvas, point), shell.density(), ...more]);
    if (numbers.every(Number.isFinite)) use((core) => core.touch(canvas, gesture, numbers));
  };
  const drag = (canvas: Element, from: Point, to: Point): void => {
    const [[fromX, fromY], [toX, toY]] = [locate(canvas, from), locate(canvas, to)];
    send(canvas, "drag", to, toX - fromX, toY - fromY);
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
    if (!grip || event.buttons === 0) return send(canvas, "hover", event);
    hasDragged ||= distance(grip, event) > DRAG_THRESHOLD;
    if (hasDragged) {
      drag(canvas, grip, event);
      grip = event;
    }
  });
  on(
    "pointerout",
    (event, canvas) => event.pointerType === "touch" || send(canvas, "leave", event),
  );
  on(
    "click",
    (event, canvas) => hasDragged || canvas.matches("button canvas") || send(canvas, "tap", event),
  );

  on("wheel", (event, canvas) => {
    if (!event.ctrlKey || !isMap(canvas)) return;
    event.preventDefault();
    send(canvas, "zoom", event, 2 ** -Math.max(-1, Math.min(1, event.deltaY / 50)));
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
      send(canvas, "zoom", now, now.spread / pinch.spread);
    }
    pinch = now;
  };
  on("touchstart", onFingers);
  on("touchmove", onFingers);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}
