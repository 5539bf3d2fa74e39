// What the reader has done survives a reload, Back and Share, and Reset still leads to the author's river.

import { filesOf } from "../../../scripts/serve.mjs";
import { DIST } from "../../../scripts/shell.mjs";
import { centreOf } from "../lab/hands.js";
import { savedBy } from "../support/download.js";
import {
  assign,
  capture,
  expect,
  meanDifference,
  read,
  STILL,
  still,
  test,
  twoFrames,
} from "../support/index.js";
import { openModel } from "../support/model.js";
import { manualFrames, withoutWebgl } from "../support/spy.js";
import { touch } from "../support/touch.js";

const DEMO = { path: "index.html" };
const slider = (page, name) => page.getByRole("slider", { name, exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const elevation = (river) => river.evaluate((element) => element.sample(-10, 5).elevation);

test("after a reload her changes are still hers: Reset and Default view lead to the link's river", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "period=2", DEMO);
  await press(page, "More settings");
  await slider(page, "Period").fill("3");
  await page.getByRole("img").press("ArrowLeft");
  const changed = await read(river, "query");
  await page.reload();
  await expect.poll(() => read(river, "query")).toBe(changed);
  await expect(page.getByRole("button", { name: "Default view" })).toBeVisible();

  await press(page, "Reset");
  expect(await read(river, "query")).toBe("period=2&controls=all");
  await page.goBack();
  await expect.poll(() => read(river, "query")).toBe(changed);
});

test("a reload straight after a run of changes keeps the last", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "", DEMO);
  const reloaded = page.waitForEvent("load");
  await slider(page, "Period").evaluate((input) => {
    for (const value of [1, 2, 2.5]) Object.assign(input, { value }).dispatchEvent(new Event("input"));
    location.reload();
  });
  await reloaded;
  expect(await read(river, "period")).toBe(2.5);
  await expect(page).toHaveURL(/\?period=2\.5$/);
});

test("Back undoes a preset that has taken her settings away, and Forward chooses it again", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "preset=fresh-breeze&depth=1", DEMO);
  await slider(page, "Period").fill("2");
  await slider(page, "Wave height").fill("0.1");
  await press(page, "Fresh breeze");
  expect(await read(river, "query")).toBe("preset=fresh-breeze");
  await page.goBack();
  await expect.poll(() => read(river, "query")).toBe("wave-height=0.1&period=2&depth=1&preset=fresh-breeze");
  await page.goForward();
  await expect.poll(() => read(river, "query")).toBe("preset=fresh-breeze");
});

test("Language goes back to the browser's when set to Automatic", async ({ newPage, site }) => {
  const { page } = await openModel({ newPage, site }, "controls=all", { ...DEMO, locale: "en-GB" });
  await page.locator("#lang").selectOption("ja");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await page.locator("#lang").selectOption("");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(slider(page, "Period")).toBeVisible();
});

test("a shared still is the same moment: crests, ripples and leaves", async ({ open }) => {
  const viewport = { width: 300, height: 220 };
  const { page, river } = await open(
    "webgpu",
    "paused&quality=low&camera=top&span=20&time=7&controls=period,current",
    { viewport },
  );
  await twoFrames(page);
  for (const [name, value] of [
    ["Period", "1.7"],
    ["Current", "1"],
    ["Period", "2"],
  ]) {
    await slider(page, name).fill(value);
    await twoFrames(page);
  }
  await river.evaluate((element) => element.share());
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const other = await open("webgpu", link.split("?")[1], { viewport });
  expect(await elevation(other.river)).toBeCloseTo(await elevation(river), 9);
  expect(meanDifference(await capture(other.river), await capture(river))).toBeLessThan(0.05);
});

test("under a veering wind the water at 7 s is the same by steps, by frames and by link", async ({
  open,
}) => {
  const query = `${STILL}&wind-veer=45`;
  const options = { before: manualFrames, viewport: { width: 16, height: 16 } };
  const expected = await elevation((await open("webgpu", `${query}&time=7`, options)).river);
  const { page, river } = await open("webgpu", query, options);
  for (const count of [1, 70, 420]) {
    await river.evaluate((element, steps) => {
      element.seek(0);
      for (let done = 0; done < steps; done++) element.step(7 / steps);
    }, count);
    expect(await elevation(river), `${count} steps`).toBeCloseTo(expected, 9);
  }
  await assign(river, { paused: false });
  for (const rate of [10, 60]) {
    await page.evaluate(() => runFrames(1, 1));
    await river.evaluate((element) => element.seek(0));
    await page.evaluate((frames) => runFrames(7 * frames, 1000 / frames), rate);
    expect(await elevation(river), `${rate} frames a second`).toBeCloseTo(expected, 9);
  }
});

