// How to open a tab in each engine. Every tab has the same few members: `version`, `goto(url)`,
// `evaluate(action, argument)`, `click(x, y)`, `press(key)`, `screenshot()` and `close()`.

import { launch } from "../support/browser.mjs";
import { openWithDriver } from "./webdriver.mjs";

export const ENGINES = {
  async chromium() {
    const browser = await launch();
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
    return {
      version: browser.version(),
      goto: (url) => page.goto(url),
      evaluate: (action, argument) => page.evaluate(action, argument),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },

  firefox: () =>
    openWithDriver(process.env.WEBDRIVER ?? "geckodriver", {
      "moz:firefoxOptions": { args: ["-headless"] },
    }),

  // The driver knows where its own MiniBrowser is.
  webkit: () => openWithDriver(process.env.WEBDRIVER ?? "WebKitWebDriver", {}),
};
