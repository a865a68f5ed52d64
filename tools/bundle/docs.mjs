// The site's docs: a page for each Markdown file in docs/ or at the top of the repository.

import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { render } from "./markdown.mjs";
import { completed } from "./pages.mjs";
import { ROOT, WWW } from "./paths.mjs";

const README = "README.md";

/** A file's name in dist/docs, from its path in the repository. */
function nameOf(path) {
  if (path === README) return "index.html";
  const name = path.replace(/^docs\//, "").replaceAll("/", "-");
  return name.endsWith(".md") ? name.toLowerCase().replace(/\.md$/, ".html") : name;
}

const withoutTags = (html) => html.replace(/<.*?>/g, "");

export async function docs() {
  const paths = await sources();
  const template = await readFile(join(WWW, "site/parts/doc.html"), "utf8");
  const frame = await completed(template, "../");
  const files = {};
  const pages = [];
  for (const path of paths) {
    const contents = await readFile(join(ROOT, path));
    if (path.endsWith(".md")) pages.push(pageOf(path, String(contents), paths));
    else files[`docs/${nameOf(path)}`] = contents;
  }
  for (const page of pages) {
    const slots = {
      title: page.title,
      contents: contentsOf(pages, page),
      figures: page.html.includes("<n-queens")
        ? '<script defer src="../n-queens.js"></script>'
        : "",
      text: page.html,
    };
    files[`docs/${page.name}`] = frame.replace(/\{\{(\w+)\}\}/g, (_, slot) => slots[slot]);
  }
  return files;
}

/** The pages and their pictures: the README, what its table lists, in order, and then the rest. */
async function sources() {
  const inDocs = await readdir(join(ROOT, "docs"), { recursive: true });
  const paths = [
    ...inDocs.filter((name) => /\.\w+$/.test(name)).map((name) => `docs/${name}`),
    ...(await readdir(ROOT)).filter((name) => name.endsWith(".md")),
  ].map((path) => path.replaceAll("\\", "/"));
  const readme = await readFile(join(ROOT, README), "utf8");
  const listed = [...readme.matchAll(/^\| \[.*?\]\((.*?)\)/gm)].map(([, path]) => path);
  return [...new Set([README, ...listed, ...paths.sort()])].filter((path) => paths.includes(path));
}

function pageOf(path, text, paths) {
  const resolve = (href) => {
    if (/^(#|\w+:)/.test(href)) return href;
    const [, file, rest] = href.match(/^([^#?]*)(.*)/);
    const target = posix.join(posix.dirname(path), file);
    if (paths.includes(target)) return nameOf(target) + rest;
    // The site has no source files to link to. A link to nothing at all stays, for a test to find.
    return existsSync(join(ROOT, target)) ? null : href;
  };
  const { html, headings } = render(text, resolve);
  const title = path === README ? "Overview" : withoutTags(headings[0]?.html ?? path);
  return { name: nameOf(path), title, html, headings };
}

/** A list of every page, with the sections of the current one. */
function contentsOf(pages, current) {
  const section = ({ id, html }) => `<li><a href="#${id}">${withoutTags(html)}</a></li>`;
  const sections = current.headings.filter(({ depth }) => depth === 2).map(section);
  const item = (page) =>
    page === current
      ? `<li><a href="#" aria-current="page">${page.title}</a><ul>${sections.join("")}</ul></li>`
      : `<li><a data-page href="${page.name}">${page.title}</a></li>`;
  return `<ul>${pages.map(item).join("")}</ul>`;
}
