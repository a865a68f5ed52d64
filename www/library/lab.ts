// Loads n-queens-lab.js on first use, unless the page has included it.

import type { Lab } from "../lab/index";
import type * as Declared from "../n-queens";
import { pageNonce } from "./nonce";
import { checkNames } from "./options";
import { folderOfScript } from "./script-folder";
import { languageOf } from "./words";
import { nextTask } from "./work/slices";

const FILE = "n-queens-lab.js";
const folder = folderOfScript(/\/n-queens\.m?js(\?|$)/);

let loading: Promise<Lab> | undefined;

function included(): Lab | undefined {
  return Reflect.get(globalThis, Symbol.for("n-queens.lab"));
}

/** If the file is missing, the next call tries again. */
export async function loadLab(): Promise<Lab> {
  const lab = included();
  if (lab) return lab;
  loading ??= new Promise((resolve, reject) => {
    const script = document.createElement("script");
    const url = folder(FILE);
    script.src = url;
    script.nonce = pageNonce();
    script.onload = script.onerror = () => {
      script.remove();
      loading = undefined;
      const loaded = included();
      // Running the script has taken much of this task.
      if (loaded) return resolve(nextTask().then(() => loaded));
      reject(new Error(languageOf(document.documentElement).say("missing-lab", { url })));
    };
    document.documentElement.append(script);
  });
  return loading;
}

export const checkProgram: typeof Declared.checkProgram = async (source, options = {}) => {
  if (typeof document === "undefined") throw new Error("checkProgram works in browsers only.");
  if (typeof source !== "string")
    throw new TypeError("checkProgram takes the program as a string.");
  checkNames(options, ["language", "size", "seed", "signal", "goal", "hints"]);
  return (await loadLab()).checkProgram(source, options);
};
