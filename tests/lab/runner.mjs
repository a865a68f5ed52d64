// Lends the runners to `crates/lab/tests/programs.rs`, when that records their replies.
//
// Each line of standard input is a language, a space and a question. Each line of output is a reply.

import { createInterface } from "node:readline";
import { openRunner } from "../support/runners.mjs";

const runners = {};
for await (const line of createInterface({ input: process.stdin })) {
  const [, language, question] = line.match(/^(\w+) (.*)$/s);
  runners[language] ??= await openRunner(language);
  console.log(await runners[language].ask(question));
}
await Promise.all(Object.values(runners).map((runner) => runner.close()));
