// cpp/: clang with its libraries, and the lab's runner of C and C++.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildInBackground } from "../clang/background.mjs";
import { buildClang, cacheFolder } from "../clang/build.mjs";
import { bundle } from "./bundle.mjs";
import { runtimeFolder } from "./runtime-folder.mjs";

/**
 * A quick build does not wait for the precompiled header, and leaves cpp/ out until that is made.
 *
 * @param {import("./main.mjs").Build} build
 */
export async function cppFolder({ quick }) {
  if (quick && !existsSync(cacheFolder())) {
    buildInBackground();
    console.error("C and C++ are being prepared in the background. A later build will have them.");
    return {};
  }
  const folder = await buildClang();
  const read = (name) => readFile(join(folder, name));
  return runtimeFolder("cpp", {
    core: {
      "runner.js": await bundle("lab/cpp/worker.ts", { format: "iife" }),
      "clang.bin": await read("clang.bin"),
      "c.bin": await read("c.bin"),
    },
    "C++": { "cpp.bin": await read("cpp.bin") },
  });
}
