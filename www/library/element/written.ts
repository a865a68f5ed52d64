// A figure's options as its author wrote them, before the reader or a prose link changed any.

import { attributesOf } from "../options";
import type { OptionTexts } from "../query";

const written = new WeakMap<Element, OptionTexts>();

/** The first call decides, so make one before changing an option on the reader's behalf. */
export function writtenOptions(figure: Element): OptionTexts {
  const options = written.get(figure) ?? attributesOf(figure);
  written.set(figure, options);
  return options;
}
