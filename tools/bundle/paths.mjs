import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the repository. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of web sources. */
export const WWW = join(ROOT, "www");

/** What one build leaves for the type checker and for the next build. */
export const GENERATED = join(ROOT, "target/web");

const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
const caches = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

/** What every clone shares, such as downloads. `cargo xtask` keeps its tools there too. */
export const CACHE = join(XDG_CACHE_HOME || LOCALAPPDATA || caches, "n-queens-visualiser");
