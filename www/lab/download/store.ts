// Keeps downloads between visits. The browser's HTTP cache drops files as large as a compiler.
// Where storage is refused or full, as in a sandboxed frame, that cache is all that there is.

const NAME = "n-queens-runtimes";

export async function stored(url: string): Promise<Blob | undefined> {
  try {
    return await (await caches.match(url, { cacheName: NAME }))?.blob();
  } catch {
    return undefined;
  }
}

/** Takes the place of any other version of the file, whose address differs in its query. */
export async function store(url: string, blob: Blob): Promise<void> {
  try {
    const cache = await caches.open(NAME);
    await cache.delete(url, { ignoreSearch: true });
    await cache.put(url, new Response(blob));
  } catch {
    // It is fetched again on the next visit.
  }
}
