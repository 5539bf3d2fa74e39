import {
  assign,
  BACKENDS,
  capture,
  decode,
  expect,
  expectRiver,
  launch,
  meanDifference,
  read,
  ready,
  SCRIPT,
  still,
  test,
} from "../support/index.js";
import { spy, withoutWebgl } from "../support/spy.js";

const canvasSize = (river) => river.locator("canvas").evaluate(({ width, height }) => [width, height]);

test("hidden at the start, a river does no GPU work, has true readouts, and draws when revealed", async ({
  visit,
}) => {
  const html = `<div style="display: none">${still('width="96" period="2" depth="10"')}</div>
    <details>${still('width="96"')}</details><div style="width: 0">${still('width="96"')}</div>`;
  const { page, river } = await visit("webgpu", html, { before: spy, viewport: { width: 320, height: 240 } });
  await page.evaluate(() => {
    window.readyCount = 0;
    for (const element of document.querySelectorAll("kawanami-river")) element.ready.then(() => readyCount++);
  });
  await expect.poll(async () => (await read(river, "readouts")).wavelength).toBeCloseTo(6.245, 2);
  await page.waitForTimeout(600);
  expect(await page.evaluate(() => [spy.work, spy.alive().devices, readyCount])).toEqual([0, 0, 0]);

  await page.evaluate(() => {
    for (const box of document.querySelectorAll("div")) box.style = "";
    document.querySelector("details").open = true;
  });
  for (const each of await page.locator("kawanami-river").all()) await expectRiver(each);
  expect(await page.evaluate(() => readyCount)).toBe(3);
});

test("it fills a block, flex, grid or table parent at 16:9, and shrinks with it", async ({ visit }) => {
  const river = "<kawanami-river></kawanami-river>";
  const html = `<body style="margin: 0">${river}<div style="display: flex">${river}</div>
    <div style="display: flex; flex-direction: column; align-items: center">${river}</div>
    <div style="display: grid; grid-template-columns: 1fr">${river}</div>
    <table style="border-spacing: 0"><td style="padding: 0">${river}</table><div style="float: left">${river}</div>`;
  const { page } = await visit("webgl2", html, { before: withoutWebgl, deviceScaleFactor: 2.625 });
  for (const width of [600, 240, 480]) {
    await page.setViewportSize({ width, height: 400 });
    const sizes = await page
      .locator(".picture")
      .evaluateAll((all) => all.map((box) => [box.offsetWidth, box.offsetHeight]));
    expect(sizes).toEqual(Array(6).fill([width, Math.round((width * 9) / 16)]));
  }
});

test("width and height are pixels, and the page's own CSS wins over them", async ({ visit }) => {
  const html = `<style>.half { width: 50% }</style><body style="margin: 0">
    <kawanami-river width="300" height="260"></kawanami-river><kawanami-river width="300" class="half"></kawanami-river>`;
  const { page, river } = await visit("webgl2", html, { before: withoutWebgl });
  expect(await river.locator(".frame").boundingBox()).toMatchObject({ width: 300, height: 260 });
  expect(await page.locator(".half").boundingBox()).toMatchObject({ width: 160 });
});

// Playwright's own scale factor is emulated, and hides how the browser rounds a box to the screen's pixels.
test("on a real 1.25× screen the canvas has the screen's pixels, and its box never creeps", async ({
  serve,
}) => {
  const browser = await launch("webgpu", { args: ["--force-device-scale-factor=1.25"] });
  try {
    const page = await browser.newPage({ viewport: null });
    const html = `<div style="display: flex; margin: 0.3px; width: 129px">${still('quality="high"')}</div>`;
    await page.goto(await serve({ "/": SCRIPT + html }));
    const river = page.locator("kawanami-river");
    const box = await river.boundingBox();
    await capture(river);
    const onScreen = await river.locator("canvas").evaluate(async (canvas) => {
      const [entry] = await new Promise((done) => new ResizeObserver(done).observe(canvas));
      return [entry.devicePixelContentBoxSize[0].inlineSize, entry.devicePixelContentBoxSize[0].blockSize];
    });
    expect(await canvasSize(river)).toEqual(onScreen);
    expect(onScreen[0]).toBeGreaterThan(160);
    expect(await river.boundingBox()).toEqual(box);
  } finally {
    await browser.close();
  }
});

for (const backend of BACKENDS) {
  test(`a paused canvas follows pixel ratio, transform, zoom and the texture limit, on ${backend}`, async ({
    visit,
  }) => {
    const html = `<body style="margin: 0"><div>${still('width="64" height="32" quality="high"')}</div>`;
    const { page, river } = await visit(backend, html);
    const style = (text) =>
      page
        .locator("div")
        .first()
        .evaluate((slide, css) => slide.setAttribute("style", css), text);
    const picture = await capture(river);
    expect(meanDifference(decode(await river.screenshot()), picture)).toBeLessThan(0.5);

    for (const css of ["transform: scale(1.5); transform-origin: 0 0", "zoom: 2", ""]) {
      await style(css);
      const { width, height } = await river.boundingBox();
      await expect.poll(() => canvasSize(river)).toEqual([width, height]);
    }

    await style("width: 40000px");
    await river.evaluate((element) => element.setAttribute("width", "40000"));
    await expect(page.getByRole("status")).toContainText("40000×32");
    await expect.poll(async () => (await canvasSize(river))[0]).toBeGreaterThan(2000);
    const [width, height] = await canvasSize(river);
    expect(Math.abs(height - (width * 32) / 40000)).toBeLessThan(1);
    expect((await read(river, "readouts")).notices).toEqual([
      { code: "out-of-range", message: expect.stringContaining(`${width}×${height}`) },
    ]);
    expect(await river.locator("canvas").boundingBox()).toMatchObject({ width: 40000, height: 32 });

    await river.evaluate((element) => element.setAttribute("width", "64"));
    const session = await page.context().newCDPSession(page);
    const screen = { width: 320, height: 180, deviceScaleFactor: 2.625, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", screen);
    await expect.poll(() => canvasSize(river)).toEqual([168, 84]);
  });
}

test("span keeps its metres when the pixel ratio doubles", async ({ visit }) => {
  // Waves of 6.25 m across 25 m make four crests, which cross the still level eight times.
  const waves = 'preset="single-wave" wind-direction="270" depth="10" period="2" time="0.2"';
  const html = still(`${waves} width="128" span="25"`);
  const { river } = await visit("webgpu", html, { deviceScaleFactor: 2 });
  await ready(river);
  await assign(river, { quality: "high" });
  const { width, data } = await capture(river);
  const isHigh = (x) => data[4 * x] > 127;
  expect(width).toBe(256);
  expect(
    Array.from({ length: width - 1 }, (_, x) => isHigh(x) !== isHigh(x + 1)).filter(Boolean),
  ).toHaveLength(8);
});
