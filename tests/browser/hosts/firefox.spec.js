// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
// On Linux its WebGL needs a display even when headless: `xvfb-run npm run test:hosts`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../../scripts/setup.mjs";
import { test as base, decode, expect, ready, SCRIPT } from "../support/index.js";
import { riverOf, testBrowser } from "./other-browsers.js";

const FIREFOX = process.env.FIREFOX_PATH ?? findOnPath(["firefox", "firefox-esr"]);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tab: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: FIREFOX,
      extraPrefsFirefox: { "webgl.force-enabled": true },
    });
    const errors = [];
    try {
      const tab = await browser.newPage();
      tab.on("pageerror", (error) => errors.push(error.message));
      tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await tab.setViewport({ width: 480, height: 400 });
      await use(tab);
    } finally {
      await browser.close();
    }
    expect(errors).toEqual([]);
  },
});

test.skip(!FIREFOX, "It needs Firefox on PATH, or FIREFOX_PATH.");

testBrowser("Firefox", test);

test.describe("Firefox prints", () => {
  test.skip(!findOnPath(["pdfimages"]), "It needs Poppler: `sudo apt install poppler-utils`.");

  /** The words of the page as a PDF, and for each image that is not blank, how much it is stretched. */
  async function print(tab, name) {
    const cwd = test.info().outputPath();
    const poppler = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
    const pdf = `${name}.pdf`;
    await tab.pdf({ path: join(cwd, pdf), format: "a4", timeout: 0 });
    poppler("pdfimages", "-png", pdf, name);
    const rows = poppler("pdfimages", "-list", pdf).trim().split("\n").slice(2);
    const stretches = rows.flatMap((row, index) => {
      const { data } = decode(readFileSync(join(cwd, `${name}-${String(index).padStart(3, "0")}.png`)));
      const [across, down] = row.split(/\s+/).slice(-4);
      return new Set(data).size > 20 ? down / across : [];
    });
    return { text: poppler("pdftotext", pdf, "-").replace(/\s+/g, " "), stretches };
  }
  const TRUE_SHAPE = expect.closeTo(1, 1);

  for (const paused of ["on", "off"]) {
    test(`a river's picture and values, with paused=${paused}`, async ({ tab, serve }) => {
      const river = `<kawanami-river period="2" depth="10" quality="low" paused="${paused}"></kawanami-river>`;
      await tab.goto(await serve({ "/": SCRIPT + river }));
      await ready(riverOf(tab));
      const { text, stretches } = await print(tab, "page");
      expect(stretches).toEqual([TRUE_SHAPE]);
      expect(text).toContain("period 2 s, wavelength 6.25 m");
    });
  }

  for (const [lesson, answer] of [
    ["reflection", "0.200 m"],
    ["wave-speed", "1.51 s"],
    ["detail", "27.8 m"],
  ]) {
    test(`${lesson}.html with figures that were never in sight, and without ${answer}`, async ({
      tab,
      site,
    }) => {
      await tab.setViewport({ width: 800, height: 600 });
      await tab.goto(`${site}/lessons/${lesson}.html`);
      const figures = await tab.$$eval("kawanami-river", (rivers) => rivers.length);
      // Each is drawn once the reader is idle, and nothing on the page says when that is done.
      await expect(async () => {
        expect((await print(tab, "closed")).stretches).toHaveLength(figures);
      }).toPass({ intervals: [10_000], timeout: 120_000 });
      const { text, stretches } = await print(tab, "closed");
      expect.soft(stretches).toEqual(Array(figures).fill(TRUE_SHAPE));
      expect.soft(text).not.toContain(answer);

      await tab.$eval("#answers", (box) => box.click());
      expect((await print(tab, "open")).text).toContain(answer);
    });
  }
});
