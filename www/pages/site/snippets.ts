// The three ways to pass a moment on. Options are the user's text, and must stay text in each.

import { queryOf } from "./address";

type Moment = Record<string, string>;

/** The address of a file that stands beside this page. */
function addressOf(file: string): string {
  return new URL(file, location.href).href;
}

/** Makes text safe between the double quotes of an attribute. */
function escaped(text: string): string {
  const entities: Record<string, string> = { "&": "amp", '"': "quot", "<": "lt", ">": "gt" };
  return text.replace(/[&"<>]/g, (character) => `&${entities[character]};`);
}

export function linkTo(moment: Moment): string {
  return addressOf(`index.html${queryOf(moment)}`);
}

/** Where scripts don't run, the element's child is shown in its place. */
export function scriptSnippet(moment: Moment): string {
  const attributes = Object.entries(moment).map(([name, value]) => `${name}="${escaped(value)}"`);
  return [
    `<script defer src="${escaped(addressOf("n-queens.js"))}"></script>`,
    `<n-queens ${attributes.join(" ")}>`,
    `  <a href="${escaped(linkTo(moment))}">Open this N-Queens figure</a>`,
    "</n-queens>",
  ].join("\n");
}

export function iframeSnippet(moment: Moment): string {
  const source = escaped(addressOf(`embed.html${queryOf(moment)}`));
  const looks = 'width="100%" height="640" style="border: 0"';
  return `<iframe src="${source}" title="N-Queens figure" ${looks}></iframe>`;
}
