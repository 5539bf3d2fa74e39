// One browser and one site, and the way that a case is opened in them.

import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { startBrowser } from "./browser.mjs";
import { BUILT } from "./paths.mjs";
import { serveSite } from "./site.mjs";

/**
 * @typedef {import("./cases.mjs").Case} Case
 * @typedef {import("playwright-core").Page} Page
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

/** The GPU process takes a while to free a closed page's device, and the next start-up should not wait for that. */
const CLEARING_UP_MS = 400;
const CASE_LIMIT_MS = { hardware: 30_000, software: 600_000 };

/**
 * Rejects at the page's first error, or when its time is up: a broken page gives no figure.
 * @template Result
 * @param {Page} page
 * @param {number} limitMs
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
function watched(page, limitMs, work) {
  return new Promise((resolve, reject) => {
    page.removeAllListeners("pageerror").on("pageerror", reject);
    page.removeAllListeners("console").on("console", (message) => {
      if (message.type() === "error") reject(new Error(`${message.text()} ${message.location().url}`));
    });
    setTimeout(() => reject(new Error(`not done after ${limitMs / 1000} s`)), limitMs).unref();
    work().then(resolve, reject);
  });
}

/**
 * Loads a page, and gives the frame that draws: the page's own, or else its iframe.
 * @param {Page} page
 * @param {string} address
 * @param {string} [backend]
 */
async function load(page, address, backend) {
  if (backend === "webgl2")
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "gpu"));
  await page.addInitScript({ path: join(BUILT, "probe.js") });
  const response = await page.goto(address);
  if (response && !response.ok()) throw new Error(`${new URL(address).pathname} has not been built`);
  const holdsRiver = (await page.locator("kawanami-river").count()) > 0;
  const frame = (holdsRiver ? undefined : page.frames()[1]) ?? page.mainFrame();
  await frame.evaluate(() => benchProbe.start());
  return frame;
}

/** @param {Options} options */
export async function startSession(options) {
  const site = await serveSite();
  const { browser, adapter } = await startBrowser(
    await site.addressOf({ name: "", path: "/blank.html", body: " " }),
  );
  /** @type {{ name: string, message: string }[]} */
  const failures = [];

  const limitMs = CASE_LIMIT_MS[adapter.isSoftware ? "software" : "hardware"];
  /** @type {{ page: Page, sharingKey?: string, frame?: import("playwright-core").Frame, query?: string } | undefined} */
  let last;

  /**
   * A new page has caches of its own, as on a first visit.
   * @param {Case} testCase
   */
  async function pageFor({ sharesPage, size = options.size }) {
    const sharingKey = sharesPage && `${sharesPage} ${size.width} ${size.height}`;
    if (sharingKey && last?.sharingKey === sharingKey) return last;
    await last?.page.close();
    await pause(CLEARING_UP_MS);
    last = { page: await browser.newPage({ viewport: size, locale: "en" }), sharingKey };
    return last;
  }

  return {
    options,
    failures,
    machine: { adapter: adapter.name, isSoftware: adapter.isSoftware, chromium: browser.version() },

    /** @param {{ name: string }} testCase */
    wants: ({ name }) => options.only.test(name),

    /**
     * Opens a case, warms it up, and hands its frame to `use`.
     * A failure is noted and gives undefined, so that the other cases still run.
     * @template Result
     * @param {Case} testCase
     * @param {(frame: import("playwright-core").Frame) => Promise<Result>} use
     * @returns {Promise<Result | undefined>}
     */
    async visit(testCase, use) {
      const { name } = testCase;
      if (failures.some((failure) => failure.name === name)) return undefined;
      const startMs = performance.now();
      try {
        const open = await pageFor(testCase);
        const result = await watched(open.page, limitMs, async () => {
          const queries = [open.query ?? "", testCase.query ?? ""];
          await open.frame?.evaluate(([before, after]) => benchProbe.show(before, after), queries);
          const frame =
            open.frame ?? (await load(open.page, await site.addressOf(testCase), testCase.backend));
          Object.assign(open, { frame, query: testCase.query });
          await frame.evaluate((frames) => benchProbe.warmUp(frames), options.warmUpFrames);
          const backend = await frame.evaluate(() => benchProbe.backend());
          if (backend !== (testCase.backend ?? backend)) throw new Error(`It drew with ${backend}`);
          return use(frame);
        });
        console.error(`${name} (${((performance.now() - startMs) / 1000).toFixed(1)} s)`);
        return result;
      } catch (error) {
        const [message] = /** @type {Error} */ (error).message.split("\n");
        failures.push({ name, message });
        console.error(`${name} failed: ${message}`);
        if (last) last.sharingKey = undefined;
        return undefined;
      }
    },

    async close() {
      await browser.close();
      site.close();
    },
  };
}
