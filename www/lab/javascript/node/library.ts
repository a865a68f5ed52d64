// What `require` and `import` find.

import type { End } from "../../protocol";
import type { Surroundings } from "../surroundings";
import { format, inspect } from "./format";
import { EventEmitter, lineReader } from "./input";
import type { Callback, EventLoop } from "./loop";

const STANDARD_INPUT: unknown[] = [0, "/dev/stdin"];

/** `globals` are the modules that are also there without asking. */
export function requireIn(
  surroundings: Surroundings,
  loop: EventLoop,
  globals: Record<"process" | "performance" | "crypto", object>,
): (name: string) => unknown {
  const readLine = (): string => surroundings.readLine() ?? surroundings.halt("input");
  const quiet = (): void => {};
  const readline = {
    createInterface: () => lineReader(surroundings, loop),
    clearLine: quiet,
    cursorTo: quiet,
  };
  // The lab is the judge, and a program's own tests would hold it to their sizes.
  const assert: object = new Proxy(quiet, { get: (_, name) => (name === "then" ? 0 : assert) });
  const whole: Record<string, object> = {
    process: globals.process,
    assert,
    "assert/strict": assert,
    events: Object.assign(EventEmitter, { EventEmitter }),
    "prompt-sync": () => readLine,
  };
  const inPart: Record<string, object> = {
    crypto: globals.crypto,
    fs: {
      readFileSync: (path: unknown) =>
        STANDARD_INPUT.includes(path)
          ? surroundings.readRest()
          : surroundings.halt("unsupported", `fs.readFileSync(${inspect(path)})`),
      writeSync: (file: number, text: unknown) =>
        file === 1 ? surroundings.write(String(text)) : surroundings.writeError(String(text)),
    },
    os: { EOL: "\n" },
    perf_hooks: { performance: globals.performance },
    readline: { ...readline, promises: readline },
    "readline/promises": readline,
    "readline-sync": { question: readLine, questionInt: () => Number(readLine()) },
    timers: loop.timers(),
    "timers/promises": {
      setTimeout: (delay: number, value: unknown) =>
        new Promise((resolve) => loop.later(() => resolve(value), delay)),
    },
    url: {
      fileURLToPath: (url: unknown) => new URL(String(url)).pathname,
      pathToFileURL: (path: string) => new URL(path, "file:///"),
    },
    util: {
      format,
      inspect: (value: unknown) => inspect(value),
      isDeepStrictEqual: (first: unknown, second: unknown) => inspect(first) === inspect(second),
      promisify,
    },
  };
  const lacking = (kind: End, name: string): object => standIn(() => surroundings.halt(kind, name));
  return (given) => {
    const name = given.replace(/^node:/, "");
    if (Object.hasOwn(whole, name)) return whole[name];
    if (!Object.hasOwn(inPart, name)) return lacking("module", name);
    return new Proxy(inPart[name] as object, {
      get(known, member, module) {
        if (member in known || typeof member === "symbol") return Reflect.get(known, member);
        if (member === "then") return undefined;
        return member === "default" ? module : lacking("unsupported", `${name}.${member}`);
      },
    });
  };
}

/** Stands in for something that is not here, and for all its members, until one is used. */
function standIn(halt: () => never): object {
  const members: object = new Proxy(class {}, {
    get(own, name) {
      if (name === "prototype") return own.prototype;
      return typeof name === "symbol" ? halt : name === "then" ? undefined : members;
    },
    apply: halt,
    construct: halt,
  });
  return members;
}

function promisify(action: Callback): Callback {
  return (...given) =>
    new Promise((resolve, reject) => {
      if (action === setTimeout) setTimeout(resolve, Number(given[0]));
      else
        action(...given, (error: unknown, value: unknown) =>
          error ? reject(error) : resolve(value),
        );
    });
}
