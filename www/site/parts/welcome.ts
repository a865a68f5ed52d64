// The first screen: the goal, a solved board and one main button, until the reader asks for more.

import { attributesOf } from "../../library/options";
import type { NQueensElement, State } from "../../n-queens";
import { PREFERENCES } from "./preferences";

const welcome = document.getElementById("welcome") as HTMLElement;

/** Whether the reader has yet to ask for anything in particular. */
function isUntouched(element: NQueensElement<State>): boolean {
  const { state } = element;
  const hasMoved = state !== null && "position" in state && state.position > 0;
  const asked = Object.keys(attributesOf(element)).filter((name) => name !== "v");
  return !hasMoved && asked.every((name) => PREFERENCES.includes(name));
}

function dismiss(element: NQueensElement<State>): void {
  const hadFocus = welcome.contains(document.activeElement);
  element.removeAttribute("data-welcome");
  document.getElementById("poster")?.remove();
  welcome.remove();
  // Not before: an element that holds the focus already would leave it where it is.
  if (hadFocus) element.focus({ preventScroll: true });
}

/** Gives a function to call when an option changes. */
export function offerWelcome(element: NQueensElement<State>): () => void {
  const update = (): void => {
    if (!welcome.isConnected) return;
    if (isUntouched(element)) element.toggleAttribute("data-welcome", true);
    else dismiss(element);
  };
  welcome.querySelector(".start")?.addEventListener("click", () => element.play());
  welcome.querySelector(".step")?.addEventListener("click", () => element.step());
  element.addEventListener("nq-change", update);
  update();
  return update;
}
