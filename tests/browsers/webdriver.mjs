// Just enough of W3C WebDriver for Firefox and WebKit, whose stock builds Playwright cannot drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "./eventually.mjs";

/** WebDriver names special keys by private-use characters. */
const KEY_CODES = { End: "\uE010", Home: "\uE011", ArrowLeft: "\uE012", ArrowRight: "\uE014" };

/** Starts the driver `program`, and gives a tab of its browser. */
export async function openWithDriver(program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  driver.unref();
  await once(driver, "spawn");

  const origin = `http://127.0.0.1:${port}`;
  await eventually(() => request("GET", `${origin}/status`));
  const alwaysMatch = { ...capabilities, timeouts: { script: 120_000 } };
  const session = await request("POST", `${origin}/session`, { capabilities: { alwaysMatch } });
  const address = `${origin}/session/${session.sessionId}`;
  const post = (path, body) => request("POST", `${address}/${path}`, body);
  const perform = (source) => post("actions", { actions: [{ id: source.type, ...source }] });
  await post("window/rect", { width: 1280, height: 960 });

  return {
    version: session.capabilities.browserVersion,
    goto: (url) => post("url", { url }),
    async evaluate(action, argument = null) {
      // As JSON text, since each driver has its own ideas about numbers and the order of keys.
      const script = `return Promise.resolve((${action})(arguments[0]))
        .then((result) => JSON.stringify(result ?? null))`;
      return JSON.parse(await post("execute/sync", { script, args: [argument] }));
    },
    click: (x, y) =>
      perform({
        type: "pointer",
        actions: [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ],
      }),
    press: (key) =>
      perform({
        type: "key",
        actions: ["keyDown", "keyUp"].map((type) => ({ type, value: KEY_CODES[key] ?? key })),
      }),
    screenshot: async () => Buffer.from(await request("GET", `${address}/screenshot`), "base64"),
    close: () => request("DELETE", address),
  };
}

async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
