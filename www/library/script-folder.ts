/**
 * Gives a function for the addresses of files that lie beside the running script. Call it as the
 * script starts. A module cannot see its own tag, so it is looked for by `name` among what the page
 * has fetched; if it has been bundled, the page's own folder stands in.
 */
export function folderOfScript(name: RegExp): (file: string) => string {
  const own = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src;
  return (file) => {
    const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
    const base = own || fetched.find((url) => name.test(url)) || document.baseURI;
    return /^(https?|file):/.test(base) ? new URL(file, base).href : file;
  };
}
