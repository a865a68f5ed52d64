// A JavaScript program's globals: as much of Node and of a page as a solver is likely to use.

import type { Surroundings } from "../surroundings";
import { format } from "./format";
import { EventEmitter, standardInput } from "./input";
import { requireIn } from "./library";
import type { EventLoop } from "./loop";

const FILE = "/program.js";
const RealDate = Date;

export function nodeGlobals(surroundings: Surroundings, loop: EventLoop): Record<string, unknown> {
  const console = consoleOf(surroundings);
  const shared = {
    process: processOf(surroundings, loop),
    performance: { now: () => surroundings.readClock(), mark() {}, measure() {} },
    crypto: cryptoOf(surroundings),
  };
  const module = { exports: {} };
  const page = {
    write: (html: unknown) => surroundings.write(String(html).replace(/<br\W*>/gi, "\n")),
  };
  return {
    ...shared,
    ...loop.timers(),
    console,
    Date: dateOf(surroundings),
    module,
    exports: module.exports,
    require: Object.assign(requireIn(surroundings, loop, shared), { main: module }),
    global: globalThis,
    __filename: FILE,
    __dirname: "/",
    __meta: { url: `file://${FILE}`, filename: FILE, dirname: "/", main: true },
    window: globalThis,
    print: console.log,
    alert: console.log,
    prompt: () => surroundings.readLine() ?? surroundings.halt("input"),
    fetch: () => surroundings.halt("unsupported", "fetch"),
    document: new Proxy(page, {
      get: (known, name) => Reflect.get(known, name) ?? surroundings.halt("module", "document"),
    }),
  };
}

/** What only times or decorates the output prints nothing. */
function consoleOf(surroundings: Surroundings): Pick<Console, "log"> {
  const log = (...values: unknown[]): void => surroundings.write(`${format(...values)}\n`);
  const error = (...values: unknown[]): void => surroundings.writeError(`${format(...values)}\n`);
  const first = (value: unknown): void => log(value);
  const group = (...values: unknown[]): unknown => values.length > 0 && log(...values);
  const printers = { log, info: log, debug: log, dir: first, table: first, group };
  const known = { ...printers, error, warn: error };
  return new Proxy(known, { get: (_, name) => Reflect.get(known, name) ?? (() => {}) });
}

function processOf(surroundings: Surroundings, loop: EventLoop): object {
  const nanoseconds = (): number => Math.round(surroundings.readClock() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]): number[] => {
    const since = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(since / 1e9), since % 1e9];
  };
  const streamTo = (write: (text: string) => void): object =>
    Object.assign(new EventEmitter(), {
      clearLine() {},
      cursorTo() {},
      write(text: unknown, ...rest: unknown[]): boolean {
        write(String(text));
        for (const done of rest) if (typeof done === "function") loop.later(() => done());
        return true;
      },
    });
  return Object.assign(new EventEmitter(), {
    argv: ["node", FILE, ...surroundings.job.arguments],
    env: {},
    platform: "linux",
    versions: {},
    cwd: () => "/",
    exit: () => surroundings.halt("finished"),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    uptime: () => surroundings.readClock() / 1000,
    cpuUsage: () => ({ user: Math.round(nanoseconds() / 1000), system: 0 }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
    nextTick: loop.nextTick.bind(loop),
    stdin: standardInput(surroundings, loop),
    stdout: streamTo((text) => surroundings.write(text)),
    stderr: streamTo((text) => surroundings.writeError(text)),
  });
}

function cryptoOf(surroundings: Surroundings): object {
  const below = (end: number): number => Math.floor(surroundings.random() * end);
  return {
    randomInt: (start: number, end?: number) =>
      end === undefined ? below(start) : start + below(end - start),
    getRandomValues<List extends ArrayBufferView>(list: List): List {
      const bytes = new Uint8Array(list.buffer, list.byteOffset, list.byteLength);
      bytes.set(bytes.map(() => below(256)));
      return list;
    },
  };
}

function dateOf(surroundings: Surroundings): DateConstructor {
  const now = (): number => surroundings.readDate();
  return new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (_, given, target) =>
      Reflect.construct(RealDate, given.length ? given : [now()], target),
    get: (_, name) => (name === "now" ? now : Reflect.get(RealDate, name)),
  });
}
