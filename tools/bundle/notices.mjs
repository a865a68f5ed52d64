// NOTICES.txt, and the banner that points to it from each script.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inCpp, inPython, inScripts, licencesIn } from "./components.mjs";
import { numpyComponent } from "./numpy.mjs";
import { ROOT } from "./paths.mjs";

const read = (name) => readFileSync(join(ROOT, name), "utf8");
const { version, license } = JSON.parse(read("package.json"));
const TITLE = `N-Queens Visualiser ${version}`;

/** Pyodide's files, which ship as their makers built them. */
const isPython = (path) => path.startsWith("python/");

/** Gives the files of a finished build, with NOTICES.txt added and a banner on each script. */
export function withNotices(files) {
  const bundled = inScripts();
  const sections = { "In the scripts": bundled };
  if (Object.keys(files).some(isPython)) sections["In python/"] = inPython();
  const numpy = files["python/numpy.zip"];
  if (numpy) sections["In python/"].push(numpyComponent(numpy));
  if ("cpp/manifest.json" in files) sections["In cpp/"] = inCpp();

  const opening = banner(bundled);
  const marked = Object.entries(files).map(([path, contents]) => {
    // A runtime's files come as bytes, which its manifest has already measured.
    const isOurScript = /\.m?js$/.test(path) && !isPython(path) && typeof contents === "string";
    return [path, isOurScript ? opening + contents : contents];
  });
  return { ...Object.fromEntries(marked), "NOTICES.txt": notices(sections) };
}

/** Other people's minifiers keep a comment that opens with "/*!". */
function banner(components) {
  const names = [...new Set(components.flatMap(({ licence }) => licencesIn(licence)))].sort();
  const others = `Its scripts include other work (${names.join(", ")}): see NOTICES.txt`;
  return `/*! ${TITLE}, ${license}. ${others}. */\n`;
}

/** Lists the components under each heading, and then gives each distinct text once. */
function notices(sections) {
  const texts = new Map();
  const numberOf = (text) => {
    const words = text.trim().split(/\s+/).join(" ");
    if (!texts.has(words)) texts.set(words, { number: texts.size + 1, text });
    return texts.get(words).number;
  };
  const terms = (licence, texts) => `Licence: ${licence}. Texts: ${texts.map(numberOf).join(", ")}`;
  const entry = ({ name, licence, source, notice, texts }) =>
    [name, terms(licence, texts), `Source: ${source}`, ...(notice?.split("\n") ?? [])].join("\n  ");

  const paragraphs = [
    heading(TITLE),
    terms(license, [read("LICENSE-MIT"), read("LICENSE-APACHE")]),
    "It includes the work listed below. The numbered texts follow the list.",
  ];
  for (const [title, components] of Object.entries(sections)) {
    paragraphs.push(heading(title), ...components.map(entry));
  }
  for (const { number, text } of texts.values()) {
    paragraphs.push(heading(`Text ${number}`), text.replaceAll("\r", "").trimEnd());
  }
  return `${paragraphs.join("\n\n")}\n`;
}

function heading(title) {
  return `${title}\n${"=".repeat(title.length)}`;
}
