// The camera under pointer and keys, in a page that scrolls and turns slides.
import { expect, read, ready, test } from "../support/index.js";
import { touch } from "../support/touch.js";

const PAGE = `<body style="margin: 0; height: 3000px"><button>Before</button>
  <kawanami-river paused quality="low" view="elevation" floats="off" fov="20" eye="0,0,10" target="8,0,0"></kawanami-river>
  <button>After</button>
  <script>window.heard = []; addEventListener("keydown", (event) => setTimeout(() => heard.push(event.defaultPrevented ? "" : event.key)))</script>`;
const HOME = { eye: [0, 0, 10], target: [8, 0, 0] };

const viewpoint = (river) => river.evaluate(({ eye, target }) => ({ eye, target }));
const distance = ({ eye, target }) => Math.hypot(...eye.map((axis, index) => axis - target[index]));
const scrollY = (page) => page.evaluate(() => window.scrollY);

async function openPage(visit) {
  const opened = await visit("webgpu", PAGE, { hasTouch: true, viewport: { width: 240, height: 320 } });
  await ready(opened.river);
  return opened;
}

test("a drag turns the camera and Ctrl with the wheel zooms; a plain wheel scrolls the page", async ({
  visit,
}) => {
  const { page, river } = await openPage(visit);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(140, 100, { steps: 2 });
  await page.mouse.up();
  expect(await viewpoint(river)).not.toEqual(HOME);
  await page.getByRole("button", { name: "Default view" }).click();
  expect(await viewpoint(river)).toEqual(HOME);

  await page.mouse.move(100, 100);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(async () => distance(await viewpoint(river))).toBeLessThan(0.9 * distance(HOME));
  expect(await scrollY(page)).toBe(0);

  const zoomed = await viewpoint(river);
  await page.mouse.wheel(0, 60);
  await expect.poll(() => scrollY(page)).toBe(60);
  expect(await viewpoint(river)).toEqual(zoomed);
});

test("a finger turns the camera sideways and scrolls the page upwards; two pinch", async ({ visit }) => {
  const { page, river } = await openPage(visit);
  await touch(page, [120, 80, 0, -30], [120, 100, 0, 30]);
  const pinched = await viewpoint(river);
  expect(distance(pinched)).toBeLessThan(0.7 * distance(HOME));
  await touch(page, [60, 100, 80, 4]);
  const turned = await viewpoint(river);
  expect(turned).not.toEqual(pinched);
  expect(await scrollY(page)).toBe(0);

  await touch(page, [100, 130, 4, -90]);
  await expect.poll(() => scrollY(page)).toBeGreaterThan(20);
  expect(await viewpoint(river)).toEqual(turned);
});

test("Tab visits every control and leaves; only keys that we do not use reach the host", async ({
  visit,
}) => {
  const { page, river } = await openPage(visit);
  await page.getByRole("button", { name: "Before" }).focus();
  const tabTo = async (role, name) => {
    await page.keyboard.press("Tab");
    await expect(page.getByRole(role, { name })).toBeFocused();
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await tabTo("img", /A river/);
  await press("ArrowLeft", "+");
  expect(distance(await viewpoint(river))).toBeLessThan(0.9 * distance(HOME));
  await press("Home", "n", "Control+0");
  expect(await viewpoint(river)).toEqual(HOME);
  await tabTo("slider", "Wave height");
  await tabTo("slider", "Period");
  await press("ArrowRight", "Escape");
  expect(await read(river, "period")).toBe(1.45);
  await tabTo("slider", "Wind direction");
  await tabTo("button", "Play");
  await press("Space");
  expect(await read(river, "paused")).toBe(false);
  await tabTo("button", "Full screen");
  await tabTo("button", "After");

  const heard = () => page.evaluate(() => window.heard.filter((key) => key !== "Tab"));
  await expect.poll(heard).toEqual(["n", "Control", "0", "Escape"]);
});
