// WebKitGTK, the nearest thing to Safari on Linux. It needs a display: `xvfb-run npm run test:hosts`.
import { findOnPath } from "../../../scripts/setup.mjs";
import { test as base, expect } from "../support/index.js";
import { testBrowser } from "./other-browsers.js";
import { startServer } from "./programs.js";
import { openSession } from "./webdriver.js";

const DRIVER = findOnPath(["WebKitWebDriver"]);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tab: async ({}, use) => {
    const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: "1" };
    const driver = await startServer(DRIVER, (port) => [`--port=${port}`], { path: "/status", env });
    try {
      // WebDriver has no way to read the console, so the browser prints it.
      const args = ["--automation", "--enable-write-console-messages-to-stdout=true"];
      const tab = await openSession(driver.origin, { "webkitgtk:browserOptions": { args } });
      await tab.setViewport({ width: 480, height: 400 });
      await use(tab);
      await tab.close();
    } finally {
      await driver.stop();
    }
    expect(driver.output().match(/.*CONSOLE.* ERROR.*/g) ?? []).toEqual([]);
  },
});

test.skip(!DRIVER, "It needs WebKitWebDriver on PATH: `sudo apt install webkit2gtk-driver`.");
test.skip(!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY, "It needs a display: `xvfb-run` will do.");

testBrowser("WebKit", test);
