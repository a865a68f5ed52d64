/** The nonce that the page's Content Security Policy asks of a script, or "" if it has none. */
export function pageNonce(): string {
  return [...document.scripts].find((script) => script.nonce)?.nonce ?? "";
}
