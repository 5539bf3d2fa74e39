// WebKitGTK, the nearest thing to Safari on Linux. It needs a display: `xvfb-run npm run test:hosts`.
import { findOnPath } from "../../../scripts/setup.mjs";
import { test as base, expect } from "../support/index.js";
import { testBrowser } from "./other-browsers.js";
import { startServer } from "./programs.js";
import { openSession } from "./webdriver.js";

const DRIVER = findOnPath(["WebKitWebDriver"]);

/** WebDriver cannot read the console, nor run a script ahead of the page's, so this starts at `load`. */
function collectErrors() {
  window.errors = [];
  console.error = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tab: async ({}, use) => {
    const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" };
    const driver = await startServer(DRIVER, (port) => [`--port=${port}`], { path: "/status", env });
    try {
      const tab = await openSession(driver.origin);
      try {
        await tab.setViewport({ width: 480, height: 400 });
        await use({ ...tab, goto: (url) => tab.goto(url).then(() => tab.evaluate(collectErrors)) });
        expect(await tab.evaluate(() => window.errors)).toEqual([]);
      } finally {
        await tab.close();
      }
    } finally {
      await driver.stop();
    }
  },
});

test.skip(!DRIVER, "It needs WebKitWebDriver on PATH: `sudo apt install webkit2gtk-driver`.");
test.skip(!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY, "It needs a display: `xvfb-run` will do.");

testBrowser("WebKit", test);
