// One browser and one site, and the way that a case is opened in them.

import { join } from "node:path";
import { startBrowser } from "./browser.mjs";
import { BUILT } from "./paths.mjs";
import { serveSite } from "./site.mjs";

/**
 * @typedef {import("./cases.mjs").Case} Case
 * @typedef {Awaited<ReturnType<typeof startSession>>} Session
 *
 * @typedef {object} Options
 * @property {import("./cases.mjs").Size} size
 * @property {number} frames
 * @property {number} warmUpFrames
 * @property {number} rounds
 * @property {RegExp} only
 * @property {string} sharedQuery
 * @property {string[]} queries
 * @property {string} [out]
 */

const CASE_LIMIT_MS = { hardware: 30_000, software: 600_000 };

/**
 * Rejects at the page's first error, or when its time is up: a broken page gives no figure.
 * @param {import("playwright-core").Page} page
 * @param {number} limitMs
 * @returns {Promise<never>}
 */
function failureOf(page, limitMs) {
  return new Promise((_, reject) => {
    page.on("pageerror", reject);
    page.on("console", (message) => {
      if (message.type() === "error") reject(new Error(`${message.text()} ${message.location().url}`));
    });
    setTimeout(() => reject(new Error(`not done after ${limitMs / 1000} s`)), limitMs).unref();
  });
}

/** @param {Options} options */
export async function startSession(options) {
  const site = await serveSite();
  const { browser, adapter } = await startBrowser(
    await site.addressOf({ name: "", path: "/blank.html", body: " " }),
  );
  /** @type {{ name: string, message: string }[]} */
  const failures = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {Case} testCase
   */
  async function open(page, testCase) {
    await page.addInitScript({ path: join(BUILT, "probe.js") });
    const response = await page.goto(await site.addressOf(testCase));
    if (response && !response.ok()) throw new Error(`${testCase.path} has not been built`);
    const holdsRiver = (await page.locator("kawanami-river").count()) > 0;
    const frame = (holdsRiver ? undefined : page.frames()[1]) ?? page.mainFrame();
    await frame.evaluate(() => benchProbe.start());
    await frame.evaluate((frames) => benchProbe.warmUp(frames), options.warmUpFrames);
    return frame;
  }

  return {
    options,
    failures,
    machine: { adapter: adapter.name, isSoftware: adapter.isSoftware, chromium: browser.version() },

    /** @param {{ name: string }} testCase */
    wants: ({ name }) => options.only.test(name),

    /**
     * Opens a case as on a first visit, warms it up, and hands its frame to `use`.
     * A failure is noted and gives undefined, so that the other cases still run.
     * @template Result
     * @param {Case} testCase
     * @param {(frame: import("playwright-core").Frame) => Promise<Result>} use
     * @returns {Promise<Result | undefined>}
     */
    async visit(testCase, use) {
      const { name, size } = testCase;
      if (failures.some((failure) => failure.name === name)) return undefined;
      const startMs = performance.now();
      /** @type {import("playwright-core").Page | undefined} */
      let page;
      try {
        page = await browser.newPage({ viewport: size ?? options.size, locale: "en" });
        const failure = failureOf(page, CASE_LIMIT_MS[adapter.isSoftware ? "software" : "hardware"]);
        const result = await Promise.race([failure, open(page, testCase).then(use)]);
        console.error(`${name} (${((performance.now() - startMs) / 1000).toFixed(1)} s)`);
        return result;
      } catch (error) {
        const [message] = /** @type {Error} */ (error).message.split("\n");
        failures.push({ name, message });
        console.error(`${name} failed: ${message}`);
        return undefined;
      } finally {
        await page?.close();
      }
    },

    async close() {
      await browser.close();
      site.close();
    },
  };
}
