// The message catalogues: English is built into each script, and any other is a script of its own.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Message, parse, Resource, serialize } from "@fluent/syntax";
import { portable } from "./bundle.mjs";
import { ROOT } from "./paths.mjs";
import { textModule } from "./plugins.mjs";

const LOCALES = join(ROOT, "locales");

/** The tag of each language that has a catalogue. */
export async function languages() {
  return (await readdir(LOCALES)).filter((name) => !name.includes("."));
}

/** A language's messages. Text that is not valid Fluent fails the build. */
export async function messagesOf(tag) {
  const names = (await readdir(join(LOCALES, tag))).filter((name) => name.endsWith(".ftl"));
  const texts = await Promise.all(names.map((name) => readFile(join(LOCALES, tag, name), "utf8")));
  const { body } = parse(texts.join("\n"), { withSpans: false });
  const junk = body.find((entry) => entry.type === "Junk");
  if (junk) throw new Error(`locales/${tag}: ${junk.annotations[0].message}, in:\n${junk.content}`);
  return body.filter((entry) => entry instanceof Message);
}

/** Messages as Fluent text, less their comments. */
function textOf(messages) {
  return serialize(new Resource(messages.map(({ id, value }) => new Message(id, value))));
}

/**
 * Makes `#english` importable. Messages whose ids start `site-` or `lab-` are left out of every
 * script but their own.
 *
 * @param {"site" | "lab"} [owner]
 */
export async function english(owner) {
  const isWanted = ({ id }) => [undefined, owner].includes(id.name.match(/^(site|lab)-/)?.[1]);
  return textModule("#english", textOf((await messagesOf("en")).filter(isWanted)));
}

/** Says messages that have no arguments, in a language. */
export async function speaker(tag) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(textOf(await messagesOf(tag))));
  return { say: (id) => bundle.formatPattern(bundle.getMessage(id).value) };
}

/** Makes `#languages` importable, with English first. */
export async function languageNames() {
  const names = {};
  for (const tag of ["en", ...(await languages())]) {
    names[tag] = (await speaker(tag)).say("site-language-name");
  }
  return textModule("#languages", JSON.stringify(names));
}

/** A classic script for each other language. `www/library/words.ts` finds what it registers. */
export async function locales() {
  const files = {};
  for (const tag of (await languages()).filter((tag) => tag !== "en")) {
    const catalogue = JSON.stringify(textOf(await messagesOf(tag)));
    files[`locales/${tag}.js`] = portable(
      `(globalThis[Symbol.for("n-queens.locales")]??=new Map).set("${tag.toLowerCase()}",${catalogue});` +
        `globalThis.dispatchEvent?.(new Event("n-queens-locale"));\n`,
    );
  }
  return files;
}
