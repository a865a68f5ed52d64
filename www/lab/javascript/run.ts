// One run of a program at one size.

import type { Program } from "acorn";
import type { Job } from "../protocol";
import { instrument } from "./instrument";
import { entriesOf } from "./outline";
import { type Ending, Surroundings } from "./surroundings";
import { Tracer } from "./tracer";
import { encoder, members } from "./values";

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;
const NATIVE_GLOBALS = new Set(Object.keys(globalThis));

export async function run(tree: Program, source: string, job: Job): Promise<object> {
  const { call, watch, numbers } = job;
  const entry = call ? entriesOf(tree, source)[call.function] : undefined;
  const slots = new Set(watch?.variables?.map((key) => Number.parseInt(key, 10)));
  const isWatched = (slot: number): boolean => watch?.variables === null || slots.has(slot);
  const { code, scopes } = instrument(tree, source, { numbers, entry, isWatched });
  const surroundings: Surroundings = new Surroundings(job, () => tracer.line);
  const tracer = new Tracer(job, scopes, isWatched, surroundings);

  for (const name of Object.keys(globalThis)) {
    if (!NATIVE_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  Object.assign(globalThis, surroundings.globals());
  Math.random = surroundings.random();

  // What a call is given may be where it leaves its answer, so that is kept with the globals.
  const kept: unknown[][] = (call?.arguments ?? []).map((each, index) => [
    `argument ${index}`,
    each,
  ]);
  let returned: unknown;
  const start = async (): Promise<void> => {
    const target = await new AsyncFunction("__lab", code)(tracer);
    if (!call || !entry) return;
    const self = entry.owner && new target(...call.constructor);
    kept.push(["this", self]);
    const result = await (self ? self[entry.name](...call.arguments) : target(...call.arguments));
    returned = typeof result?.next === "function" ? [...result] : result;
  };
  const failure = await untilIdle(start, surroundings);

  for (const [name, slot] of scopes.top.slots) kept.push([name, tracer.held[slot]]);
  const encode = encoder(100_000);
  return {
    ending:
      surroundings.ending ?? (failure ? endingOf(failure.error, tracer) : { kind: "finished" }),
    work: tracer.work,
    isRandom: surroundings.isRandom,
    output: surroundings.output.toWellFormed(),
    returned: encoder(100_000)(returned),
    kept: (watch ? [] : kept).flatMap(([name, value]) =>
      members(value).map(([path, member]) => [`${name}${path}`, encode(member)]),
    ),
    trace: watch && tracer.trace(failure?.error),
  };
}

/** Starts the program, and serves its timers until it has none left or has failed. */
async function untilIdle(
  start: () => Promise<void>,
  surroundings: Surroundings,
): Promise<{ error: unknown } | undefined> {
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): void => {
    failure ??= { error };
  };
  globalThis.onunhandledrejection = (event) => {
    event.preventDefault();
    fail(event.reason);
  };
  start().catch(fail);
  await promisesSettled();
  for (const [id, task] of surroundings.tasks) {
    if (failure || surroundings.ending) break;
    surroundings.tasks.delete(id);
    (async () => task())().catch(fail);
    await promisesSettled();
  }
  // A rejection that nothing handles is reported in a task of its own.
  await promisesSettled();
  return failure;
}

const { port1, port2 } = new MessageChannel();

/** A message arrives only once no promise has anything left to do. */
function promisesSettled(): Promise<unknown> {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

function endingOf(error: unknown, { thrown, line: lastLine }: Tracer): Ending {
  const line = (thrown && thrown.error === error ? thrown.line : lastLine) || null;
  const message = (
    error instanceof Error ? String(error) : (JSON.stringify(error) ?? "")
  ).toWellFormed();
  const isFullStack = /Maximum call stack|too much recursion/.test(message);
  return { kind: isFullStack ? "stack" : "exception", line, message };
}
