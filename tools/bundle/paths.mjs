import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The top of the repository. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folder of web sources. */
export const WWW = join(ROOT, "www");

/** What one build leaves for the type checker and for the next build. */
export const GENERATED = join(ROOT, "target/web");
