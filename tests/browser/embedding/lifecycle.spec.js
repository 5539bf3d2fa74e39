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
  STILL,
  still,
  test,
} from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";
import { gpuRests, manualFrames, spy } from "../support/spy.js";

const GAP = '<div style="height: 2000px"></div>';

for (const backend of BACKENDS) {
  test(`moved or put back, it keeps its river; removed, it leaves nothing, on ${backend}`, async ({
    visit,
  }) => {
    const { page, river } = await visit(backend, `${still('width="96"')}<p></p>`, { before: spy });
    await assign(river, { period: 2, time: 5 });
    const before = await capture(river);
    const element = await river.elementHandle();

    await element.evaluate((moved) => document.querySelector("p").append(moved));
    await expectRiver(river);
    await element.evaluate(async (moved) => {
      for (let round = 0; round < 100; round++) {
        document.body.append(moved);
        await new Promise((done) => setTimeout(done, round % 4));
        moved.remove();
        await new Promise((done) => setTimeout(done));
      }
    });
    await expect.poll(() => page.evaluate(() => spy.alive())).toEqual({ devices: 0, contexts: 0, frames: 0 });

    await element.evaluate((moved) => document.body.append(moved));
    await expectRiver(river);
    expect(await read(river, "time")).toBe(5);
    expect(meanDifference(await capture(river), before)).toBeLessThan(0.1);
  });

  test(`paused or off screen, even in a foreign frame, the GPU rests, on ${backend}`, async ({
    newPage,
    serve,
    site,
  }) => {
    const page = await newPage(backend);
    await page.addInitScript(spy);
    const html = `<iframe width="96" height="54" src="${site}/embed.html?${STILL}"></iframe>${GAP}`;
    await page.goto(await serve({ "/": html }));
    const frame = page.frames()[1];
    const river = frame.locator("kawanami-river");
    await ready(river);
    const workWhenSettled = await gpuRests(frame);
    const before = decode(await river.screenshot());

    await assign(river, { paused: false });
    await expect.poll(() => frame.evaluate(() => spy.work)).toBeGreaterThan(workWhenSettled);
    await page.evaluate(() => scrollTo(0, 1500));
    const workWhenGone = await gpuRests(frame);
    await assign(river, { windDirection: 90, paused: true });
    expect(await gpuRests(frame)).toBe(workWhenGone);

    await page.evaluate(() => scrollTo(0, 0));
    await expect
      .poll(async () => meanDifference(decode(await river.screenshot()), before))
      .toBeGreaterThan(10);
  });

  test(`it prints its picture and its values, on ${backend}`, async ({ visit }) => {
    const { page, river } = await visit(
      backend,
      still('width="160" period="2" depth="10"') + GAP + still('period="1"'),
    );
    await ready(river);
    const pdf = (await page.pdf()).toString("latin1");
    expect(pdf).toMatch(/\/Subtype \/Image\s+\/Width 160\s+\/Height 90/);

    await expect(page.locator(".caption").last()).toContainText("period 1 s, wavelength 1.56 m");

    await page.emulateMedia({ media: "print" });
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(river.locator(".caption")).toBeVisible();
    await expect(river.locator(".caption")).toContainText("period 2 s, wavelength 6.25 m");
    const printed = await river
      .locator("canvas")
      .evaluate((canvas) => canvas.getContext("2d").canvas.toDataURL());
    expect(sidewaysDetail(decode(Buffer.from(printed.split(",")[1], "base64")))).toBeGreaterThan(3);
  });
}

test("the clock keeps real time × speed at any frame rate, and stops while hidden", async ({ visit }) => {
  const html = still('width="32" speed="0.5"');
  const { page, river } = await visit("webgpu", html, { before: manualFrames });
  await ready(river);
  await assign(river, { paused: false });
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const timeAfter = async (count, intervalMs) => {
    await page.evaluate((args) => runFrames(...args), [count, intervalMs]);
    return read(river, "time");
  };

  await expect.poll(() => timeAfter(1, 1)).toBeGreaterThan(0);
  await river.evaluate((element) => element.seek(0));
  expect(await timeAfter(10, 100)).toBeCloseTo(0.5, 9);
  expect(await timeAfter(36, 1000 / 144)).toBeCloseTo(0.625, 9);
  await setHidden(true);
  expect(await timeAfter(3, 1000)).toBeCloseTo(0.625, 9);
  await setHidden(false);
  expect(await timeAfter(1, 1000)).toBeCloseTo(0.625, 9);
  expect(await timeAfter(2, 50)).toBeCloseTo(0.675, 9);
});

test("back from the back-forward cache, it is as it was left and moves again", async ({ serve }) => {
  const browser = await launch("webgpu", { ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  try {
    const page = await browser.newPage();
    const report = `<script>
      const river = document.querySelector("kawanami-river");
      onpageshow = async ({ persisted }) => {
        if (!persisted) return;
        const { period, time } = river;
        while (river.time === time) await new Promise(requestAnimationFrame);
        river.period = 1;
        const { size } = await river.capture();
        fetch("/report?" + new URLSearchParams({ period, jump: time - left, then: river.period, drew: size > 500 }));
      };
      onpagehide = () => { window.left = river.time };
    </script>`;
    let result;
    const intercept = ({ url }) => {
      if (url.startsWith("/report")) result = url;
    };
    const pages = {
      "/": SCRIPT + still('width="64"') + report,
      "/next": "<script>setTimeout(() => history.back(), 500)</script>",
    };
    await page.goto(await serve(pages, { intercept }));
    const river = page.locator("kawanami-river");
    await ready(river);
    await assign(river, { period: 2, paused: false });
    // Playwright loses track of a cached page, so the page itself goes, comes back and reports.
    await page.evaluate(() => location.assign("/next"));
    await expect.poll(() => result).toBe("/report?period=2&jump=0&then=1&drew=true");
  } finally {
    await browser.close();
  }
});
