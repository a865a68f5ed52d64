// The ways to pass a moment on. Options are the user's text, and must stay text in each.

import { type OptionTexts, setOptions } from "../../library/query";
import { languageOf } from "../../library/words";
import { addressOf } from "./address";
import { siteFile } from "./folder";

/** The room that a frame gets on a phone, and in the column of a course page. */
const FRAME_WIDTHS = { phone: 340, column: 760 };
/** A window that is narrower than this is a phone's. */
const WIDEST_PHONE = 700;

/** Makes text safe between the double quotes of an attribute. */
function escaped(text: string): string {
  const entities: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };
  // In Markdown, a blank line in a program would end the tag.
  return text.replace(/[&"<>\r\n]/g, (sign) => `&${entities[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

export async function linkTo(moment: OptionTexts): Promise<string> {
  return siteFile(`index.html${await addressOf(moment)}`).href;
}

export function figureOf(moment: OptionTexts): HTMLElement {
  const figure = document.createElement("n-queens");
  setOptions(figure, moment);
  figure.toggleAttribute("data-preview");
  return figure;
}

function scriptsFor({ lang }: OptionTexts): string[] {
  return ["n-queens.js", ...(lang ? [`locales/${lang}.js`] : [])];
}

/** Where scripts don't run, the element's child is shown in its place. */
async function tagOf(moment: OptionTexts): Promise<string> {
  const attributes = Object.entries(moment).map(([name, value]) => `${name}="${escaped(value)}"`);
  const fallback = languageOf(document.body).say("site-share-fallback");
  return [
    `<n-queens ${attributes.join(" ")}>`,
    `  <a href="${escaped(await linkTo(moment))}">${fallback}</a>`,
    "</n-queens>",
  ].join("\n");
}

export async function scriptSnippet(moment: OptionTexts): Promise<string> {
  const script = (file: string): string =>
    `<script defer src="${escaped(siteFile(file).href)}"></script>`;
  return [...scriptsFor(moment).map(script), await tagOf(moment)].join("\n");
}

/** A figure's height comes from its options and its width, so it need not start to be measured. */
function heightOf(moment: OptionTexts, width: number): number {
  const figure = figureOf(moment);
  figure.style.cssText = `position: fixed; top: 0; visibility: hidden; width: ${width}px`;
  document.body.append(figure);
  const { height } = figure.getBoundingClientRect();
  figure.remove();
  return Math.ceil(height / 10) * 10;
}

export async function iframeSnippet(moment: OptionTexts): Promise<string> {
  const source = escaped(siteFile(`embed.html${await addressOf(moment)}`).href);
  const title = escaped(languageOf(document.body).say("site-share-frame-title"));
  const [phone, column] = Object.values(FRAME_WIDTHS).map((width) => heightOf(moment, width));
  // A style attribute can hold no media query, but this steps from nothing to the phone's height.
  const onPhones = `min-height: min(${phone}px, (${WIDEST_PHONE}px - 100vw) * 999)`;
  const looks = `width="100%" height="${column}" style="border: 0; ${onPhones}"`;
  // From another origin, a frame may use neither unless it is allowed to.
  const allowed = 'allow="fullscreen; clipboard-write"';
  return `<iframe src="${source}" title="${title}" ${looks} ${allowed}></iframe>`;
}

async function inlineScript(file: string): Promise<string> {
  const response = await fetch(siteFile(file));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // HTML gives these two a meaning even inside a script's strings.
  return `<script>${(await response.text()).replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>`;
}

/** A whole page that needs no other file. Rejects if the site's scripts cannot be read. */
export async function offlinePage(moment: OptionTexts): Promise<string> {
  const files = [
    ...(/program/i.test(moment.mode ?? "") ? ["n-queens-lab.js"] : []),
    ...scriptsFor(moment),
  ];
  const scheme = moment.theme?.match(/light|dark/i)?.[0] ?? "light dark";
  return [
    "<!doctype html>",
    `<html lang="${moment.lang ?? "en"}" style="color-scheme: ${scheme}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escaped(languageOf(document.body).say("site-share-frame-title"))}</title>`,
    '<main style="max-width: 80rem; margin: auto">',
    await tagOf(moment),
    "</main>",
    ...(await Promise.all(files.map(inlineScript))),
    "",
  ].join("\n");
}
