// Makes the README's animation, docs/demo.gif, with the exporter in dist/.

import { writeFile } from "node:fs/promises";
import { launch } from "../tests/support/browser.mjs";
import { exported } from "../tests/support/files.mjs";
import { pageWith, serve } from "../tests/support/server.mjs";

const MOST_BYTES = 500_000;
const FIGURE = '<n-queens size="4" speed="1.5" theme="light"></n-queens>';

const [browser, server] = await Promise.all([launch(), serve()]);
try {
  const page = await browser.newPage();
  await page.goto(server.add(pageWith(FIGURE)));
  const { bytes } = await exported(page, { format: "gif", to: 31, panels: ["tree"] });
  if (bytes.length >= MOST_BYTES) throw new Error(`The animation has ${bytes.length} bytes.`);
  await writeFile(new URL("../docs/demo.gif", import.meta.url), bytes);
  console.log(`docs/demo.gif has ${bytes.length} bytes.`);
} finally {
  await browser.close();
  server.close();
}
