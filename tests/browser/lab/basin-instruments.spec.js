// The instruments of the ripple tank. Expected values are plane geometry, and linear wave theory with g = 9.81 m/s².
import { violationsOn } from "../support/axe.js";
import { savedBy } from "../support/download.js";
import { assign, capture, expect, read, test } from "../support/index.js";
import { openModel } from "../support/model.js";
import { card, crestsOnSection, dragBy, expectWithin, numberIn, post, reading } from "./hands.js";

// 400 px show 20 m, and the wavelength is 1.56 m.
const TANK = "preset=single-wave&river-width=20&period=1&camera=top&span=20&floats=off&controls=none&paused";
const DIPPERS = `${TANK}&wave-height=0&dippers=0,2;0,-2`;
const WAVELENGTH_M = 9.81 / (2 * Math.PI);
const viewport = { width: 400, height: 520 };

const handle = (river, name) => river.getByRole("slider", { name });
const settle = (river) => river.evaluate((element) => element.settle());
const angles = async (river) =>
  (await card(river, "protractor").locator(".reading").allTextContents()).map(numberIn);

/** With the handles in reach, which the message that nothing can draw would cover. */
async function openTank(fixtures, query, options) {
  const opened = await openModel(fixtures, query, { viewport, ...options });
  await opened.river.locator(".failure").evaluate((message) => message.remove());
  await expect(opened.river.locator(".card").first()).toBeVisible();
  return opened;
}

const openLink = async (fixtures, river) => (await openTank(fixtures, await read(river, "query"))).river;

for (const [pointer, hasTouch] of Object.entries({ mouse: false, finger: true })) {
  test(`the protractor squares itself on a wall and reads angles, by ${pointer} and keys, and travels in a link`, async ({
    newPage,
    site,
  }) => {
    const places = "protractor-at=-3,0&protractor-normal=-3,4&protractor-a=-7,0&protractor-b=0,0";
    const query = `${TANK}&walls=-4,-4,4,4&instruments=protractor&${places}`;
    const { page, river } = await openTank({ newPage, site }, query, { hasTouch });
    expect(await angles(river)).toEqual([90, 90]);

    await dragBy(handle(river, "Centre of the protractor"), 56, -4);
    await expect.poll(() => angles(river)).toEqual([45, 45]);
    expect(await read(river, "protractorAt")).toEqual([0, 0]);
    await expect(card(river, "protractor")).toContainText("N is square to the edge");

    // To (3, −1), which is 45° − atan(1/3) from the normal's far half.
    await dragBy(handle(river, "Ray 2"), 0, 20);
    await expect.poll(() => angles(river)).toEqual([45, 27]);
    await expect(card(river, "protractor")).toContainText("sin θ₁ / sin θ₂ = 1.56");

    // To (−4, −1), which is 45° + atan(1/4).
    await handle(river, "Ray 1").focus();
    for (let press = 0; press < 2; press++) await page.keyboard.press("Shift+ArrowDown");
    await expect(handle(river, "Ray 1")).toHaveAttribute("aria-valuetext", "59 degrees from the normal");
    expect(await angles(await openLink({ newPage, site }, river))).toEqual([59, 27]);
  });
}

test("the ruler finds two dippers or two gaps, and gives the path difference in metres and wavelengths", async ({
  newPage,
  site,
}) => {
  const ruler = "instruments=ruler&ruler-from=-5,0&ruler-to=3,2";
  const gaps = `${TANK}&walls=0,-10,0,-2.5;0,-1.5,0,1.5;0,2.5,0,10`;
  for (const tank of [DIPPERS, gaps]) {
    const { river } = await openTank({ newPage, site }, `${tank}&${ruler}`, { hasTouch: tank === gaps });
    await river.getByLabel("Path difference").press("Space");
    // A triangle of 3, 4 and 5 m.
    await expect(card(river, "ruler").locator(".reading")).toHaveText("2.00 m = 1.28 λ");
    await dragBy(handle(river, "End of the ruler"), 0, 40);
    await expect.poll(() => reading(river, "ruler")).toBeLessThan(0.02);
    await expect((await openLink({ newPage, site }, river)).getByLabel("Path difference")).toBeChecked();
    // Half a metre south.
    await handle(river, "Second start of the ruler").press("Shift+ArrowDown");
    expect(await reading(river, "ruler")).toBeCloseTo(Math.hypot(3, 2.5) - Math.hypot(3, 2), 1);
    await river.getByLabel("Path difference").uncheck();
    expect(await reading(river, "ruler")).toBeCloseTo(Math.hypot(3, 2), 1);
  }
});

