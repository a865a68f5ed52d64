// The three ways to pass a moment on. Options are the user's text, and must stay text in each.

import { languageOf } from "../../library/words";
import { addressOf } from "./address";

type Moment = Record<string, string>;

/** The address of a file that stands beside this page. */
function besideThisPage(file: string): string {
  return new URL(file, location.href).href;
}

/** Makes text safe between the double quotes of an attribute. */
function escaped(text: string): string {
  const entities: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };
  // In Markdown, a blank line in a program would end the tag.
  return text.replace(/[&"<>\r\n]/g, (sign) => `&${entities[sign] ?? `#${sign.charCodeAt(0)}`};`);
}

export async function linkTo(moment: Moment): Promise<string> {
  return besideThisPage(`index.html${await addressOf(moment)}`);
}

/** Where scripts don't run, the element's child is shown in its place. */
export async function scriptSnippet(moment: Moment): Promise<string> {
  const attributes = Object.entries(moment).map(([name, value]) => `${name}="${escaped(value)}"`);
  const scripts = ["n-queens.js", ...(moment.lang ? [`locales/${moment.lang}.js`] : [])];
  const fallback = languageOf(document.body).say("site-share-fallback");
  return [
    ...scripts.map((file) => `<script defer src="${escaped(besideThisPage(file))}"></script>`),
    `<n-queens ${attributes.join(" ")}>`,
    `  <a href="${escaped(await linkTo(moment))}">${fallback}</a>`,
    "</n-queens>",
  ].join("\n");
}

export async function iframeSnippet(moment: Moment): Promise<string> {
  const source = escaped(besideThisPage(`embed.html${await addressOf(moment)}`));
  const looks = 'width="100%" height="640" style="border: 0"';
  const title = escaped(languageOf(document.body).say("site-share-frame-title"));
  // From another origin, a frame may use neither unless it is allowed to.
  const allowed = 'allow="fullscreen; clipboard-write"';
  return `<iframe src="${source}" title="${title}" ${looks} ${allowed}></iframe>`;
}
