// The site: index.html, and each file at the top of www/site. Its folders hold parts to import.

import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { english, languageNames, speaker } from "./locales.mjs";
import { WWW } from "./paths.mjs";
import { cssAsText } from "./plugins.mjs";

/** Under `trunk serve`, Trunk ends index.html with a script that reloads it after each build. */
const RELOADER = /<script>(?:(?!<script).)*__TRUNK_ADDRESS__.*?<\/script>/s;

/** @param {import("./main.mjs").Build} build */
export async function pages({ staging }) {
  const entries = await readdir(join(WWW, "site"), { withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile())
    .map((entry) => entry.name)
    .filter((name) => !name.startsWith(".") && !name.endsWith(".d.ts"));
  const files = Object.fromEntries(await Promise.all(names.map(pageFile)));

  const index = await readFile(join(staging, "index.html"), "utf8");
  const reloader = index.match(RELOADER)?.[0] ?? "";
  for (const name of names.filter((name) => name.endsWith(".html"))) files[name] += reloader;
  return { ...files, "index.html": await completed(index) };
}

/** Gives a file's name and contents: scripts and style sheets are bundled, and the rest copied. */
async function pageFile(name) {
  const source = join(WWW, "site", name);
  switch (extname(name)) {
    case ".ts": {
      // Classic scripts, because browsers refuse modules on file://.
      const script = await bundle(source, {
        format: "iife",
        plugins: [cssAsText, await english("site"), await languageNames()],
      });
      return [name.replace(/\.ts$/, ".js"), script];
    }
    case ".css":
      return [name, await bundle(source)];
    case ".html":
      return [name, await completed(await readFile(source, "utf8"))];
    default:
      return [name, await readFile(source)];
  }
}

/**
 * Puts the shared masthead in a page, round any actions of the page's own, and writes the English
 * for each `data-say`, so that the page reads well before its script runs.
 *
 * @param {string} html
 * @param {string} [toTop] the way from the page's folder to the top of the site
 */
export async function completed(html, toTop = "") {
  const written = await readFile(join(WWW, "site/parts/masthead.html"), "utf8");
  const masthead = written.replace(/ (href|src)="/g, `$&${toTop}`);
  const { say } = await speaker("en");
  const text = (id) => say(id).replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
  return html
    .replace(/<!-- masthead -->(.*?)<!-- \/masthead -->/s, (_, actions) =>
      masthead.replace("<!-- actions -->", actions),
    )
    .replace(/data-say-label="([\w-]+)"/g, (mark, id) => `${mark} aria-label="${text(id)}"`)
    .replace(/data-say="([\w-]+)">/g, (mark, id) => mark + text(id));
}
