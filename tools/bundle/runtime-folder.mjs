// A runtime's folder in dist/, as www/lab/download fetches it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WWW } from "./paths.mjs";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Changes with the way that the lab and a runner talk, so that a stale folder is never used. */
export function protocolVersion() {
  const read = (name) => readFileSync(join(WWW, "lab", name), "utf8").replaceAll("\r", "");
  return sha256(read("protocol.ts") + read("sandbox/messages.ts")).slice(0, 16);
}

/**
 * Gives a folder's files by their paths in the output, with the manifest that lists them.
 *
 * @param {string} folder
 * @param {Record<string, Record<string, string | Uint8Array>>} parts each part's files, by name.
 *   `core` is fetched first, and has the worker's script, `runner.js`. Any other is fetched when the
 *   runner asks for it, and its name is shown to the reader meanwhile.
 */
export function runtimeFolder(folder, parts) {
  const manifest = { protocol: protocolVersion(), parts: {} };
  const output = {};
  for (const [part, files] of Object.entries(parts)) {
    manifest.parts[part] = Object.entries(files).map(([name, contents]) => {
      const bytes = Buffer.from(contents);
      output[`${folder}/${name}`] = bytes;
      return { name, size: bytes.length, sha256: sha256(bytes) };
    });
  }
  return { ...output, [`${folder}/manifest.json`]: JSON.stringify(manifest, null, 2) };
}
