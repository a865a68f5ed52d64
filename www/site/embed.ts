// embed.html: one element that fills the frame, set up by the query string.

import { applyAddress } from "./parts/address";
import { followLanguage } from "./parts/language";

followLanguage(document.documentElement);
const element = document.querySelector("n-queens");
if (element) void applyAddress(element);

// A course page on another origin cannot listen to the element. Nothing in these is secret.
for (const type of ["nq-answer", "nq-done"] as const) {
  element?.addEventListener(type, ({ detail }) => {
    if (parent !== window) parent.postMessage({ type, detail }, "*");
  });
}
