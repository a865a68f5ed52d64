// Lends the sandbox's runners to `crates/lab/tests/programs.rs`, when that records their replies.
//
// Each line of standard input is a language, a space and a question. Each line of output is a reply.

import { createInterface } from "node:readline";
import { launch } from "../support/browser.mjs";
import { pageWith, serve } from "../support/server.mjs";

/**
 * Runs in the page. It stands in for the analyst's worker, so that the page hands it the runner
 * that it would have handed that.
 */
function standIn() {
  const next = (target) => new Promise((resolve) => (target.wake = resolve));
  const started = {};
  window.Worker = class {
    constructor() {
      started.wake(this);
    }
    postMessage(data, ports) {
      this.wake?.({ data, ports });
    }
    terminate() {}
    /** Tells the page something, and gives its answer. */
    ask(data) {
      const answer = next(this);
      this.onmessage({ data });
      return answer;
    }
  };

  async function open(language) {
    const stop = new AbortController();
    NQueens.checkProgram("", { signal: stop.signal }).catch(() => {});
    const analyst = await next(started);
    const [port] = (await analyst.ask({ runner: language })).ports;
    const runner = { port, stop };
    port.onmessage = async ({ data }) => {
      if (data.want)
        port.postMessage({ files: (await analyst.ask({ part: data.want, language })).data });
      else if (!("allow" in data)) runner.wake(data);
    };
    await next(runner);
    return runner;
  }

  let current;
  window.ask = async (language, question) => {
    const { source } = JSON.parse(question);
    if (current?.source !== source) {
      current?.stop.abort();
      current = Object.assign(await open(language), { source });
    }
    current.port.postMessage(question);
    const silence = new Promise((resolve) => setTimeout(resolve, 60_000));
    const message = await Promise.race([next(current), silence]);
    if (message?.reply) return message.reply;
    current.source = undefined;
    return JSON.stringify({ ending: { kind: message ? "crash" : "timeout" } });
  };
}

const [browser, server] = await Promise.all([launch(), serve()]);
const page = await browser.newPage();
await page.goto(server.add(pageWith("")));
await page.evaluate(standIn);
for await (const line of createInterface({ input: process.stdin })) {
  const [, language, question] = line.match(/^(\w+) (.*)$/s);
  console.log(await page.evaluate((asked) => ask(...asked), [language, question]));
}
await browser.close();
server.close();
