// Runs in the page: does random things to one element in each mode, and watches for trouble.

import { Dice } from "../../support/dice.mjs";
import { ACTIONS, callMethod, restore, setMode } from "./actions.mjs";
import { checkRuns } from "./oracle.mjs";
import { OPTIONS } from "./values.mjs";

/** How many of an element's deeds a failure lists. */
const DEEDS_KEPT = 25;

export class Monkey {
  #dice;
  /** Listeners run when frames fall, so they must not draw on the main dice. */
  #listenerDice;
  #subjects;
  #failure = null;
  #tally = { checkedRuns: 0, refusals: 0, turnsIn: {} };

  constructor(seed) {
    this.#dice = new Dice(seed);
    this.#listenerDice = new Dice(~seed);
    this.#subjects = OPTIONS.mode.map((mode) => this.#adopt(mode));
    addEventListener("error", ({ error, message }) => this.#fail(error ?? message));
    addEventListener("unhandledrejection", ({ reason }) => this.#fail(reason));
  }

  /** Takes more turns, unless one fails. Gives the failure or null, and the totals so far. */
  async run(turns) {
    for (let turn = 0; turn < turns && !this.#failure; turn++) {
      const subject = this.#dice.pick(this.#subjects);
      await this.#takeTurn(subject).catch((error) => this.#fail(error, subject));
      // Most turns come in bursts, with no frame between them.
      if (this.#dice.chance(0.1)) await new Promise(requestAnimationFrame);
    }
    return { failure: this.#failure, ...this.#tally };
  }

  #adopt(mode) {
    const element = document.createElement("n-queens");
    const subject = { element, firstMode: mode, deeds: [], wrongOption: null };
    element.addEventListener("nq-error", ({ detail }) => {
      subject.wrongOption = detail.option;
    });
    // Every method may be called from a listener.
    for (const type of ["nq-change", "nq-done", "nq-error", "nq-answer"]) {
      element.addEventListener(type, () => {
        if (!this.#listenerDice.chance(0.05)) return;
        const [description, act] = callMethod(element, this.#listenerDice);
        this.#perform(subject, [`on ${type}, ${description}`, act]);
      });
    }
    document.body.append(Object.assign(element, { mode, size: 6, panels: OPTIONS.panels.at(-1) }));
    return subject;
  }

  async #takeTurn(subject) {
    const { element } = subject;
    // Each turn has dice of its own, so what it finds on the page cannot upset later turns.
    const dice = new Dice(this.#dice.below(2 ** 32));
    if (dice.chance(0.4)) {
      this.#perform(subject, restore(element, element.state ? null : subject.wrongOption));
    }
    // Some modes are left more easily than others, and would be starved of turns.
    if (dice.chance(0.1)) this.#perform(subject, setMode(element, subject.firstMode));
    const deed = dice.pick(ACTIONS)(element, dice);
    if (deed) this.#perform(subject, deed);

    const place = element.state ? element.mode : "alert";
    this.#tally.turnsIn[place] = (this.#tally.turnsIn[place] ?? 0) + 1;
    this.#tally.checkedRuns += await checkRuns(element);
  }

  /** It does not wait for the deed: a seek may never arrive, and the next deed should cut in. */
  async #perform(subject, [description, act]) {
    subject.deeds = [...subject.deeds, description].slice(-DEEDS_KEPT);
    try {
      await act();
    } catch (error) {
      if (error instanceof RangeError && error.option) this.#tally.refusals++;
      else this.#fail(error, subject);
    }
  }

  /** Keeps the first failure. One that comes from a frame could be any element's. */
  #fail(error, subject) {
    const stories = (subject ? [subject] : this.#subjects).map(({ element, deeds }) => {
      const attributes = [...element.attributes].map(({ name, value }) => `${name}="${value}"`);
      return [`<n-queens ${attributes.join(" ")}>, after:`, ...deeds].join("\n  ");
    });
    this.#failure ??= [error?.stack ?? error, ...stories].join("\n\n");
  }
}
