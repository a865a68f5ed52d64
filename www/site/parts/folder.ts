// Where the site is. Its scripts all lie at its top, though some of its pages do not.

const script = (document.currentScript as HTMLScriptElement).src;

/** The address of one of the site's files. */
export function siteFile(path: string): URL {
  return new URL(path, script);
}
