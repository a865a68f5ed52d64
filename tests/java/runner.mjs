// The Java runner as it ships in dist/, started in a thread of Node's in place of the sandbox.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { DIST } from "../support/server.mjs";
import { ARGUMENT, INPUT } from "./truth.mjs";

const FOLDER = join(DIST, "java");
const JOB = {
  size: 6,
  seed: 1,
  numbers: [],
  input: INPUT,
  arguments: [ARGUMENT],
  call: null,
  watch: null,
  mostWork: 10_000_000,
  mostOutput: 1_000_000,
};

let started;

export const outline = (source) => ask({ source, job: null, copies: null });
export const run = (source, job) => ask({ source, job: { ...JOB, ...job }, copies: null });

async function ask(question) {
  started ??= start();
  const port = await started;
  port.postMessage(JSON.stringify(question));
  return JSON.parse((await next(port, "reply")).reply);
}

async function start() {
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL(import.meta.url));
  worker.postMessage(port2, [port2]);
  worker.unref();
  await next(port1, "ready");
  return port1;
}

async function next(port, kind) {
  for (;;) {
    const [message] = await once(port, "message");
    if (message.crash) throw new Error(message.crash);
    if (kind in message) return message;
  }
}

if (!isMainThread) {
  const blob = (name) => [name, new Blob([readFileSync(join(FOLDER, name))])];
  const files = Object.fromEntries(readdirSync(FOLDER).map(blob));
  const [port] = await once(parentPort, "message");
  const script = await files["runner.js"].text();
  Object.assign(globalThis, {
    // With this, the parser would look for Node's own modules.
    process: undefined,
    postMessage() {},
    addEventListener: (type, hear) =>
      type === "message" && hear({ data: { files }, ports: [port] }),
  });
  runInThisContext(script);
}
