// `frequency` and `amplitude`, where they meet the rest of the element. These pages draw nothing.
import { assign, expect, read, SCRIPT, test } from "../support/index.js";
import { openModel } from "../support/model.js";
import { holdBack } from "../support/network.js";
import { withoutWebgl } from "../support/spy.js";

const slider = (page, name) => page.getByRole("slider", { name, exact: true });

test("attributes and properties give the same river before the wasm has loaded and after", async ({
  newPage,
  serve,
}) => {
  const page = await newPage("webgl2");
  await page.addInitScript(withoutWebgl);
  const letThrough = await holdBack(page, /\.wasm$/);
  const rivers = [
    'period="3" frequency="0.9" amplitude="0.1" wave-height="0.3"',
    'preset="fresh-breeze" frequency="1" period="2"',
    'id="early" wave-height="0.3"',
    'id="winner" period="2" frequency="1"',
    'id="loser" period="2" frequency="1"',
    'period="3" frequency="０，５ Hz"',
  ].map((attributes) => `<kawanami-river ${attributes}></kawanami-river>`);
  const early = "<script>Object.assign(early, { frequency: 1, period: 4, amplitude: 0.02 })</script>";
  await page.goto(await serve({ "/": SCRIPT + rivers.join("") + early }));
  await page.locator("#winner").evaluate((river) => river.removeAttribute("frequency"));
  await page.locator("#loser").evaluate((river) => river.removeAttribute("period"));
  const all = page.locator("kawanami-river");
  const states = () =>
    all.evaluateAll((each) => each.map((one) => [one.frequency, one.amplitude, one.query]));
  const plain = [
    [0.9, 0.15, `wave-height=0.3&period=${1 / 0.9}`],
    [0.5, 0.1, "period=2&preset=fresh-breeze"],
    [0.25, 0.02, "wave-height=0.04&period=4"],
    [0.5, 0.03, "period=2"],
    [1, 0.03, "period=1"],
  ];
  const asTyped = String(new URLSearchParams({ period: "3", frequency: "０，５ Hz" }));
  expect(await states()).toEqual([...plain, [NaN, 0.03, asTyped]]);
  letThrough();
  await all.evaluateAll((each) => Promise.allSettled(each.map(({ ready }) => ready)));
  expect(await states()).toEqual([...plain, [0.5, 0.03, "period=2"]]);
});

test("the sliders write period and wave height, through the address, Reset and Back", async ({
  newPage,
  site,
}) => {
  const query = "frequency=9&controls=basic,amplitude,frequency&instruments=readouts";
  const { page, river } = await openModel({ newPage, site }, query, { path: "index.html" });
  const notice = "frequency: “9” is out of range (0.25 to 2 Hz), so the nearest value is used.";
  await expect(river.locator(".notices")).toContainText(notice);
  await river.evaluate((element) => {
    window.changed = [];
    element.addEventListener("change", ({ detail }) => window.changed.push(detail.name));
  });
  await slider(page, "Frequency").press("Home");
  await slider(page, "Frequency").fill("0.8");
  await slider(page, "Amplitude").fill("0.035");
  expect((await page.evaluate(() => window.changed)).slice(2).join()).toBe(
    "frequency,period,amplitude,wave-height",
  );
  await expect(slider(page, "Period")).toHaveValue("1.25");
  await expect(slider(page, "Frequency")).toHaveAttribute("aria-valuetext", "0.8 Hz");
  await expect(page).toHaveURL(/\?wave-height=0\.07&period=1\.25&controls=/);
  await expect(river.locator(".card")).toContainText("Amplitude A = 0.0350 m");
  // One track is half of the other, so the limit stands at the same place on both.
  const marks = await river
    .locator(".limit:visible")
    .evaluateAll((all) => all.map(({ style }) => style.cssText));
  expect(marks).toEqual([marks[0], marks[0]]);

  await page.getByRole("button", { name: "Reset", exact: true }).click();
  expect(await read(river, "query")).toMatch(/^period=0\.5&controls=/);
  await page.goBack();
  await expect(slider(page, "Frequency")).toHaveValue("0.8");

  await assign(river, { wavesFromWind: true, windSpeed: 12, readoutList: "amplitude" });
  await expect(slider(page, "Amplitude")).toBeDisabled();
  const { drawnHeight } = await read(river, "readouts");
  expect(await read(slider(page, "Amplitude"), "valueAsNumber")).toBeCloseTo(drawnHeight / 2, 9);
  await expect(river.locator("dd:visible")).toHaveText([`${(drawnHeight / 2).toPrecision(3)} m`]);

  await assign(river, { controls: "all" });
  await expect(slider(page, "Depth")).toBeVisible();
  await expect(page.getByRole("slider", { name: /Amplitude|Frequency/ })).toHaveCount(0);
});

test("a lesson's buttons may mix frequency and period", async ({ newPage, serve }) => {
  const page = await newPage("webgl2");
  await page.addInitScript(withoutWebgl);
  const html = `<script src="/dist/lesson.js"></script><section><h2>Step</h2>
    <button frequency="2">fast</button><button period="2">slow</button>
    <kawanami-river controls="period"></kawanami-river></section>`;
  await page.goto(await serve({ "/": html }));
  const pressed = page.getByRole("button", { pressed: true });
  await expect(pressed).toHaveText(["fast"]);
  await expect(slider(page, "Period")).toBeEnabled();
  await page.getByRole("button", { name: "slow" }).click();
  await expect(pressed).toHaveText(["slow"]);
  expect(await read(page.locator("kawanami-river"), "frequency")).toBe(0.5);
  await slider(page, "Period").fill("1");
  await expect(pressed).toHaveCount(0);
  await slider(page, "Period").fill("0.5");
  await expect(pressed).toHaveText(["fast"]);
});