test("a finger that scrolls from a slider leaves it alone; one that slides or taps moves it", async ({
  newPage,
  site,
}) => {
  const options = { ...DEMO, hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };
  const { page, river } = await openModel({ newPage, site }, "controls=all", options);
  const depth = slider(page, "Depth");
  const leftEnd = async () => {
    await depth.scrollIntoViewIfNeeded();
    const { x, y, height } = await depth.boundingBox();
    return [x + 10, y + height / 2];
  };
  const [x, y] = await leftEnd();
  await touch(page, [x, y, 3, -70]);
  await expect.poll(async () => (await depth.boundingBox()).y).toBeLessThan(y - 30);
  expect([await read(river, "depth"), await depth.inputValue()]).toEqual([3, "3"]);

  await page.waitForTimeout(1000);
  await touch(page, [...(await leftEnd()), 120, 4]);
  await expect.poll(() => read(river, "depth")).toBeGreaterThan(4);
  await page.touchscreen.tap(...(await leftEnd()));
  await expect.poll(() => read(river, "depth")).toBeLessThan(0.5);
});

test("a reader who prefers less motion can play a bare picture; an author's still stays bare", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "controls=none", { reducedMotion: "reduce" });
  await press(page, "Play");
  expect(await read(river, "paused")).toBe(false);
  await assign(river, { paused: true });
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("every preset is in sight on a narrow phone, and More settings is usable on its side", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "lang=ja", {
    ...DEMO,
    viewport: { width: 360, height: 640 },
  });
  await expect(page.locator("#presets button:not(:empty)")).toHaveCount(7);
  for (const choice of await page.locator(".choices button").all())
    await expect(choice).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 740, height: 340 });
  await press(page, "詳しい設定");
  for (const name of ["波高", "風速", "うなり"])
    await expect(slider(page, name)).toBeInViewport({ ratio: 1 });
  expect((await river.locator(".picture").boundingBox()).height).toBeGreaterThan(150);
});

test("a finger scrolls the page from the compass, and turns the wind by its dot or by a tap", async ({
  visit,
}) => {
  const html = `${still('instruments="compass" wind-direction="0"')}<div style="height: 2000px"></div>`;
  const { page, river } = await visit("webgl2", html, {
    before: withoutWebgl,
    hasTouch: true,
    viewport: { width: 360, height: 640 },
  });
  const dial = river.locator(".dial");
  const [x, y] = await centreOf(dial);
  await touch(page, [x, y - 42, 42, 42]);
  await expect.poll(() => read(river, "windDirection")).toBeCloseTo(90, -1);
  await page.touchscreen.tap(x, y + 40);
  await expect.poll(() => read(river, "windDirection")).toBeCloseTo(180, -1);
  await touch(page, [x - 30, y, 0, -90]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
  expect(await read(river, "windDirection")).toBeCloseTo(180, -1);
});

test("Back keeps her language, her panel and the gauge's record", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "paused&period=2&instruments=gauge", DEMO);
  await river.evaluate((element) => element.step(5));
  await press(page, "Mirror calm");
  await press(page, "More settings");
  await page.locator("#language").selectOption("ja");
  await page.goBack();
  await expect
    .poll(() => read(river, "query"))
    .toBe("period=2&time=5&paused=on&controls=all&instruments=gauge&lang=ja");
  expect(
    String(await savedBy(page.getByRole("button", { name: /CSV/ })))
      .trim()
      .split("\n"),
  ).toHaveLength(502);
});

test("changes left unwritten by one visit do not come back in another", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "", DEMO);
  const left = page.waitForEvent("load");
  await slider(page, "Period").evaluate((input) => {
    for (const value of [1.45, 3]) Object.assign(input, { value }).dispatchEvent(new Event("input"));
    location.assign("index.html");
  });
  await left;
  await slider(page, "Period").fill("1.45");
  await page.reload();
  expect(await read(river, "period")).toBe(1.45);
});

test("a link to a page with attributes overrules those that a preset has dropped", async ({ visit }) => {
  const html = '<kawanami-river from-address period="3" eye="0,0,9"></kawanami-river>';
  const { page, river } = await visit("webgl2", html, {
    before: withoutWebgl,
    viewport: { width: 500, height: 600 },
  });
  await river.evaluate((element) => element.showPreset("mirror-calm") ?? element.share());
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect([await read(river, "period"), await read(river, "eye")]).toEqual([1.8, undefined]);
});

test("a change that is written to the address while a reload is under way is kept", async ({
  newPage,
  serve,
}) => {
  let held;
  const intercept = (request, response) => {
    if (!held || !request.url.includes("index.html")) return false;
    held.then(() => filesOf(DIST)(Object.assign(request, { url: "/index.html" }), response));
    return true;
  };
  const site = `${await serve({}, { intercept })}/dist`;
  const { page, river } = await openModel({ newPage, site }, "", DEMO);
  // The server answers the reload only once the old page has written its last address.
  held = page.waitForEvent("console", (message) => message.text().endsWith("period=2.5"));
  const reloaded = page.waitForEvent("load");
  await slider(page, "Period").evaluate((input) => {
    for (const value of [2, 2.5]) Object.assign(input, { value }).dispatchEvent(new Event("input"));
    location.reload();
    setInterval(() => console.log(location.search), 50);
  });
  await reloaded;
  expect(await read(river, "period")).toBe(2.5);
});
