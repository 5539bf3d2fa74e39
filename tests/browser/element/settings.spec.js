// The model needs no GPU, so these pages have none.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { importTypeScript } from "../../../scripts/build/bundle.mjs";
import { LANGUAGES } from "../../../scripts/build/generate.mjs";
import { settingsReference } from "../../../scripts/build/reference.mjs";
import { readSettingsTable } from "../../../scripts/build/rust.mjs";
import { ROOT } from "../../../scripts/shell.mjs";
import { assign, expect, read, test } from "../support/index.js";
import { openModel } from "../support/model.js";

const TYPED = [
  ["wave-height", "waveHeight", "8 cm", 0.08],
  ["period", "period", " ２，５ｓ ", 2.5],
  ["wind-direction", "windDirection", "SW", 225],
  ["wind-speed", "windSpeed", "18km/h", 5],
  ["wind-veer", "windVeer", "45°", 45],
  ["depth", "depth", "1.2345", 1.2345],
  ["floats", "floats", "No", false],
  ["view", "view", "Shaded", "shaded"],
  ["eye", "eye", "1, -2, 3", [1, -2, 3]],
  ["mist-off", "mistOff", "TAA, softShadow", ["taa", "soft-shadow"]],
];

const noticesOf = async (river) => (await read(river, "readouts")).notices;

test("a value reads the same through address, attribute and property", async ({ newPage, site }) => {
  const query = TYPED.map(([, property, text]) => `${property}=${encodeURIComponent(text)}`).join("&amp;");
  const { page } = await openModel({ newPage, site }, `utm_source=mail&${query}&#038;HOUR=6`);
  const results = await page.evaluate(async (typed) => {
    const rivers = [document.querySelector("kawanami-river")];
    rivers.push(document.createElement("kawanami-river"), document.createElement("kawanami-river"));
    for (const [name, property, text] of [...typed, ["hour", "hour", "6"]]) {
      rivers[1].setAttribute(name, text);
      rivers[2][property] = text;
    }
    while (rivers.some((river) => Number.isNaN(river.readouts.wavelength)))
      await new Promise(requestAnimationFrame);
    return rivers.map((river) => [
      typed.map(([, property]) => river[property]),
      river.hour,
      river.readouts.notices,
    ]);
  }, TYPED);
  expect(results).toEqual(Array(3).fill([TYPED.map((row) => row[3]), 6, []]));
});

test("a bad value gets a notice that names it, as text, and loses nothing", async ({ newPage, site }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const { page, river } = await openModel(
    { newPage, site },
    `depth=99&period=2&period=${encodeURIComponent(markup)}`,
  );
  expect([await read(river, "period"), await read(river, "depth")]).toEqual([2, 10]);
  expect(await noticesOf(river)).toEqual([
    { code: "out-of-range", message: expect.stringMatching(/^depth: “99”.*0\.25 to 10 m/) },
    { code: "unreadable", message: `period: “${markup}” could not be read. Allowed: 0.5 to 4 s.` },
  ]);
  await expect(page.getByRole("status")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);

  await assign(river, { period: 0.6, depth: null, waveHeight: 0.3, time: "1,500" });
  expect((await noticesOf(river)).map(({ code }) => code).sort()).toEqual(["breaking", "unreadable"]);
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("status")).toBeEmpty();
});

test("8,192 bytes are read whole, and one more are refused unread", async ({ newPage, site }) => {
  const padded = (length) => "&period=2".padStart(length, "x");
  const atLimit = await openModel({ newPage, site }, padded(8192));
  expect([await read(atLimit.river, "period"), await noticesOf(atLimit.river)]).toEqual([2, []]);

  const refusal = { code: "unreadable", message: expect.stringMatching(/^\D+8193 bytes\D+8192 bytes\.$/) };
  const { river } = await openModel({ newPage, site }, padded(8193));
  expect([await read(river, "period"), await noticesOf(river)]).toEqual([1.4, [refusal]]);

  for (const [text, depth, notices] of [
    ["2".padStart(8192), 2, []],
    // Full-width spaces take three bytes each, until they are normalised.
    [`${"\u3000".repeat(2730)}1.5`, 2, [refusal]],
  ]) {
    await atLimit.river.evaluate((element, value) => element.setAttribute("depth", value), text);
    expect([await read(atLimit.river, "depth"), await noticesOf(atLimit.river)]).toEqual([depth, notices]);
  }
});

