// What the lesson needs besides its figures, which run and follow its links by themselves.

import { offerMasthead } from "./parts/reading";
import { session } from "./parts/session";

const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const { labels = "0", fill = "columns" } = offerMasthead("tutorial");
part("own-notation").hidden = labels === "0" && fill === "columns";

// The praise is for the text that was found correct, and stands only while that is in the editor.
const exercise = part("mend").querySelector("n-queens") as HTMLElementTagNameMap["n-queens"];
let tried: string | null = null;
let mended: string | null | undefined;
const matchCaption = (): void => {
  part("mended").hidden = exercise.source !== mended;
  part("unmended").hidden = exercise.source === mended;
};
// The board empties as a run begins. The reader may go on typing before its report comes.
exercise.addEventListener("nq-change", () => {
  if (exercise.state?.end === 0) tried = exercise.source;
});
exercise.addEventListener("nq-report", ({ detail }) => {
  mended = detail.verdict === "correct" ? tried : undefined;
  matchCaption();
});
new MutationObserver(matchCaption).observe(exercise, { attributeFilter: ["source"] });

// Like any other tab, the lesson comes back where it was left.
addEventListener("pagehide", () => session.set("scroll", String(scrollY)));
if (!location.hash) scrollTo({ top: Number(session.get("scroll")), behavior: "instant" });
