// Numbers read off pictures.
import { readFileSync } from "node:fs";
import { capture, decode } from "../support/index.js";

/** Gives a river exactly these settings, over those that its page opened with, and captures it. */
export async function show(river, query) {
  await river.evaluate((element, query) => {
    const settings = new URLSearchParams(query);
    for (const name of element.shown ?? []) if (!settings.has(name)) element.removeAttribute(name);
    for (const [name, value] of settings) element.setAttribute(name, value);
    element.shown = [...settings.keys()];
    element.seek(Number(settings.get("time")));
  }, query);
  return capture(river);
}

/** The canvas after each of some frames, with `move` run in the page before each. It needs `manualFrames`. */
export async function whileMoving(river, frames, move) {
  const pictures = [];
  for (let frame = 0; frame < frames; frame++) {
    await river.evaluate(move);
    const png = await river.locator("canvas").evaluate((canvas) => {
      window.runFrames(1, 1000 / 60);
      return canvas.toDataURL().split(",")[1];
    });
    pictures.push(decode(Buffer.from(png, "base64")));
  }
  return pictures;
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const range = (length) => Array.from({ length }, (_, index) => index);

/** Rows of brightness, from 0 to 255. */
export function greys({ width, height, data }) {
  const grey = (at) => 0.2126 * data[at] + 0.7152 * data[at + 1] + 0.0722 * data[at + 2];
  return range(height).map((y) => range(width).map((x) => grey(4 * (y * width + x))));
}

/** Each block of `factor` × `factor` pixels as its mean. */
export function shrunk(rows, factor) {
  const block = (x, y) =>
    mean(
      range(factor * factor).map(
        (at) => rows[y * factor + Math.floor(at / factor)][x * factor + (at % factor)],
      ),
    );
  return range(rows.length / factor).map((y) => range(rows[0].length / factor).map((x) => block(x, y)));
}

export const minus = (a, b) => a.map((row, y) => row.map((value, x) => value - b[y][x]));
export const meanSize = (rows) => mean(rows.flat().map(Math.abs));

/** The wave vector of a picture of one plane wave, in radians a pixel, with y up. Its sign is arbitrary. */
export function waveVector(rows) {
  const level = mean(rows.flat());
  const power = (kx, ky) => {
    let [real, imaginary] = [0, 0];
    for (const [y, row] of rows.entries()) {
      for (let x = y % 2; x < row.length; x += 2) {
        real += (row[x] - level) * Math.cos(kx * x - ky * y);
        imaginary += (row[x] - level) * Math.sin(kx * x - ky * y);
      }
    }
    return Math.hypot(real, imaginary);
  };
  let best = [0, 0];
  for (let step = 0.03; step > 1e-4; step /= 3) {
    const reach = step === 0.03 ? 14 : 3;
    const tries = range((2 * reach + 1) ** 2).map((at) => [
      best[0] + step * ((at % (2 * reach + 1)) - reach),
      best[1] + step * (Math.floor(at / (2 * reach + 1)) - reach),
    ]);
    const powers = tries.map((k) => power(...k));
    best = tries[powers.indexOf(Math.max(...powers))];
  }
  return best;
}

/** See tests/sites/README.md. */
export const FORK = JSON.parse(readFileSync(new URL("../../sites/fork.json", import.meta.url)));

export const moveToFork = (river, site = FORK) =>
  river.evaluate((element, shapes) => element[Symbol.for("kawanami.moveTo")](shapes), site);
