// A link to `#ID?OPTIONS` shows that moment in a figure, on any page and with no script of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, onElement, useBrowser } from "../support/harness.mjs";

const harness = useBrowser();
const POST = `
  <p><a href="#fig?size=4&amp;at=dead-end">stuck</a> <a href="#fig?at=solution&amp;utm=x">solved</a>
    <a href="#fig?autoplay">playing</a> <a href="#fig?size=99">wrong</a>
    <a href="#other?at=3">no figure</a></p>
  <n-queens id="fig" size="6" at="2" controls="minimal"></n-queens>
  <h2 id="other">Not a figure</h2>`;

const shown = (page) =>
  onElement(page, async (figure) => {
    await figure.ready;
    return [figure.size, figure.state.position, figure.playing];
  });

async function follow(page, name) {
  await page.getByRole("link", { name }).click();
  return shown(page);
}

test("a link shows its moment each time, and the rest returns to what was written", async () => {
  const page = await harness.embed(POST);
  const address = page.url();
  assert.deepEqual(await follow(page, "stuck"), [4, 9, false]);
  await button(page, "Play").click();
  assert.deepEqual(await follow(page, "stuck"), [4, 9, false]);
  const solution = await page.evaluate(
    async () => (await NQueens.createSearch({ size: 6 })).seekSolution(1).position,
  );
  assert.deepEqual(await follow(page, "solved"), [6, solution, false]);
  assert.equal((await follow(page, "playing"))[2], true);
  await assert.rejects(follow(page, "wrong"), /size cannot be "99"/);
  assert.deepEqual(await follow(page, "stuck"), [4, 9, false]);
  assert.equal(page.url(), address);

  await follow(page, "no figure");
  assert.equal(page.url(), `${address}#other?at=3`);
});

test("in a new tab, a link opens the page at its moment", async () => {
  const page = await harness.embed(POST);
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    page.getByRole("link", { name: "stuck" }).click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await tab.locator("n-queens[at=dead-end]").waitFor();
  assert.deepEqual(await shown(tab), [4, 9, false]);
});

test("a link leaves the reader's program in the editor", async () => {
  const page = await harness.embed(
    '<a href="#fig?size=6">larger</a><n-queens id="fig" mode="program" source="given"></n-queens>',
  );
  await page.locator(".cm-content").fill("mine");
  await page.getByRole("link").click();
  assert.deepEqual(await onElement(page, ({ size, source }) => [size, source]), [6, "mine"]);
});
