// A tour of the site that works in any language: every mode, menu and dialog.

import { clickSquare, onElement } from "./harness.mjs";

const PANELS = "panels=code state tree solutions";

const press = (id, values) => (page, say) =>
  page.getByRole("button", { name: say(id, values), exact: true }).click();
const click = (selector) => (page) => page.locator(selector).first().click();
const until = (selector) => (page) => page.locator(selector).first().waitFor();
const choose = (size, row, col) => (page) => clickSquare(page, size, row, col);
const paste = (text) => async (page, say) => {
  await page.getByRole("textbox", { name: say("paste-label") }).fill(text);
  await press("paste-read")(page, say);
};
const example = (id) => (page, say) =>
  page.getByRole("combobox", { name: say("lab-examples") }).selectOption(id);
const exporting = (format) => (page) => page.locator("dialog.export select").selectOption(format);
const previewed = until("dialog.export [role=status]:not(:empty)");

/** Each scene is a query, and the steps that a reader then takes. */
export const SCENES = {
  welcome: ["", click(".more summary")],
  menus: [`size=8&at=30&${PANELS}`, press("skip-more"), press("settings"), click("#open-share")],
  export: ["size=4&at=9", press("export"), previewed, exporting("sheet"), exporting("gif")],
  finished: [`size=8&at=99999&${PANELS}`],
  arrays: [`algorithm=lookup-arrays&size=6&at=9&labels=chess&${PANELS}`],
  masks: [`algorithm=bitmask&size=6&at=9&fill=rows&${PANELS}`],
  bruteForce: [`algorithm=brute-force&size=10&at=13&${PANELS}`],
  domains: [`algorithm=forward-checking&size=6&at=3&${PANELS}`, press("settings")],
  arcs: [`algorithm=ac3&size=6&at=40&labels=chess&fill=rows&${PANELS}`],
  bound: [`algorithm=branch-and-bound&size=5&at=60&${PANELS}`],
  climbing: [`algorithm=hill-climbing&size=8&at=3&${PANELS}`, press("settings")],
  annealing: [`algorithm=annealing&size=8&at=20&${PANELS}`, press("settings")],
  genetic: [`algorithm=genetic&size=8&at=20&${PANELS}`],
  textbook: [`algorithm=genetic-textbook&size=8&at=2&${PANELS}`],
  race: ["mode=compare&algorithm=ac3&versus-order=fewest-first&at=2", press("settings")],
  listing: ["algorithm=ac3&size=6&stop=first&labels=1&language=java&panels=code"],
  bug: [`algorithm=no-diagonal-check&size=4&at=11&${PANELS}`],
  wrongOption: ["size=99"],
  compare: ["mode=compare&size=6&at=20", press("settings")],
  predict: ["mode=predict&size=5", choose(5, 3, 0), press("settings")],
  quiz: ["mode=predict&algorithm=forward-checking&size=6&questions=1", choose(6, 5, 5)],
  game: ["mode=play&size=6", choose(6, 0, 0), press("game-hint"), choose(6, 1, 1)],
  puzzle: ["mode=play&size=8", press("puzzle-nauck")],
  pasting: ["mode=play&size=4", paste("[1, 3, 0, 2]\n[0, 1, 2, 3]"), paste("?")],
  counts: ["mode=counts&size=9"],
  impossible: ["mode=giant&size=3"],
  giant: ["mode=giant&size=100000&at=1"],
  program: ["mode=program&size=4", example("none"), press("lab-run"), until(".cause")],
};

/** Waits until the element speaks this language, and has drawn all that it was asked for. */
export async function settle(page, tag) {
  await page.locator(`n-queens [lang=${tag}]`).first().waitFor({ state: "attached" });
  await onElement(page, async (element) => {
    await element.ready.catch(() => {});
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}
