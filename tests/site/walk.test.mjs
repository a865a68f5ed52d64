// A reader wanders over the site, and each page must show what a simple model says it should.
//
// For a longer walk: WALK_SEED=7 WALK_STEPS=300 node tests/site/walk.test.mjs

import assert from "node:assert/strict";
import { test } from "node:test";
import { Dice } from "../support/dice.mjs";
import { button, clickSquare, onElement, useBrowser } from "../support/harness.mjs";

const harness = useBrowser();
const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 30);

/** What each tab opens with. In `program`, `typed` is what stands before the starter. */
const FRESH = {
  watch: { size: 5, position: 0 },
  play: { queens: 0 },
  program: { typed: "" },
  counts: {},
  tutorial: {},
};

/** The rule: an act changes the work on show and makes it its tab's. A visit changes nothing. */
class Model {
  entries = [];
  index = -1;
  tabs = {};

  get entry() {
    return this.entries[this.index];
  }

  open(tab, work, showing = { ...this.entry.showing, controls: "full" }) {
    this.entries.splice(++this.index, Infinity, { tab, work, showing });
    this.tabs[tab] ??= work;
  }

  act(change) {
    this.tabs[this.entry.tab] = Object.assign(this.entry.work, change);
  }

  choose(preference) {
    for (const { showing } of this.entries) Object.assign(showing, preference);
  }
}

/** Runs in the page. */
async function sight() {
  const tab = document.querySelector(".masthead [aria-current]").dataset.tab;
  const element = document.querySelector("[data-site]");
  await element?.ready;
  const work = {
    watch: () => ({ size: element.size, position: element.state.position }),
    play: () => ({ queens: element.state.squares.length }),
    program: () => ({ typed: element.source?.match(/^;*/)[0] ?? "" }),
  };
  const showing = {
    theme: document.documentElement.dataset.theme || "auto",
    lang: document.querySelector(".masthead").closest("[lang]").lang,
    controls: element?.controls ?? "full",
  };
  return { tab, work: work[tab]?.() ?? {}, showing };
}

/** Does something that loads a page, and waits until that has started. */
async function leave(page, go) {
  await page.evaluate(() => Object.assign(window, { isLeft: true }));
  await go();
  await page.waitForFunction(() => !window.isLeft && document.readyState === "complete");
  await page.locator(".masthead [aria-current]").first().waitFor({ state: "attached" });
}

const press = (page, selector) =>
  leave(page, () => page.locator(`.masthead ${selector}`).first().dispatchEvent("click"));

/** Each does one thing to the page and to the model, or gives false if it cannot be done now. */
const MOVES = {
  async tab(page, model, dice) {
    const tab = dice.pick(Object.keys(FRESH));
    if (tab === model.entry.tab && model.entry.showing.controls === "full") return false;
    await press(page, `[data-tab=${tab}]`);
    model.open(tab, model.tabs[tab] ?? { ...FRESH[tab] });
  },
  async back(page, model) {
    if (model.index === 0) return false;
    await leave(page, () => page.evaluate(() => void setTimeout(() => history.back())));
    model.index--;
  },
  async forward(page, model) {
    if (model.index === model.entries.length - 1) return false;
    await leave(page, () => page.evaluate(() => void setTimeout(() => history.forward())));
    model.index++;
  },
  reload: (page) => leave(page, () => page.reload()),
  async act(page, model) {
    const { tab, work } = model.entry;
    if (tab === "watch") {
      await page.keyboard.press("PageDown");
      model.act({ position: work.position + 1 });
    } else if (tab === "play") {
      await clickSquare(page, 8, work.queens % 8, Math.floor(work.queens / 8));
      model.act({ queens: work.queens + 1 });
    } else if (tab === "program") {
      await page.locator(".cm-content").press("ControlOrMeta+Home");
      await page.keyboard.type(";");
      model.act({ typed: `${work.typed};` });
    } else return false;
  },
  async example(page, model) {
    if (model.entry.work.position === 982) return false;
    await press(page, '[href*="at=982"]:not([data-tab])');
    model.open("watch", { size: 8, position: 982 });
  },
  async row(page, model) {
    if (model.entry.tab !== "counts" || model.entry.showing.lang !== "en") return false;
    await button(page, "Watch 6 by 6").click();
    await page.waitForURL(/mode=watch/);
    model.open("watch", { size: 6, position: 0 });
  },
  async link(page, model, dice) {
    const position = dice.below(1000);
    await page.goto(`${harness.server.origin}/index.html?size=7&controls=none&at=${position}`);
    model.open("watch", { size: 7, position }, { theme: "auto", lang: "en", controls: "none" });
  },
  async language(page, model) {
    const lang = model.entry.showing.lang === "en" ? "de" : "en";
    await page.locator("select.language:visible").selectOption(lang);
    model.choose({ lang });
  },
  async theme(page, model) {
    if (model.entry.tab === "tutorial") return false;
    const theme = model.entry.showing.theme === "dark" ? "light" : "dark";
    await onElement(page, (element, theme) => element.setAttribute("theme", theme), theme);
    model.choose({ theme });
  },
};
const OFTEN = ["tab", "tab", "act", "act", "act", "back", "back", "row", "row"];

test(`a walk of ${STEPS} steps from seed ${SEED} loses nothing`, async () => {
  const [page, model, dice] = [await harness.site(), new Model(), new Dice(SEED)];
  model.open("watch", { ...FRESH.watch }, { theme: "auto", lang: "en", controls: "full" });
  const walked = [];
  while (walked.length < STEPS) {
    const name = dice.pick([...Object.keys(MOVES), ...OFTEN]);
    // A browser keeps only 50 entries.
    if (model.entries.length > 45 && ["tab", "example", "row", "link"].includes(name)) continue;
    if ((await MOVES[name](page, model, dice)) === false) continue;
    walked.push(`${name} (${model.entry.tab})`);
    const seen = await page.evaluate(sight);
    assert.deepEqual({ ...seen, walked }, { ...model.entry, walked });
  }
});

test("Back leads from a quiz to the Predict that it was started from", async () => {
  const page = await harness.site("mode=predict&size=6&at=4");
  await button(page, "Settings").click();
  await page.locator(".quiz-starters button").first().click();
  await page.waitForURL(/questions=5/);
  await leave(page, () => page.goBack());
  const shown = () => onElement(page, (el) => el.ready.then(() => [el.questions, el.at]));
  assert.deepEqual(await shown(), [null, 4]);
  await press(page, "[data-tab=watch]");
  await press(page, "[data-tab=predict]");
  assert.deepEqual(await shown(), [5, 0]);
});

test("a search that plays by itself is a visit, and leaves the Watch run alone", async () => {
  const page = await harness.site("size=7&at=20");
  await press(page, "[data-tab=play]");
  await clickSquare(page, 8, 0, 0);
  await button(page, "Let the solver finish").click();
  await page.waitForFunction(() => document.querySelector("n-queens").state.position > 1);
  await leave(page, () => page.goBack());
  assert.deepEqual((await page.evaluate(sight)).work, { queens: 1 });
  await press(page, "[data-tab=watch]");
  assert.deepEqual((await page.evaluate(sight)).work, { size: 7, position: 20 });
});