test("a refused query's notice goes when the reader alters a setting, and not before", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "x".repeat(9000));
  await assign(river, { depth: 2 });
  await expect(page.getByRole("status")).toContainText("9000 bytes");
  await page.getByRole("slider", { name: "Period" }).fill("2");
  await expect(page.getByRole("status")).toBeEmpty();
  expect(await noticesOf(river)).toEqual([]);
});

test("a refused value's notice outlasts a time out of the page, and goes with the next value", async ({
  newPage,
  site,
}) => {
  const { river } = await openModel({ newPage, site }, "depth=2");
  await river.evaluate(async (element) => {
    element.depth = "1".padStart(9000);
    element.remove();
    await new Promise((done) => setTimeout(done));
    document.body.append(element);
  });
  expect(await read(river, "depth")).toBe(2);
  expect(await noticesOf(river)).toMatchObject([{ message: expect.stringContaining("9000 bytes") }]);
  await assign(river, { depth: 1 });
  expect(await noticesOf(river)).toEqual([]);
});

test("the clock steps and seeks, and sample() follows at once", async ({ newPage, site }) => {
  const { river } = await openModel(
    { newPage, site },
    "preset=single-wave&period=2&wave-height=0.02&depth=10",
  );
  const result = await river.evaluate((element) => {
    const at = (seconds) => element.seek(seconds) ?? element.sample(1, 0).elevation;
    const [first, halfAPeriodOn] = [at(0.3), at(1.3)];
    element.step(1);
    return {
      first,
      halfAPeriodOn,
      later: element.sample(1, 0).elevation,
      time: element.time,
      land: element.sample(0, 31),
    };
  });
  expect(Math.abs(result.first)).toBeGreaterThan(0.001);
  expect(result.halfAPeriodOn).toBeCloseTo(-result.first, 3);
  expect(result.later).toBeCloseTo(result.first, 6);
  expect(result).toMatchObject({ time: 2.3, land: null });
  await expect(river.evaluate((element) => element.seek("soon"))).rejects.toThrow(/number of seconds/);
});

test("a reader who prefers reduced motion starts paused, and does not pass that on", async ({
  newPage,
  site,
}) => {
  const { river } = await openModel({ newPage, site }, "period=2", { reducedMotion: "reduce" });
  expect([await read(river, "paused"), await read(river, "query")]).toEqual([true, "period=2"]);
  await river.evaluate((element) => element.play());
  expect(await read(river, "paused")).toBe(false);
});

test("the language is the setting's, else the page's, else the browser's", async ({
  visit,
  newPage,
  site,
}) => {
  const { page } = await openModel({ newPage, site }, "", { locale: "ja-JP" });
  await expect(page.getByRole("slider", { name: "波高" })).toHaveAttribute("aria-valuetext", "0.06 メートル");

  const river = '<kawanami-river style="display: none"></kawanami-river>';
  const html = `<div lang="ja-JP">${river}${river.replace(" ", ' lang="EN" ')}</div><p lang="fr">${river}</p>`;
  const authored = await visit("webgl2", html, { locale: "en-GB" });
  const languages = await authored.page
    .locator("kawanami-river")
    .evaluateAll((all) => all.map(({ lang }) => lang));
  expect(languages).toEqual(["ja", "en", "en"]);
});

test("every language names every setting and choice that has a control", async () => {
  const shown = readSettingsTable().settings.filter(
    ({ group, name }) => group !== "instrument" && name !== "paused",
  );
  for (const language of LANGUAGES) {
    const { core, panel } = await importTypeScript(`www/strings/${language}.ts`);
    for (const { name, words = [] } of shown) {
      expect({ ...core.labels, ...panel.labels }).toHaveProperty([name]);
      if (name !== "controls")
        expect(Object.keys(panel.words[name] ?? {})).toEqual(expect.arrayContaining(words));
    }
  }
});

test("docs/settings.md is what `npm run docs` writes", () => {
  expect(readFileSync(join(ROOT, "docs/settings.md"), "utf8")).toBe(settingsReference(readSettingsTable()));
});
