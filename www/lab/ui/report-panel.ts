// The panel under the editor, from an invitation, through progress, to the verdict.

import type { Language } from "../../library/words";
import type { Goal } from "../../n-queens";
import { sayPhrase } from "../phrases";
import type { Examination, Phrase, Progress, Summary } from "../types";
import { Choices, type Chosen, type SetGoal } from "./choices";
import { costsOf } from "./costs";
import { fill, h } from "./dom";
import { type Actions, causeOf, logHelp, progressOf, remarksOf, verdictOf } from "./verdict";

/** All that the panel can have to say. */
export interface Standing {
  /** The verdict. It comes ahead of the rest of the examination. */
  summary?: Summary;
  examination?: Examination;
  /** Present while the program runs. */
  progress?: Progress;
  /** Why a run or a file came to nothing. */
  trouble?: Phrase;
  /** Whether the text has changed since the examination. */
  isEdited?: boolean;
}

export class ReportPanel {
  readonly dom: HTMLElement;
  readonly #choices: Choices;
  /** A screen reader hears these two as they come, but not every tick of progress. */
  readonly #verdict = h("div", { role: "status" });
  readonly #cause = h("div", { role: "status" });
  readonly #notes = h("div", { className: "notes" });
  readonly #trouble = h("div", { role: "alert" });
  readonly #costs = h("div");
  readonly #actions: Actions;
  readonly #isOnSite: boolean;
  /** What the costs were last made from. The reader may have folded them away since. */
  #costed: unknown[] = [];

  constructor(
    hints: HTMLElement,
    isOnSite: boolean,
    { goThere, choose }: { goThere(): void; choose(chosen: Chosen): void },
  ) {
    const chooseGoal = (goal: Goal): void => {
      // The button that was pressed is about to go.
      this.dom.focus();
      choose({ goal: String(goal) });
    };
    this.#isOnSite = isOnSite;
    this.#actions = { goThere, chooseGoal };
    this.#choices = new Choices(choose);
    const parts = [
      this.#trouble,
      this.#verdict,
      this.#cause,
      hints,
      this.#notes,
      this.#costs,
      this.#choices.dom,
    ];
    this.dom = h("div", { className: "report scroll", tabIndex: 0, role: "group" }, ...parts);
    this.dom.part.add("report");
  }

  show(
    standing: Standing,
    words: Language,
    labels: string,
    wantsLog: boolean,
    goal: SetGoal,
  ): void {
    const { summary, examination, progress, trouble, isEdited } = standing;
    const isForeign = examination?.finding?.message.id === "lab-foreign";
    const isFresh = !summary && !progress;
    this.dom.ariaLabel = words.say("lab-report");
    this.dom.classList.toggle("edited", Boolean(isEdited));
    update(this.#trouble, trouble && h("p", { className: "problem" }, sayPhrase(trouble, words)));
    update(this.#verdict, summary && verdictOf(summary, words));
    update(this.#cause, examination && causeOf(examination, words, labels, this.#actions));
    fill(
      this.#notes,
      examination && remarksOf(examination, words),
      progress && progressOf(progress, words),
      isEdited && h("p", {}, words.say("lab-edited")),
      (isForeign || (isFresh && wantsLog)) && logHelp(words),
      isFresh && !wantsLog && h("p", {}, words.say("lab-invitation")),
    );
    this.#showCosts(examination?.costs, words);
    if (examination || !progress) this.#choices.show(examination, goal, words);
  }

  #showCosts(costs: Examination["costs"] | undefined, words: Language): void {
    if (costs === this.#costed[0] && words.tag === this.#costed[1]) return;
    this.#costed = [costs, words.tag];
    fill(this.#costs, costs && costsOf(costs, words, this.#isOnSite));
  }
}

/** Leaves what is unchanged alone, so that it keeps the focus and is not read out again. */
function update(region: HTMLElement, content: HTMLElement | undefined): void {
  if (!content?.isEqualNode(region.firstChild)) fill(region, content);
}
