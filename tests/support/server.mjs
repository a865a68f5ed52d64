// The tests' one server: a folder, and pages that a test makes up, on loopback.

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { lookup } from "mrmime";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** The longest end of a path that names something in dist/. */
function withinDist(path) {
  const names = path.split("/").slice(1);
  const ends = names.map((_, start) => `/${names.slice(start).join("/")}`);
  return ends.find((end) => existsSync(join(DIST, end))) ?? path;
}

/** The files of dist/ answer under any folder, so `/a/b/n-queens.js` works too. */
export async function serve(folder = DIST) {
  const pages = new Map();
  const sendFile = sirv(folder, { dev: true, extensions: ["html"] });
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const page = pages.get(pathname);
    if (page) {
      const type = lookup(pathname)?.replace("html", "html; charset=utf-8");
      response.writeHead(page.body === null ? 404 : 200, {
        "content-type": type ?? "application/octet-stream",
        ...page.headers,
      });
      response.end(page.body);
    } else {
      if (folder === DIST) request.url = withinDist(pathname);
      sendFile(request, response);
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Publishes a page, and gives its address. */
    add(body, { path = `/page-${pages.size}.html`, headers } = {}) {
      pages.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves a built site until the test `t` ends, and gives its address. */
export async function serveFolder(t, folder) {
  const server = await serve(folder);
  t.after(server.close);
  return `${server.origin}/`;
}

/** A whole page with this in its body, and the one script tag in its head. */
export function pageWith(body, head = '<script src="/n-queens.js"></script>') {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><link rel="icon" href="/favicon.svg">
<title>Test</title>${head}</head><body>${body}\n</body></html>`;
}
