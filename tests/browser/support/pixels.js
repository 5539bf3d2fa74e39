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
