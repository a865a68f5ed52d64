// embed.html: one element that fills the frame, set up by the query string.

import { optionsIn, setOptions } from "../library/query";
import { applyProgramInAddress } from "./parts/address";
import { followLanguage } from "./parts/language";

const element = document.querySelector("n-queens") as HTMLElement;
followLanguage(document.documentElement, new URLSearchParams(location.search).get("lang"));
setOptions(element, optionsIn(location.search));
// A figure's memory goes by its options, so it must not start until it has them all.
element.hidden = true;
void applyProgramInAddress(element).then(() => element.removeAttribute("hidden"));

// A course page on another origin cannot listen to the element. It has framed this page itself.
for (const type of ["nq-answer", "nq-done", "nq-report"]) {
  element.addEventListener(type, (event) => {
    if (parent !== window) parent.postMessage({ type, detail: (event as CustomEvent).detail }, "*");
  });
}
