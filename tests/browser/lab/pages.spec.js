// The lesson pages as pages, and every page of the product under axe-core, in every language.
import { LANGUAGES } from "../../../scripts/build/generate.mjs";
import { fileName, LESSON_NAMES } from "../../../scripts/build/lessons.mjs";
import { violationsOn } from "../support/axe.js";
import { expect, STRICT_POLICY, test } from "../support/index.js";
import { openModel } from "../support/model.js";
import { holdBack } from "../support/network.js";
import { withoutWebgl } from "../support/spy.js";
import { loadFigures } from "./hands.js";

const ALL_INSTRUMENTS = "instruments=readouts,gauge,ruler,stopwatch,section,compass,stats,protractor";
const PHONE = { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" };

async function expectAccessible(page) {
  expect.soft(await violationsOn(page), page.url()).toEqual([]);
  await expectToFit(page);
}

async function expectToFit(page) {
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url())
    .toBe(0);
}

for (const [index, language] of LANGUAGES.entries()) {
  const options = { ...PHONE, colorScheme: index % 2 ? "dark" : "light" };

  test(`axe finds nothing in the lessons, which run under a strict CSP and fetch only what they need, in ${language}`, async ({
    newPage,
    serve,
  }) => {
    const site = `${await serve({}, { headers: { "Content-Security-Policy": STRICT_POLICY } })}/dist`;
    // Pictures make no difference to axe, and take long in software.
    const page = await newPage("webgl2", options);
    await page.addInitScript(withoutWebgl);
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    for (const [turn, name] of ["index", ...LESSON_NAMES].entries()) {
      await page.goto(`${site}/lessons/${fileName(name, language)}`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await loadFigures(page);
      expect(await page.locator(".mistakes li").allTextContents()).toEqual([]);
      expect(fetched.filter((url) => /classic|temml|webgpu/.test(url))).toEqual([]);
      const solids = await page.locator("kawanami-solid").count();
      expect(fetched.splice(0).some((url) => url.endsWith("solid.js"))).toBe(solids > 0);
      await page
        .locator("details")
        .evaluateAll((all) => all.map((details) => details.toggleAttribute("open")));
      // A lesson has the same parts in every language, so the languages take turns under axe, which is slow.
      await (turn % LANGUAGES.length === index ? expectAccessible(page) : expectToFit(page));

      const links = await page.locator("a").evaluateAll((all) => all.map(({ href }) => href.split("?")[0]));
      for (const href of new Set(links)) expect((await page.request.get(href)).ok(), href).toBe(true);
    }
  });

  test(`axe finds nothing at any door with every instrument on, in ${language}`, async ({
    newPage,
    site,
  }) => {
    const query = `lang=${language}&controls=all&${ALL_INSTRUMENTS}&view=zones&quality=low&wave-height=1`;
    for (const path of ["index.html", "embed.html", "kawanami-offline.html"]) {
      const { page, river } = await openModel({ newPage, site }, query, { ...options, path });
      // The handles are under the message that nothing can draw.
      await river.getByRole("alert").evaluate((message) => message.closest(".failure").remove());
      await expect(river.locator(".card")).toHaveCount(9);
      await expectAccessible(page);
      await page.close();
    }
  });
}

// Cards wrap most on a phone, so every lesson is tried there, and they take turns at the other widths.
const LESSONS_BY_WIDTH = [
  [360, LESSON_NAMES],
  ...[700, 1366].map((width, turn) => [width, LESSON_NAMES.filter((_, index) => index % 2 === turn)]),
];
for (const [width, names] of LESSONS_BY_WIDTH) {
  test(`no lesson moves as its instruments load, ${width} px wide`, async ({ newPage, site }) => {
    const page = await newPage("webgl2", { viewport: { width, height: 640 } });
    await page.addInitScript(withoutWebgl);
    const heights = () => page.locator("figure").evaluateAll((all) => all.map((box) => box.offsetHeight));
    for (const name of names) {
      const letThrough = await holdBack(page, /\.wasm$/);
      await page.goto(`${site}/lessons/${name}.html`);
      const before = await heights();
      letThrough();
      await loadFigures(page);
      for (const [index, height] of (await heights()).entries()) {
        expect.soft(Math.abs(height - before[index]), `${name}, figure ${index + 1}`).toBeLessThanOrEqual(1);
      }
    }
  });
}

test("the demo page leads to the lessons in its own language, and ?lang= does too", async ({
  newPage,
  site,
}) => {
  const { page } = await openModel({ newPage, site }, "lang=ja", { ...PHONE, path: "index.html" });
  await page.getByRole("link", { name: "教材" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("教材");
  await page.goto(`${site}/lessons/reflection.html?lang=ja-JP`, { waitUntil: "commit" });
  await expect(page).toHaveURL(/reflection\.ja\.html$/);
});

test("Tab reaches every handle and control of a figure, and leaves it", async ({ open }) => {
  const query = `preset=single-wave&camera=top&view=elevation&controls=none&${ALL_INSTRUMENTS}`;
  const { page, river } = await open("webgpu", query, PHONE);
  const stops = river.locator(":is(button, input, summary, [tabindex]):visible");
  const count = await stops.count();
  expect(count).toBeGreaterThan(14);
  for (let stop = 0; stop < count; stop++) {
    await page.keyboard.press("Tab");
    await expect(stops.nth(stop)).toBeFocused();
  }
  await page.keyboard.press("Tab");
  await expect(river.locator(":focus")).toHaveCount(0);
});

test("Print draws every figure first, and prints only the answers that are open", async ({
  newPage,
  site,
}) => {
  const page = await newPage("webgpu", PHONE);
  await page.goto(`${site}/lessons/reflection.html`);
  await page.evaluate(() => {
    for (const river of document.querySelectorAll("kawanami-river")) river.quality = "low";
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      const shadesIn = (river) => {
        const canvas = river.shadowRoot.querySelector("canvas");
        return new Set(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data).size;
      };
      window.shades = [...document.querySelectorAll("kawanami-river")].map(shadesIn);
    };
  });
  await page.locator("#wall").getByText("Answer", { exact: true }).click();
  await page.getByRole("button", { name: "Print" }).click();
  const shades = await (
    await page.waitForFunction(() => window.shades, null, { timeout: 150_000 })
  ).jsonValue();
  expect(shades).toHaveLength(5);
  expect(Math.min(...shades)).toBeGreaterThan(20);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".answer:visible")).toHaveCount(1);
  await expect(page.locator("#wall math[display=block]")).toBeVisible();
  await expect(page.getByRole("button", { name: "Print" })).toBeHidden();
});
