// The docs that the site carries: all are there, their links lead somewhere, and their recipes work.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ROOT } from "../../tools/bundle/paths.mjs";
import { button, untilState, useBrowser } from "../support/harness.mjs";
import { DIST } from "../support/server.mjs";

const harness = useBrowser();
const AXE = fileURLToPath(import.meta.resolve("axe-core/axe.min.js"));
const built = (name) => join(DIST, "docs", name);

test("every page of docs/ is built and listed, and every link and picture is there", () => {
  const overview = readFileSync(built("index.html"), "utf8");
  for (const name of readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"))) {
    assert.ok(overview.includes(`href="${name.replace(/md$/, "html")}"`), name);
  }
  const broken = [];
  for (const name of readdirSync(built("")).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(built(name), "utf8");
    for (const [, written] of html.matchAll(/<\w[^<>]* (?:href|src)="([^"]*)"/g)) {
      const target = new URL(written, pathToFileURL(built(name)));
      if (target.protocol !== "file:") continue;
      const [file, id] = [fileURLToPath(target), target.hash.slice(1).split("?")[0]];
      const isThere = existsSync(file) && (!id || readFileSync(file).includes(` id="${id}"`));
      if (!isThere) broken.push(`${name}: ${written}`);
    }
  }
  assert.deepEqual(broken, []);
});

test("the recipes are one press from Share, and they work as Markdown", async () => {
  const page = await harness.site("theme=dark");
  await button(page, "Share or embed").click();
  await page.getByRole("link", { name: "How to embed" }).click();
  await page.waitForURL(/docs\/embedding\.html\?theme=dark/);
  await page.getByRole("link", { name: "the first dead end" }).click();
  await untilState(page, (state) => state.position === 9);

  const exercise = page.locator("n-queens[mode=program]");
  await exercise.scrollIntoViewIfNeeded();
  await exercise.locator(".cm-line").first().waitFor();
  const lines = await exercise.locator(".cm-line").allTextContents();
  const recipe = await page.locator("pre", { hasText: 'mode="program"' }).textContent();
  assert.match(lines.join("\n").trim(), /\n\n/, "a blank line is what Markdown trips over");
  assert.equal(lines.join("\n"), recipe.match(/<textarea hidden>\n(.*)<\/textarea>/s)[1]);
});

for (const [name, colorScheme, width] of [
  ["api", "light", 1280],
  ["embedding", "dark", 320],
]) {
  test(`${name}, ${colorScheme}, at ${width} px: all fits, and axe is content`, async () => {
    const viewport = { width, height: 700 };
    const page = await harness.open(`docs/${name}.html`, { colorScheme, viewport });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.addScriptTag({ path: AXE });
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`)),
      [],
    );
  });
}
