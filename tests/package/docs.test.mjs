// Runs the examples of docs/api.md, and checks that the page leaves nothing out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { onElement, useBrowser } from "../support/harness.mjs";

const { embed } = useBrowser();
const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const api = read("docs/api.md");
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);

test("each HTML example shows a board", async () => {
  const examples = [...blocks(api, "html"), ...blocks(read("README.md"), "html")];
  assert.ok(examples.length >= 3);
  for (const html of examples) {
    const page = await embed(html);
    assert.ok((await onElement(page, (element) => element.state.end)) > 0, html);
  }
});

// A line of the form `expression; // value` claims that value.
test("each script example gives the values in its comments", async () => {
  for (const code of blocks(api, "js")) {
    const page = await embed(blocks(api, "html")[0]);
    const checked = code.replace(/^(.+); \/\/ (.+)$/gm, "claims.push([$1, $2]);");
    const claims = await page.evaluate(`(async (claims) => { ${checked}; return claims; })([])`);
    assert.ok(claims.length > 0, code);
    for (const [actual, claimed] of claims) assert.deepEqual(actual, claimed, code);
  }
});

test("every option, member, event, part and colour is documented", async () => {
  const names = await onElement(await embed("<n-queens></n-queens>"), (element) => {
    const styles = [...element.shadowRoot.adoptedStyleSheets[0].cssRules].map(
      (rule) => rule.cssText,
    );
    return [
      ...Object.getOwnPropertyNames(Object.getPrototypeOf(element)).filter(
        (name) => !/Callback|constructor/.test(name),
      ),
      ...Object.keys(NQueens),
      ...[...element.shadowRoot.querySelectorAll("[part]")].map((part) =>
        part.getAttribute("part"),
      ),
      ...styles.join().match(/--nq-[a-z-]+/g),
    ];
  });
  const events = read("dist/n-queens.d.ts").match(/nq-[a-z]+/g);
  const missing = [...names, ...events].filter((name) => !new RegExp(`\`${name}[\`(]`).test(api));
  assert.deepEqual(missing, []);
});
