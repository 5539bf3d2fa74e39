import { violationsOn } from "../support/axe.js";
import { assign, expect, read, test } from "../support/index.js";
import { openModel } from "../support/model.js";

const recordChanges = (page) =>
  page.evaluate(() => {
    window.changes = [];
    document.addEventListener("change", ({ detail }) => changes.push(detail.name));
  });

test("sliders answer to mouse, touch and keys, and speak their units", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "", { hasTouch: true });
  await recordChanges(page);
  await assign(river, { depth: 10 });
  await page.getByRole("slider", { name: "Wave height" }).press("ArrowRight");
  await page.getByRole("slider", { name: "Period" }).click();
  await page.getByRole("slider", { name: "Wind direction" }).tap();

  expect(await page.evaluate(() => changes)).toEqual(["wave-height", "period", "wind-direction"]);
  expect(await read(river, "waveHeight")).toBe(0.065);
  expect(await read(river, "windDirection")).toBeCloseTo(180, -1);
  const period = await read(river, "period");
  await expect(page.getByRole("slider", { name: "Period" })).toHaveAttribute(
    "aria-valuetext",
    `${period} seconds`,
  );
  await expect(page.locator(".value")).toHaveText(["0.065 m", `${period} s`, /^1\d\d°$/]);
  const wavelength = ((9.81 * period ** 2) / (2 * Math.PI)).toPrecision(3);
  await expect(page.locator(".readouts")).toContainText(`Wavelength ${wavelength} m`);
  await expect(page.getByRole("img")).toHaveAccessibleName(new RegExp(`10 m deep.*period ${period} s`));
});

test("a track widens to hold a value, never snaps it, and marks the height limit", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "wave-height=0.7777&period=0.512");
  const height = page.getByRole("slider", { name: "Wave height" });
  await expect(height).toHaveValue("0.7777");
  await expect(page.getByRole("slider", { name: "Period" })).toHaveValue("0.512");
  await height.press("Tab");
  await expect(height).toHaveValue("0.7777");

  await assign(river, { period: 1.4 });
  const mark = await page.locator(".limit:visible").boundingBox();
  await page.mouse.click(mark.x + 1, mark.y + mark.height / 2);
  expect(await read(river, "waveHeight")).toBeCloseTo((await read(river, "readouts")).heightLimit, 1.7);
});

test("while the waves follow the wind, their sliders show what the wind has made", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "waves-from-wind&wind-speed=12&depth=10");
  const { drawnHeight, wavelength } = await read(river, "readouts");
  const period = page.getByRole("slider", { name: "Period" });
  await expect(period).toBeDisabled();
  expect(await read(period, "valueAsNumber")).toBeCloseTo(Math.sqrt((2 * Math.PI * wavelength) / 9.81), 3);
  expect(await read(page.getByRole("slider", { name: "Wave height" }), "valueAsNumber")).toBeCloseTo(
    drawnHeight,
    6,
  );
});

test("the period that the wind makes is the one that the readouts' frequency gives", async ({
  newPage,
  site,
}) => {
  const query = "waves-from-wind&wind-speed=12&depth=0.25&current=1&instruments=readouts";
  const { page, river } = await openModel({ newPage, site }, query);
  const frequency = Number.parseFloat(await river.getByText(/ Hz$/).textContent());
  const period = await read(page.getByRole("slider", { name: "Period" }), "valueAsNumber");
  expect(period * frequency).toBeCloseTo(1, 2);
});

test("`controls` chooses what is shown, and Reset returns to the author's river", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "controls=none&depth=2&time=3");
  await expect(page.getByRole("slider").or(page.getByRole("button"))).toHaveCount(0);
  await assign(river, { controls: "camera, period, floats, eye" });
  await expect(page.locator(".fields label")).toHaveText(["Camera", "Period", "Floating objects", "Eye"]);
  await page.getByLabel("Eye").fill("0; 1,5; 900 cm");
  await page.getByLabel("Eye").press("Enter");
  expect(await read(river, "eye")).toEqual([0, 1.5, 9]);
  await assign(river, { controls: "gauge-a" });
  await expect(page.getByRole("textbox")).toHaveAttribute("placeholder", "x, y");

  await assign(river, { controls: "all" });
  await page.getByLabel("Camera").selectOption("From the air");
  await page.getByLabel("Floating objects").uncheck();
  await page.getByLabel("Jitter").check();
  await page.getByRole("slider", { name: "Depth" }).fill("4");
  await page.getByRole("button", { name: "Step", exact: true }).click();
  expect(await read(river, "query")).toBe(
    "depth=4&camera=aerial&floats=off&mist-off=jitter&time=3.05&paused=on&controls=all",
  );
  await page.getByRole("button", { name: "Reset" }).click();
  expect(await read(river, "query")).toBe("depth=2&time=3&paused=on&controls=all");
});

test("Reset returns to the author's last value that could be read", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "controls=all&depth=2&depth=deep&period=3");
  await assign(river, { period: "slow" });
  await page.getByRole("slider", { name: "Depth" }).fill("4");
  await page.getByRole("slider", { name: "Period" }).fill("1");
  await page.getByRole("button", { name: "Reset" }).click();
  expect([await read(river, "depth"), await read(river, "period")]).toEqual([2, 3]);
});

for (const [path, query, options] of [
  ["embed.html", "period=x", {}],
  ["kawanami-offline.html", "controls=all&lang=ja", { colorScheme: "dark" }],
  ["index.html", "controls=all", { viewport: { width: 360, height: 640 } }],
  ["index.html", "lang=ja", { colorScheme: "dark", viewport: { width: 3840, height: 2160 } }],
]) {
  test(`axe finds nothing on ${path}?${query}, which needs no scrolling`, async ({ newPage, site }) => {
    const { page, river } = await openModel({ newPage, site }, query, { path, ...options });
    expect(await violationsOn(page)).toEqual([]);
    const { width, height } = page.viewportSize();
    expect(await page.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight])).toEqual([
      width,
      height,
    ]);
    await river.evaluate((element) => element.share());
    expect(await violationsOn(page)).toEqual([]);
  });
}

test("a slider of the panel says in Japanese why it does nothing", async ({ newPage, site }) => {
  const { page } = await openModel({ newPage, site }, "lang=ja&controls=all&model=paper&wind-speed=0");
  await expect(page.getByRole("slider", { name: "流速" })).toHaveAttribute("aria-valuetext", /無効$/);
  await expect(page.getByRole("slider", { name: "風向のゆらぎ" })).toHaveAttribute("aria-valuetext", /無風$/);
});
