// What must work in every browser that Playwright cannot drive.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { DIST } from "../../../scripts/shell.mjs";
import { capture, expect, meanDifference } from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";

const QUERY = "paused&quality=low&period=2&time=3";
const INSTRUMENTS = ["readouts", "gauge", "ruler", "stopwatch", "section", "compass", "stats"];

/** The page's first river. Its `evaluate` is like a locator's, so `capture` and `read` take it. */
export const riverOf = (page) => ({
  evaluate: (script, value) =>
    page.evaluate(
      new Function("value", `return (${script})(document.querySelector("kawanami-river"), value)`),
      value ?? null,
    ),
});

/** Scrolls to what a selector finds in the river or else in the page, and gives its box on the screen. */
const boxOf = (page, selector) =>
  riverOf(page).evaluate((river, selector) => {
    const element = river.shadowRoot.querySelector(selector) ?? document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest", behavior: "instant" });
    return element?.getBoundingClientRect().toJSON() ?? { width: 0 };
  }, selector);

async function expectShown(page, selector) {
  await expect.poll(async () => (await boxOf(page, selector)).width, selector).toBeGreaterThan(0);
}

/** Presses in the middle of an element, and lets go this far to the right. */
async function drag(page, selector, distance) {
  await expectShown(page, selector);
  const { x, y, width, height } = await boxOf(page, selector);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  if (distance) await page.mouse.move(x + width / 2 + distance, y + height / 2);
  await page.mouse.up();
}

const click = (page, selector) => drag(page, selector, 0);

/** Waits until the screen itself shows a scene, and keeps the screenshot for a person to look at. */
async function expectPicture(page, path) {
  await riverOf(page).evaluate((river) => river.ready);
  async function detailOnScreen() {
    const box = await boxOf(page, "canvas");
    const screenshot = Buffer.from(await page.screenshot());
    writeFileSync(path, screenshot);
    const screen = PNG.sync.read(screenshot);
    const picture = new PNG({ width: Math.floor(box.width) - 2, height: Math.floor(box.height) - 2 });
    PNG.bitblt(screen, picture, Math.ceil(box.x), Math.ceil(box.y), picture.width, picture.height);
    return sidewaysDetail(picture);
  }
  await expect.poll(detailOnScreen).toBeGreaterThan(3);
}

/** `test` has the fixture `tab`: a page of that browser, with Puppeteer's methods. */
export function testBrowser(name, test) {
  const expectOnScreen = (tab, file) => expectPicture(tab, test.info().outputPath(file));
  const queryOf = (tab) => riverOf(tab).evaluate(({ query }) => query);

  for (const door of ["embed.html", "index.html", "kawanami-offline.html"]) {
    test(`${name} draws ${door} as Chromium does, and answers to keys and mouse`, async ({
      tab,
      open,
      site,
    }) => {
      const address = door.includes("offline") ? pathToFileURL(join(DIST, door)) : `${site}/${door}`;
      const river = riverOf(tab);
      await tab.goto(`${address}?${QUERY}`);
      await expectOnScreen(tab, "page.png");
      const picture = await capture(river);
      const viewport = { width: picture.width, height: picture.height };
      const inChromium = await open("webgl2", `${QUERY}&controls=none`, { viewport });
      expect(meanDifference(picture, await capture(inChromium.river))).toBeLessThan(3);

      await river.evaluate(({ shadowRoot }) => shadowRoot.querySelector("#period").focus());
      await tab.keyboard.press("ArrowRight");
      await drag(tab, ".view", 60);
      await expect.poll(() => queryOf(tab)).toMatch(/^period=2.05&(eye|target)=/);

      await river.evaluate((element) => element.share());
      await expectShown(tab, "#share-link");
      writeFileSync(test.info().outputPath("share.png"), await tab.screenshot());
      const link = await river.evaluate(({ shadowRoot }) => shadowRoot.querySelector("#share-link").value);
      expect(link).toContain("period=2.05");
      await tab.keyboard.press("Escape");
      await expect.poll(async () => (await boxOf(tab, "dialog[open]")).width).toBe(0);
    });
  }

  test(`${name} shows every instrument and control`, async ({ tab, site }) => {
    await tab.setViewport({ width: 1000, height: 800 });
    await tab.goto(`${site}/embed.html?${QUERY}&controls=all&instruments=${INSTRUMENTS}`);
    await expectOnScreen(tab, "page.png");
    for (const instrument of INSTRUMENTS) await expectShown(tab, `[data-instrument=${instrument}]`);
    await expectShown(tab, "#depth");
    const readings = ({ shadowRoot }) => shadowRoot.querySelector("[data-instrument=readouts]").textContent;
    expect(await riverOf(tab).evaluate(readings)).toMatch(/6\.22\sm/);
  });

  test(`${name} runs a lesson`, async ({ tab, site }) => {
    await tab.setViewport({ width: 640, height: 700 });
    await tab.goto(`${site}/lessons/reflection.html`);
    await tab.evaluate(() => {
      for (const river of document.querySelectorAll("kawanami-river")) river.pause();
    });
    await expectShown(tab, "canvas");
    await expectShown(tab, "[data-instrument=gauge]");
    await expectOnScreen(tab, "page.png");
    const variant = 'figure button[wind-direction="240"]';
    const wind = (selector) =>
      document.querySelector(selector).closest("figure").querySelector("kawanami-river").windDirection;
    expect(await tab.evaluate(wind, variant)).toBe(225);
    await click(tab, variant);
    await expect.poll(() => tab.evaluate(wind, variant)).toBe(240);
    await click(tab, "#wall .answer > summary");
    await expectShown(tab, ".answer[open] math");
    writeFileSync(test.info().outputPath("answer.png"), await tab.screenshot());
  });
}
