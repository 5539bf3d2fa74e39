// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
// On Linux its WebGL needs a display even when headless: `xvfb-run npm run test:hosts`.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../../../scripts/setup.mjs";
import { test as base, decode, expect, ready, SCRIPT } from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";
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

  /** The words of the page as a PDF, and how many of its images show a scene. */
  async function print(tab, name) {
    const cwd = test.info().outputPath();
    await tab.pdf({ path: join(cwd, `${name}.pdf`), timeout: 0 });
    const poppler = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });
    poppler("pdfimages", "-png", `${name}.pdf`, name);
    const pictures = readdirSync(cwd)
      .filter((file) => file.startsWith(`${name}-`))
      .map((file) => decode(readFileSync(join(cwd, file))))
      .filter((image) => image.width > 200 && sidewaysDetail(image) > 1);
    return { text: poppler("pdftotext", `${name}.pdf`, "-").replace(/\s+/g, " "), pictures: pictures.length };
  }

  for (const paused of ["on", "off"]) {
    test(`a river's picture and values, with paused=${paused}`, async ({ tab, serve }) => {
      const river = `<kawanami-river period="2" depth="10" quality="low" paused="${paused}"></kawanami-river>`;
      await tab.goto(await serve({ "/": SCRIPT + river }));
      await ready(riverOf(tab));
      const { text, pictures } = await print(tab, "page");
      expect(pictures).toBe(1);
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
      await tab.goto(`${site}/lessons/${lesson}.html`);
      const figures = await tab.$$eval("kawanami-river", (rivers) => rivers.length);
      // Each is drawn once the reader is idle, and nothing on the page says when that is done.
      await expect(async () => {
        expect((await print(tab, "closed")).pictures).toBe(figures);
      }).toPass({ intervals: [10_000], timeout: 120_000 });
      expect((await print(tab, "closed")).text).not.toContain(answer);

      await tab.$eval("#answers", (box) => box.click());
      expect((await print(tab, "open")).text).toContain(answer);
    });
  }
});