test("a section along the reader's line shows the waves that it crosses, and goes back to following them", async ({
  newPage,
  site,
}) => {
  const query = `${TANK}&wind-direction=270&instruments=section`;
  const { river } = await openTank({ newPage, site }, query, { hasTouch: true });
  async function spacingShown(lengthM) {
    const crests = await crestsOnSection(river);
    return ((crests.at(-1) - crests[0]) / (crests.length - 1)) * (lengthM / viewport.width);
  }
  await river.getByRole("button", { name: "Move the line" }).click();
  await dragBy(handle(river, "Y, the end"), -200, -60);
  await expect.poll(() => read(river, "sectionTo")).toEqual([-3, expect.closeTo(3, 1)]);
  // From (−7, 0), it is 5 m long and goes 4 m along the waves.
  expectWithin(0.01, await spacingShown(5), (5 / 4) * WAVELENGTH_M, "at a slant");
  await expect(card(river, "section")).toContainText("Amplitude 0.030 to 0.030 m");
  await expect(handle(await openLink({ newPage, site }, river), "Y, the end")).toBeVisible();
  await handle(river, "X, the start").press("Shift+ArrowRight");
  expect(await read(river, "sectionFrom")).toEqual([-6.5, 0]);

  await river.getByRole("button", { name: "Along the waves" }).click();
  await expect(river.locator(".handle")).toHaveCount(0);
  expectWithin(0.01, await spacingShown(20), WAVELENGTH_M, "along the waves");
});

test("in a basin the gauge shows only what it has recorded", async ({ newPage, site }) => {
  const query = `${TANK}&wave-height=0&dippers=0,0&dipper-height=0.08&instruments=gauge&gauge-a=1.56,0&gauge-b=6.24,0`;
  const { river } = await openTank({ newPage, site }, query);
  await settle(river);
  await expect(card(river, "gauge")).toContainText("Nothing to read yet");
  expect((await post(river, "A")).range).toBeNaN();

  await river.evaluate((element) => element.step(3));
  await expect.poll(async () => (await post(river, "A")).period).toBeCloseTo(1, 2);
  expectWithin(0.05, (await post(river, "A")).range, 0.08, "one wavelength out");
  // The rings' energy is shared round a circle.
  expectWithin(0.05, (await post(river, "B")).range, 0.04, "four wavelengths out");
  await expect(card(river, "gauge").locator(".labels .top"), "a scale that fits them").toHaveText(
    /^0\.0[46]$/,
  );
  const bytes = await savedBy(river.getByRole("button", { name: "Save CSV" }));
  expect(String(bytes).trim().split("\r\n")).toHaveLength(302);

  await dragBy(handle(river, "post B"), -30, 0);
  await expect.poll(async () => (await post(river, "B")).range).toBeNaN();
  expectWithin(0.05, (await post(river, "A")).range, 0.08, "the post that stayed");
});

test("the tank's instruments speak Japanese, and axe finds nothing in them on a phone", async ({
  newPage,
  site,
}) => {
  const tools = "instruments=protractor,ruler,section&ruler-other=0,2&section-from=1,-3&section-to=6,3";
  const phone = { viewport: { width: 360, height: 900 } };
  const { page, river } = await openTank({ newPage, site }, `${DIPPERS}&lang=ja&${tools}`, phone);
  for (const view of ["amplitude", "lamp"]) {
    await assign(river, { view });
    await expect(card(river, view)).toBeVisible();
    expect(await violationsOn(page)).toEqual([]);
    expect((await river.locator(".dock").innerText()).replaceAll("sin", "")).not.toMatch(/[a-z]{3}/i);
  }
});

test("the legends of the amplitude and the lamp say what the picture's colours mean", async ({ open }) => {
  const query = `${TANK}&wind-direction=270&wave-height=0.08&quality=low&view=amplitude`.replace(
    "none",
    "paused",
  );
  const { river } = await open("webgpu", query, { viewport: { width: 400, height: 300 } });
  async function middleRow() {
    const { data, width, height } = await capture(river);
    const start = 4 * width * Math.floor(height / 2);
    return Array.from({ length: width }, (_, x) => [...data.subarray(start + 4 * x, start + 4 * x + 3)]);
  }
  await expect(card(river, "amplitude").locator(".scale > span")).toHaveText([
    "0 (calm)",
    "0.040 m",
    "≥ 0.080 m",
  ]);
  const gradient = await card(river, "amplitude")
    .locator(".scale > i")
    .evaluate((bar) => bar.style.backgroundImage);
  const stops = [...gradient.matchAll(/rgb\((.*?)\)/g)].map(([, channels]) =>
    channels.split(",").map(Number),
  );
  // These waves' amplitude is the middle of the scale.
  const [painted, stated] = [(await middleRow())[200], stops[(stops.length - 1) / 2]];
  expect(Math.hypot(...painted.map((channel, index) => channel - stated[index]))).toBeLessThan(12);

  await assign(river, { view: "lamp" });
  await expect(card(river, "lamp")).toContainText("crests focus the light");
  const greens = (await middleRow()).map(([, green]) => green);
  const xM = (greens.indexOf(Math.max(...greens)) + 0.5 - 200) / 20;
  expect(await river.evaluate((element, x) => element.sample(x, 0).elevation, xM)).toBeGreaterThan(0.035);
});
