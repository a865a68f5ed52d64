// What must hold wherever the element is shown, and however the package was installed.

import assert from "node:assert/strict";
import { button } from "../support/harness.mjs";
import { pageWith, serveFolder } from "../support/server.mjs";

/** Waits until a canvas in `scope` has a picture: more colours than a blank one, or a bare grid. */
export async function untilPainted(scope) {
  await scope
    .locator("[part=board] canvas")
    .first()
    .evaluate(async (canvas) => {
      const colours = () => {
        const { width, height } = canvas;
        const pixels = width && height && canvas.getContext("2d").getImageData(0, 0, width, height);
        return new Set(new Uint32Array(pixels ? pixels.data.buffer : 0)).size;
      };
      for (let tries = 0; colours() < 10; tries++) {
        if (tries === 600) throw new Error("The board was never painted.");
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    });
}

/** Steps the first element of a page or frame by its button, and then by the keyboard. */
export async function driveElement(scope) {
  const element = scope.locator("n-queens").first();
  const position = () => element.evaluate(({ state }) => state.position);
  await element.scrollIntoViewIfNeeded();
  await untilPainted(element);
  const board = await element.locator("[part=board]").boundingBox();
  assert.ok(board.width > 150, `the board is only ${board.width} px wide`);

  const start = await position();
  await button(element, "Step").click();
  await button(element, "Step").press("ArrowRight");
  assert.equal(await position(), start + 2);
}

const SEARCH = `
  import { createSearch } from "n-queens-visualiser";
  const events = [...(await createSearch({ size: 8 }))];
  console.log(events.filter((event) => event.type === "solution").length);`;

export async function checkSearchesInNode(project) {
  await project.write("search.mjs", SEARCH);
  assert.equal(await project.run(process.execPath, ["search.mjs"]), "92");
}

export async function checkShowsInPage(t, browser, project) {
  const dist = "node_modules/n-queens-visualiser/dist";
  const tags = [
    `<script src="${dist}/n-queens.js"></script>`,
    `<script type="module" src="${dist}/n-queens.mjs"></script>`,
  ];
  const site = await serveFolder(t, project.path());
  for (const tag of tags) {
    await project.write("index.html", pageWith("<n-queens></n-queens>", tag));
    await driveElement(await browser.open(site));
  }
}
