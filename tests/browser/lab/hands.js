// What a student can do and read, and nothing more: no test that uses these asks the model.
import { expect } from "../support/index.js";

export const card = (river, name) => river.locator(`[data-instrument="${name}"]`);

export const numberIn = (text) => Number(/-?[\d.]+/.exec(text.replace("−", "-").replaceAll(",", ""))?.[0]);

/** The size of one unit in a number's last printed place. */
export const lastDigitOf = (text) => 10 ** -(/\.(\d+)/.exec(text)?.[1].length ?? 0);

export const reading = async (river, name) =>
  numberIn(await card(river, name).locator(".reading").textContent());

/** A row of the gauge's table. */
export async function post(river, letter) {
  const cells = card(river, "gauge").locator("tbody tr", { hasText: letter }).locator("td");
  const [fromBank, period, range] = (await cells.allTextContents()).map(numberIn);
  return { fromBank, period, range };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags from the middle of a thing by whole pixels: with a finger where the page has touch, else a mouse. */
export async function dragBy(locator, dx, dy = 0) {
  const page = locator.page();
  const [x, y] = (await centreOf(locator)).map(Math.round);
  const end = { x: x + Math.round(dx), y: y + Math.round(dy) };
  if (!(await page.evaluate(() => navigator.maxTouchPoints))) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.up();
    return;
  }
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  // The browser ignores a finger until it has moved some way.
  await touch("touchMove", { x: x + 20, y });
  await touch("touchMove", end);
  await touch("touchEnd");
  await session.detach();
}

export async function dragToX(locator, x) {
  await dragBy(locator, x - (await centreOf(locator))[0]);
}

/** The points of one of the section's curves, where they are on the screen. */
export function curve(river, kind) {
  return card(river, "section")
    .locator(`.area path.${kind}`)
    .evaluate((path) =>
      [...path.getAttribute("d").matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => {
        const point = new DOMPoint(x, y).matrixTransform(path.getScreenCTM());
        return [point.x, point.y];
      }),
    );
}

/** The x of each point that is lower in `value` than both its neighbours. */
export const dips = (points, value = ([, y]) => y) =>
  points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    return before && after && value(point) < value(before) && value(point) <= value(after) ? point[0] : [];
  });

/** On the screen, y runs down. */
export const crestsOnSection = async (river) => dips(await curve(river, "sum"));

export function expectWithin(share, measured, expected, what) {
  const error = Math.abs(measured / expected - 1);
  expect.soft(error, `${what}: measured ${measured}, against ${expected}`).toBeLessThan(share);
}

/** Loads every figure's wasm and instruments, which needs no drawing. */
export async function loadFigures(page) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll("kawanami-river")].every(
      (river) =>
        river.readouts?.wavelength && (!river.instruments.length || river.shadowRoot.querySelector(".card")),
    ),
  );
}
