// Many rivers on one page. They draw the cheapest view, since it is their number that is on trial.
import { BACKENDS, decode, expect, read, STILL, still, test } from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";
import { manualFrames, spy } from "../support/spy.js";

const COUNT = 24;
const WAVES = {
  preset: "single-wave",
  "wind-direction": 270,
  depth: 10,
  period: 2,
};
const WAVELENGTH_M = 6.245;

/** The nth river shows this many crests, by which its picture can be told from its neighbours'. */
const crestsOf = (index) => 2 + (index % 5);
const settingsOf = (index) => Object.entries({ ...WAVES, time: 0.2, span: crestsOf(index) * WAVELENGTH_M });
const element = (index) =>
  still(
    `width="64" ${settingsOf(index)
      .map(([name, value]) => `${name}="${value}"`)
      .join(" ")}`,
  );
const frame = (index) =>
  `<iframe width="64" height="36" style="border: 0; display: block"
     src="/dist/embed.html?${STILL}&${new URLSearchParams(settingsOf(index))}"></iframe>`;
const many = (make) => Array.from({ length: COUNT }, (_, index) => make(index)).join("");

async function crestsOnScreen(page, box) {
  const clip = await box.evaluate((node) => {
    node.scrollIntoView({ block: "nearest" });
    return node.getBoundingClientRect().toJSON();
  });
  const picture = decode(await page.screenshot({ clip }));
  const isHigh = (x) => picture.data[4 * (x % picture.width)] > 127;
  const rises = Array.from({ length: picture.width }, (_, x) => !isHigh(x) && isHigh(x + 1));
  return sidewaysDetail(picture) > 3 ? rises.filter(Boolean).length : 0;
}

async function scrollDownAndUp(page, selector) {
  const order = [...Array(COUNT).keys()];
  for (const index of [...order, ...order.toReversed()]) {
    const box = page.locator(selector).nth(index);
    // In software, the first may wait while two dozen frames compile their shaders.
    await expect
      .poll(() => crestsOnScreen(page, box), { intervals: [50], timeout: 120_000 })
      .toBe(crestsOf(index));
  }
}

for (const backend of BACKENDS) {
  test(`24 elements each show their own picture, down and back up, on ${backend}`, async ({ visit }) => {
    const { page } = await visit(backend, many(element), {
      before: spy,
      viewport: { width: 100, height: 80 },
    });
    await scrollDownAndUp(page, "kawanami-river");
    const { devices, contexts } = await page.evaluate(() => spy.alive());
    expect(devices).toBeLessThanOrEqual(1);
    expect(contexts).toBeLessThanOrEqual(8);
  });
}

test("rivers that play side by side share one submission, and each keeps its own picture", async ({
  visit,
}) => {
  const html = `<div style="display: flex">${[0, 1, 2].map(element).join("")}</div>`;
  const { page } = await visit("webgpu", html, { before: `(${spy})(); (${manualFrames})()` });
  const rivers = page.locator("kawanami-river");
  await rivers.evaluateAll((all) => Promise.all(all.map((river) => river.ready.then(() => river.play()))));
  const submissions = await page.evaluate(() => {
    const before = spy.work;
    runFrames(5, 16);
    return spy.work - before;
  });
  expect(submissions).toBe(5);
  for (const index of [0, 1, 2]) expect(await crestsOnScreen(page, rivers.nth(index))).toBe(crestsOf(index));
});

test("24 elements in sight on WebGL2 all show a picture, and a stopped one runs when touched", {
  tag: "@long",
}, async ({ visit }) => {
  const html = `<div style="display: flex; flex-wrap: wrap">${many(element)}</div>`;
  const { page } = await visit("webgl2", html, { before: spy, viewport: { width: 420, height: 200 } });
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 150_000 });
  await scrollDownAndUp(page, "kawanami-river");
  expect((await page.evaluate(() => spy.alive())).contexts).toBeLessThan(16);

  const rivers = page.locator("kawanami-river");
  await rivers.evaluateAll((all) => all.map((river) => river.play()));
  const stopped = page.getByRole("button", { name: "Run this river" });
  await expect(stopped).toHaveCount(12, { timeout: 150_000 });
  const river = await stopped.first().evaluateHandle((button) => button.getRootNode().host);
  const time = await read(river, "time");
  // A slow start leaves a slot free for long enough that the other stopped rivers could see it.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (callback, ms, ...rest) => wait(callback, ms < 10 ? 1000 : ms, ...rest);
  });
  await stopped.first().dispatchEvent("click");
  await expect.poll(() => read(river, "time")).toBeGreaterThan(time);
  expect(await stopped.count()).toBe(12);
});

test("24 frames on WebGL2 each show their own picture, past the browser's 16 contexts", {
  tag: "@long",
}, async ({ visit }) => {
  const html = `<div style="display: flex; flex-wrap: wrap">${many(frame)}</div>`;
  const { page } = await visit("webgl2", html, { before: spy, viewport: { width: 420, height: 80 } });
  await scrollDownAndUp(page, "iframe");

  await page.setViewportSize({ width: 420, height: 200 });
  await scrollDownAndUp(page, "iframe");
  for (const each of page.frames().slice(1)) await expect(each.getByRole("alert")).toBeHidden();
});
