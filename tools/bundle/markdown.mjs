// A page of Markdown as HTML, with the anchors that GitHub would give its headings.

import GithubSlugger from "github-slugger";
import highlighter from "highlight.js";
import { Marked, Renderer } from "marked";

/**
 * @typedef {object} Rendered
 * @property {string} html
 * @property {{ depth: number, id: string, html: string }[]} headings
 */

/**
 * An `html` or `markdown` example whose fence also says `live` is followed by what it gives.
 *
 * @param {string} text
 * @param {(href: string) => string | null} resolve where a link or image leads, if anywhere
 * @returns {Rendered}
 */
export function render(text, resolve) {
  const [slugger, headings] = [new GithubSlugger(), []];
  const usual = Renderer.prototype;
  const renderer = {
    heading({ tokens, depth }) {
      const id = slugger.slug(this.parser.parseInline(tokens, this.parser.textRenderer));
      const html = this.parser.parseInline(tokens);
      headings.push({ depth, id, html });
      return `<h${depth} id="${id}">${html}</h${depth}>\n`;
    },
    link(token) {
      const href = resolve(token.href);
      if (href === null) return this.parser.parseInline(token.tokens);
      // The site's script passes the reader's theme and language on to its other pages.
      const mark = /^[\w-]+\.html/.test(href) ? "<a data-page " : "<a ";
      return usual.link.call(this, { ...token, href }).replace("<a ", mark);
    },
    image(token) {
      return usual.image.call(this, { ...token, href: resolve(token.href) ?? token.href });
    },
    // What can scroll must take the focus, or the keyboard could not scroll it.
    table(token) {
      const table = usual.table.call(this, token).replace(/<th[^>]*><\/th>/g, "<td></td>");
      return `<div class="table" tabindex="0">${table}</div>\n`;
    },
    code({ text, lang = "" }) {
      const [name, ...flags] = lang.split(" ");
      const language = highlighter.getLanguage(name) ? name : "text";
      const { value } = highlighter.highlight(text, { language });
      const listing = `<pre tabindex="0"><code>${value}</code></pre>\n`;
      if (!flags.includes("live")) return listing;
      return `${listing}<div class="live">${new Marked().parse(text)}</div>\n`;
    },
  };
  return { html: new Marked({ renderer }).parse(text), headings };
}
