// What browser tests share. They run against dist/, so build first.
//
//   test("…", async ({ open }) => {
//     const { page, river } = await open("webgpu", "paused&controls=none&quality=low");
//     const { width, height, data } = await capture(river);
//   });
import { test as base, expect } from "@playwright/test";
import { filesOf, listen } from "../../../scripts/serve.mjs";
import { DIST } from "../../../scripts/shell.mjs";
import { authorSite } from "./author-site.js";
import { launch } from "./browsers.js";

export { BACKENDS, launch, PLAIN_HOST } from "./browsers.js";
export { capture, decode, expectRiver, meanDifference, worstRegion } from "./pixels.js";
export { expect };

/** The river that is cheapest to draw in software, as a query and as an element: a patch of waves and no land. */
export const STILL = "paused&quality=low&controls=none&camera=top&span=20&view=elevation&floats=off";
export const still = (attributes = "") =>
  `<kawanami-river ${attributes} ${STILL.replaceAll("&", " ")}></kawanami-river>`;
export const SCRIPT = `<script type="module" src="/dist/kawanami.js"></script>`;
/** The least Content Security Policy that docs/embedding.md promises to work under. */
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Reads one property. */
export const read = (river, property) => river.evaluate((element, name) => element[name], property);

/** Waits for the first frame of the river that a locator points at. */
export const ready = (river) => river.evaluate((element) => element.ready);

/** Waits until a frame that was asked for has been drawn. */
export const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Assigns properties, such as `{ waveHeight: 0.2 }`. */
export const assign = (river, properties) =>
  river.evaluate((element, values) => void Object.assign(element, values), properties);

export const test = base.extend({
  /** The origin at which dist/ is served. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { origin, close } = await listen(filesOf(DIST));
      await use(origin);
      close();
    },
    { scope: "worker" },
  ],

  /**
   * `serve(pages, options)`: the origin of an author's site. `pages` maps paths to the HTML of their
   * bodies, and dist/ is under `options.mount`. `options.intercept(request, response)` sees each request
   * first, and returns true if it has answered it.
   */
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  serve: async ({}, use) => {
    const servers = [];
    await use(async (pages, options) => {
      servers.push(await listen(authorSite(pages, options)));
      return servers.at(-1).origin;
    });
    for (const server of servers) server.close();
  },

  /** `visit(backend, html, options)`: an author's page with the element's script, not waiting for any river. */
  visit: async ({ newPage, serve }, use) => {
    await use(async (backend, html, { before, ...options } = {}) => {
      const page = await newPage(backend, options);
      if (before) await page.addInitScript(before);
      await page.goto(await serve({ "/": SCRIPT + html }));
      return { page, river: page.locator("kawanami-river").first() };
    });
  },

  /** `browserFor(backend)`: one browser a back end, started on first use and shared by all tests. */
  browserFor: [
    // biome-ignore lint/correctness/noEmptyPattern: as above.
    async ({}, use) => {
      const browsers = {};
      await use((backend) => (browsers[backend] ??= launch(backend)));
      for (const browser of Object.values(browsers)) await (await browser).close();
    },
    { scope: "worker" },
  ],

  /**
   * `newPage(backend, options)`: an empty page, 320×180 unless Playwright's context options say otherwise.
   * The test fails if the page throws or logs an error that does not match `options.allowErrors`.
   * It asks for `serve` so that servers close after the pages, which may still be loading from them.
   */
  newPage: async ({ browserFor, serve: _serve }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (backend, { allowErrors, ...options } = {}) => {
      const browser = await browserFor(backend);
      const context = await browser.newContext({ viewport: { width: 320, height: 180 }, ...options });
      contexts.push(context);
      const page = await context.newPage();
      const note = (text) => allowErrors?.test(text) || errors.push(text);
      page.on("pageerror", (error) => note(error.message));
      page.on("console", (message) => message.type() === "error" && note(message.text()));
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },

  /**
   * `open(backend, query, options)`: embed.html, or `options.path`, once its first river has drawn.
   * `options.before` runs in the page ahead of its scripts.
   */
  open: async ({ newPage, site }, use) => {
    await use(async (backend, query = "", { path = "embed.html", before, ...options } = {}) => {
      const page = await newPage(backend, options);
      if (before) await page.addInitScript(before);
      await page.goto(`${site}/${path}?${query}`);
      const river = page.locator("kawanami-river").first();
      await ready(river);
      return { page, river };
    });
  },
});
