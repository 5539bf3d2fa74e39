import { expect } from "@playwright/test";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";

/** `{ width, height, data, png }`, where `data` is RGBA bytes from the top left. */
export function decode(png) {
  const { width, height, data } = PNG.sync.read(png);
  return { width, height, data, png };
}

/** What `capture()` gives for the river that a locator points at, decoded. */
export async function capture(river) {
  const base64 = await river.evaluate(async (element) => {
    const reader = new FileReader();
    reader.readAsDataURL(await element.capture());
    await new Promise((done) => reader.addEventListener("load", done));
    return reader.result.split(",")[1];
  });
  return decode(Buffer.from(base64, "base64"));
}

/** The mean absolute difference of two pictures' colour bytes, out of 255. */
export function meanDifference(a, b) {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`Sizes differ: ${a.width}×${a.height} and ${b.width}×${b.height}`);
  }
  let sum = 0;
  for (let index = 0; index < a.data.length; index++) {
    if (index % 4 !== 3) sum += Math.abs(a.data[index] - b.data[index]);
  }
  return sum / (3 * a.width * a.height);
}

const REGION_PX = 12;

/**
 * The share of its pixels that look different, in the region where two pictures differ most. A mean over the
 * whole picture would hardly notice a missing boat.
 */
export function worstRegion(a, b) {
  const options = { threshold: 0.04, includeAA: true, windowSize: REGION_PX };
  return pixelmatch(a.data, b.data, null, a.width, a.height, options) / REGION_PX ** 2;
}

/** How much the left of a picture differs from its right. A blank box and the placeholder give 0. */
export function sidewaysDetail({ width, height, data }) {
  let sum = 0;
  for (let y = 0; y < height; y++) {
    const green = (x) => data[4 * (y * width + x) + 1];
    // The edges may blend with the page.
    for (let x = 2; x < width / 2; x++) sum += Math.abs(green(x) - green(width - 1 - x));
  }
  return sum / ((width * height) / 2);
}

/** The screen shows a scene where this river's picture is, and no message. */
export async function expectRiver(river) {
  await expect(river.locator("progress")).toBeHidden();
  await expect(river.getByRole("alert")).toBeHidden();
  await expect
    .poll(async () => sidewaysDetail(decode(await river.locator(".view").screenshot())))
    .toBeGreaterThan(3);
}
