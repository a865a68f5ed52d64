type Child = Node | string | false | null | undefined;

/** Makes an element. Text stays text, and a child that is false or missing is left out. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/**
 * As `fill`, but it changes only what differs, so that the rest is not laid out again. The children
 * must be new, and have no listeners.
 */
export function patch(element: Element, ...children: Child[]): void {
  const wanted = [...h("div", {}, ...children).childNodes];
  for (const spare of [...element.childNodes].slice(wanted.length)) spare.remove();
  for (const [index, fresh] of wanted.entries()) {
    const old = element.childNodes[index];
    if (!old) element.append(fresh);
    else if (old.isEqualNode(fresh)) continue;
    else if (old.nodeType === Node.ELEMENT_NODE && old.cloneNode().isEqualNode(fresh.cloneNode())) {
      patch(old as Element, ...fresh.childNodes);
    } else old.replaceWith(fresh);
  }
}

/** A style sheet serves one document only: this one, the document that `element` is in. */
export function sheetFor(element: Element, css: string): CSSStyleSheet {
  const sheet = new (element.ownerDocument.defaultView ?? window).CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
