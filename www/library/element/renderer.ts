// Decides when an element's markup and pictures are brought up to date.

import type { ElementCore } from "#wasm";
import { isNearScreen } from "./observers";
import type { Shell } from "./shell";
import { takeTurns } from "./turns";

export class Renderer {
  readonly #shell: Shell;
  /** Gives nothing unless the element has started, and is in a page. */
  readonly #core: () => ElementCore | undefined;
  readonly #onPainted: () => void;
  /** Until it has been near the screen, or printed, its canvases are left without pixels. */
  #isWanted = false;
  #willRender = false;
  #noticeText: string | undefined;
  /** While this holds, the wasm is borrowed. */
  isRendering = false;
  /** Resolves when the first picture is drawn, once that has been asked for. */
  firstPicture: Promise<void> | undefined;

  constructor(shell: Shell, core: () => ElementCore | undefined, onPainted: () => void) {
    this.#shell = shell;
    this.#core = core;
    this.#onPainted = onPainted;
  }

  /** From now on, its canvases are painted too. */
  want(): void {
    if (!this.#isWanted) this.renderSoon();
    this.#isWanted = true;
  }

  /** A script that steps a thousand times in a row pays for one picture. */
  renderSoon(): void {
    if (this.#willRender || !this.#core()) return;
    this.#willRender = true;
    const { frame } = this.#shell;
    const render = (): void => {
      this.#willRender = false;
      this.render();
    };
    if (this.firstPicture) queueMicrotask(render);
    else {
      // The first costs many times as much as any other, so it is built, laid out and painted apart.
      this.firstPicture = takeTurns(
        () => this.#change((core) => core.patch(document, frame)),
        () => frame.querySelector("canvas")?.getBoundingClientRect(),
        render,
      );
    }
  }

  render(): void {
    const shell = this.#shell;
    this.#change((core) => {
      const isStill = matchMedia("print, (prefers-reduced-motion: reduce)").matches;
      this.#isWanted ||= isNearScreen(shell.frame);
      core.render(document, shell.frame, shell.density(), isStill, this.#isWanted);
    });
    this.#revealNotice();
    if (this.#isWanted && this.#core()) this.#onPainted();
  }

  /** On a phone, a new message may be a screen away from the control that caused it. */
  #revealNotice(): void {
    const notice = this.#shell.frame.querySelector(".notice");
    if (notice?.textContent !== this.#noticeText) notice?.scrollIntoView({ block: "nearest" });
    this.#noticeText = notice?.textContent;
  }

  #change(call: (core: ElementCore) => void): void {
    const core = this.#core();
    if (!core) return;
    this.#shell.followScheme();
    this.#shell.keepingFocus(() => {
      this.isRendering = true;
      try {
        call(core);
      } finally {
        this.isRendering = false;
      }
    });
  }
}
