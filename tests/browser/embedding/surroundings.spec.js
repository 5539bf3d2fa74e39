// The element among what a host page may put round it.
import { centreOf, dragBy, reading } from "../lab/hands.js";
import {
  assign,
  decode,
  expect,
  expectRiver,
  meanDifference,
  read,
  ready,
  still,
  test,
} from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";

const RULER = 'controls="basic" instruments="ruler,compass" ruler-from="-5,0" ruler-to="0,0"';
const ROOMY = { viewport: { width: 640, height: 640 } };

test("it looks the same whatever text styles it would inherit", async ({ visit }) => {
  const { page, river } = await visit(
    "webgpu",
    `<div style="width: 400px">${still(`width="400" ${RULER}`)}</div>`,
    ROOMY,
  );
  await ready(river);
  await expectRiver(river);
  const plain = decode(await river.screenshot());
  for (const style of [
    "direction: rtl",
    "writing-mode: vertical-rl",
    "font: italic small-caps 900 40px/3 serif; word-spacing: 1em; text-indent: 3em; text-align: center; -webkit-text-stroke: 2px red",
    "text-decoration: underline red; text-emphasis: dot; word-break: break-all; fill: red; stroke: red; border-spacing: 2em",
  ]) {
    await page
      .locator("div")
      .first()
      .evaluate((parent, css) => parent.setAttribute("style", `width: 400px; ${css}`), style);
    expect(meanDifference(decode(await river.screenshot()), plain), style).toBe(0);
  }
});

test("turned or mirrored by an ancestor, its canvas keeps its shape and handles follow the pointer", async ({
  visit,
}) => {
  const { page, river } = await visit(
    "webgpu",
    `<div style="width: 400px; margin: 100px">${still(RULER)}</div>`,
    ROOMY,
  );
  await ready(river);
  const size = () => river.locator("canvas").evaluate(({ width, height }) => [width, height]);
  const upright = await size();
  // 400 px show 20 m. Each drag goes 2 m east, and each press on the dial is to its east.
  for (const [transform, [dx, dy]] of [
    ["rotate(90deg)", [0, 40]],
    ["scaleX(-1)", [-40, 0]],
  ]) {
    await page
      .locator("div")
      .first()
      .evaluate((parent, value) => Object.assign(parent.style, { transform: value }), transform);
    await assign(river, { rulerTo: "0,0", windDirection: 0 });
    await dragBy(river.getByRole("slider", { name: "End of the ruler" }), dx, dy);
    await expect.poll(() => reading(river, "ruler")).toBe(7);
    const [x, y] = await centreOf(river.locator(".dial"));
    await page.mouse.click(x + dx, y + dy);
    expect(Math.abs((await read(river, "windDirection")) - 90)).toBeLessThan(3);
    await page.waitForTimeout(400);
    expect(await size()).toEqual(upright);
  }
});

test("moved into a frame's document or another window, it is the same river", async ({ visit }) => {
  const html = `${still('width="200" period="2" time="5"')}<iframe width="260" height="300"></iframe>`;
  const { page, river } = await visit("webgpu", html, ROOMY);
  await ready(river);
  const element = await river.elementHandle();
  await element.evaluate((moved) => {
    document.querySelector("iframe").contentDocument.body.append(moved);
    moved.instruments = "ruler";
  });
  const framed = page.frameLocator("iframe").locator("kawanami-river");
  await expectRiver(framed);
  expect(await reading(framed, "ruler")).toBe(4.8);
  expect((await framed.locator(".picture").boundingBox()).width).toBe(200);

  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    element.evaluate((moved) => {
      // The page that opened it is now behind, and gets no frames.
      window.requestAnimationFrame = () => 0;
      Object.defineProperty(document, "hidden", { value: true });
      open("", "", "width=300,height=300").document.body.append(moved);
    }),
  ]);
  const floating = popup.locator("kawanami-river");
  expect([await read(floating, "period"), await read(floating, "time")]).toEqual([2, 5]);
  await floating.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => read(floating, "time")).toBeGreaterThan(5.1);
  await expectRiver(floating);
});

const CAROUSEL = `<script>
  const slide = document.querySelector("#around");
  slide.addEventListener("pointerdown", ({ pointerId }) => slide.setPointerCapture(pointerId));
  slide.addEventListener("mousedown", () => addEventListener("mousemove", () => { window.hasMoved = true }));
</script>`;
for (const [what, before, after] of [
  ["a draggable block", '<div draggable="true">', "</div>"],
  ["a link", '<a href="#followed">', "</a>"],
  ["a carousel", '<div id="around">', `</div>${CAROUSEL}`],
]) {
  test(`inside ${what}, sliders, handles and the camera drag, and it stays put`, async ({ visit }) => {
    const watch = "<script>addEventListener('drag', () => { window.hasMoved = true })</script>";
    const { page, river } = await visit(
      "webgpu",
      `${before}${still(`width="400" ${RULER}`)}${after}${watch}`,
      ROOMY,
    );
    await ready(river);
    async function drag(locator, dx, dy = 0) {
      const [x, y] = await centreOf(locator);
      await page.mouse.move(x, y + dy);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 6 });
      await page.mouse.up();
    }
    await drag(river.getByRole("slider", { name: "Period" }), 80);
    await drag(river.getByRole("slider", { name: "End of the ruler" }), 40);
    await drag(river.locator(".view"), 60, -60);
    await river.getByRole("button", { name: "Step", exact: true }).press("Enter");
    expect([await read(river, "period"), await reading(river, "ruler"), await read(river, "target")]).toEqual(
      [3, 7, [-3, 0, 0]],
    );
    expect(await page.evaluate(() => [window.hasMoved, location.hash])).toEqual([undefined, ""]);
  });
}

test("with 28 px text at 320 px, every number is in sight", async ({ visit }) => {
  const attributes =
    'controls="all" instruments="gauge,readouts,stopwatch" style="--kawanami-font-size: 28px"';
  const { river } = await visit("webgl2", `<body style="margin: 0">${still(attributes)}`, {
    before: withoutWebgl,
    viewport: { width: 320, height: 600 },
  });
  await expect(river.locator(".card")).toHaveCount(3);
  const numbers = river.locator(":is(.value, .readouts span, td, dd, .reading):visible");
  expect(await numbers.count()).toBeGreaterThan(20);
  for (const number of await numbers.all()) {
    await number.evaluate((box) => box.scrollIntoView({ block: "center", inline: "nearest" }));
    await expect(number).toBeInViewport({ ratio: 0.98 });
  }
  expect(await river.locator("*").evaluateAll((all) => all.filter((box) => box.scrollLeft > 0).length)).toBe(
    0,
  );
});

test("under `visibility: hidden` its clock stops", async ({ visit }) => {
  const { page, river } = await visit("webgpu", `<div>${still('width="32" paused="off"')}</div>`);
  const show = (visibility) =>
    page
      .locator("div")
      .first()
      .evaluate((tab, value) => Object.assign(tab.style, { visibility: value }), visibility);
  const gain = async () => {
    const before = await read(river, "time");
    await page.waitForTimeout(500);
    return (await read(river, "time")) - before;
  };
  await expect.poll(gain).toBeGreaterThan(0);
  await show("hidden");
  await expect.poll(gain).toBe(0);
  await show("visible");
  await expect.poll(gain).toBeGreaterThan(0);
});
