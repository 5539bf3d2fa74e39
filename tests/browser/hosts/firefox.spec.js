// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
// On Linux its WebGL needs a display even when headless: `xvfb-run npm run test:hosts`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../../scripts/setup.mjs";
import { DIST } from "../../../scripts/shell.mjs";
import { capture, decode, expect, meanDifference, test } from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";

const FIREFOX = process.env.FIREFOX_PATH ?? findOnPath(["firefox", "firefox-esr"]);
const QUERY = "paused&quality=low&period=2&time=3";

test.skip(!FIREFOX, "It needs Firefox on PATH, or FIREFOX_PATH.");

for (const door of ["embed.html", "index.html", "kawanami-offline.html"]) {
  test(`Firefox draws ${door} as Chromium does, and answers to keys and mouse`, async ({ open, site }) => {
    const extraPrefsFirefox = { "webgl.force-enabled": true };
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: FIREFOX,
      extraPrefsFirefox,
    });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await page.setViewport({ width: 480, height: 400 });
      await page.goto(
        `${door.includes("offline") ? pathToFileURL(join(DIST, door)) : `${site}/${door}`}?${QUERY}`,
      );
      const river = await page.$("kawanami-river");
      const picture = await capture(river);
      writeFileSync(test.info().outputPath("firefox.png"), await page.screenshot());

      const { width, height } = picture;
      const onScreen = decode(Buffer.from(await (await page.$(">>> canvas")).screenshot()));
      const inChromium = await open("webgl2", `${QUERY}&controls=none`, { viewport: { width, height } });
      expect(meanDifference(picture, await capture(inChromium.river))).toBeLessThan(3);
      expect(sidewaysDetail(onScreen)).toBeGreaterThan(3);

      await (await page.$(">>> #period")).press("ArrowRight");
      await page.mouse.move(200, 150);
      await page.mouse.down();
      await page.mouse.move(260, 150);
      await page.mouse.up();
      expect(await river.evaluate(({ query }) => query)).toMatch(/^period=2.05&(eye|target)=/);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}
