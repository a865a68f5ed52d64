// The first screen: the puzzle in a sentence and two pictures, over the board while it is empty.

import { attributesOf } from "../../library/options";
import type { NQueensElement, State } from "../../n-queens";
import { PREFERENCES } from "./masthead";

/** Positions of backtracking on 4×4. */
const MOMENTS = { attack: 3, solution: 31 };

const welcome = document.getElementById("welcome") as HTMLElement;
const isDark = matchMedia("(prefers-color-scheme: dark)");

/** Whether the reader has yet to ask for anything in particular. */
function isUntouched(element: NQueensElement<State>): boolean {
  const { state } = element;
  const hasMoved = state !== null && "position" in state && state.position > 0;
  const asked = Object.keys(attributesOf(element)).filter((name) => name !== "v");
  return !hasMoved && asked.every((name) => PREFERENCES.includes(name));
}

/** The pictures are the visualiser's own, so they show the very marks that are to come. */
async function drawPictures(element: NQueensElement<State>): Promise<void> {
  const theme = element.theme === "auto" && isDark.matches ? "dark" : element.theme;
  for (const [name, at] of Object.entries(MOMENTS)) {
    const search = await globalThis.NQueens?.createSearch({ size: 4, at, theme });
    const image = welcome.querySelector(`.${name}`) as HTMLImageElement;
    image.src = `data:image/svg+xml,${encodeURIComponent(search?.toSVG() ?? "")}`;
  }
}

/** Gives a function to call when an option changes. */
export function offerWelcome(element: NQueensElement<State>): () => void {
  const update = (): void => {
    if (!welcome.isConnected) return;
    if (isUntouched(element)) {
      welcome.hidden = false;
      // If the wasm cannot start, the element says why.
      drawPictures(element).catch(() => {});
    } else {
      if (welcome.contains(document.activeElement)) element.focus();
      welcome.remove();
    }
  };
  welcome.querySelector("button")?.addEventListener("click", () => element.play());
  element.addEventListener("nq-change", update);
  isDark.addEventListener("change", update);
  update();
  return update;
}
