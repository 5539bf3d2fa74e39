// The picture is the physics: what is drawn, measured as a student would.
import { BACKENDS, capture, expect, test } from "../support/index.js";
import { greys, mean, meanSize, minus, range, show, waveVector } from "./measures.js";

const BARE = "paused&quality=low&controls=none&floats=off";

for (const backend of BACKENDS) {
  test(`${backend}: each slider changes the drawn waves by what theory predicts`, async ({ open }) => {
    const span = 30;
    const query = `paused&quality=low&floats=off&preset=single-wave&depth=10&camera=top&span=${span}&view=elevation`;
    const { page, river } = await open(backend, query, { viewport: { width: 320, height: 260 } });
    const slide = (label, value) => page.getByRole("slider", { name: label }).fill(String(value));

    for (const [period, bearing] of [
      [1.4, 240],
      [2, 240],
      [2, 130],
    ]) {
      await slide("Period", period);
      await slide("Wind direction", bearing);
      const picture = await capture(river);
      const [kx, ky] = waveVector(greys(picture));
      const wavelength = ((2 * Math.PI) / Math.hypot(kx, ky)) * (span / picture.width);
      expect(wavelength / ((9.81 * period * period) / (2 * Math.PI))).toBeCloseTo(1, 1.5);
      expect(((Math.atan2(kx, ky) * 180) / Math.PI + 360) % 180).toBeCloseTo(bearing % 180, -0.2);
    }

    await river.evaluate((element) => Object.assign(element, { camera: "side", view: "natural", span: 7 }));
    for (const height of [0.1, 0.3]) {
      await slide("Wave height", height);
      const picture = await capture(river);
      const rows = greys(picture);
      // Up from mid-water to the white mist that lies on the surface.
      const start = Math.round(picture.height / 2 + (0.3 * picture.width) / 7);
      const levels = range(picture.width).map((x) =>
        range(start).findIndex((up) => rows[start - up][x] > 170),
      );
      expect(
        Math.abs(Math.max(...levels) - Math.min(...levels) - (height * picture.width) / 7),
      ).toBeLessThanOrEqual(1);
    }
  });

  test(`${backend}: view=elevation is sample() to a step of grey, also after months`, async ({ open }) => {
    const { river } = await open(backend, `${BARE}&camera=top&view=elevation&span=32&target=0,20,0`, {
      viewport: { width: 128, height: 72 },
    });
    for (const query of [
      "time=0",
      "time=10000000&wave-height=0.3",
      "time=86400&model=paper&wave-height=0.3",
    ]) {
      const rows = greys(await show(river, query));
      const expected = await river.evaluate((element) =>
        Array.from({ length: 72 }, (_, y) =>
          Array.from({ length: 128 }, (_, x) => {
            const { elevation } = element.sample((x - 63.5) / 4, 20 - (y - 35.5) / 4);
            return Math.min(Math.max(255 * (0.5 + elevation / (2 * element.readouts.drawnHeight)), 0), 255);
          }),
        ),
      );
      expect(Math.max(...minus(rows, expected).flat().map(Math.abs)), query).toBeLessThan(1);
    }
  });
}

test("at the defaults, every fifth of each slider's track visibly changes the picture", async ({ open }) => {
  const { page, river } = await open("webgl2", "paused&quality=low", {
    viewport: { width: 320, height: 260 },
  });
  for (const name of ["Wave height", "Period", "Wind direction"]) {
    const slider = page.getByRole("slider", { name });
    const [min, max, start] = await slider.evaluate((input) =>
      [input.min, input.max, input.value].map(Number),
    );
    let before;
    for (const fifth of range(6)) {
      await slider.fill(String(Number((min + ((max - min) * fifth) / 5).toFixed(3))));
      const rows = greys(await capture(river));
      const water = rows.slice(rows.length / 2);
      if (before) expect(meanSize(minus(water, before)), `${name}, fifth ${fifth}`).toBeGreaterThan(2);
      before = water;
    }
    await slider.fill(String(start));
  }
});

test("the paper's table 1: only near water has height, and far water stands still", async ({ open }) => {
  const { river } = await open("webgl2", `${BARE}&model=paper&wave-height=0.2`, {
    viewport: { width: 128, height: 72 },
  });
  const water = async (query) =>
    greys(await show(river, query))
      .slice(50)
      .map((row) => row.slice(50));
  const motion = async (lod) =>
    meanSize(minus(await water(`lod=${lod}&time=0`), await water(`lod=${lod}&time=0.7`)));
  expect(await motion("middle")).toBeGreaterThan(3);
  expect(await motion("far")).toBe(0);

  const relief = async (lod) =>
    mean((await water(`lod=${lod}&view=elevation`)).flat().map((grey) => Math.abs(grey - 127.5)));
  expect(await relief("near")).toBeGreaterThan(20);
  expect(await relief("middle")).toBeLessThan(0.6);
  expect(await relief("near&paper-off=height")).toBeLessThan(0.6);
});

for (const backend of BACKENDS) {
  test(`${backend}: view=bump paints the normals of a cosine on flat water, at three times its slope`, async ({
    open,
  }) => {
    const query = `${BARE}&model=paper&paper-off=noise&wind-speed=0&wave-height=0.2&lod=middle&camera=top&span=6&view=bump`;
    const { river } = await open(backend, query, { viewport: { width: 120, height: 20 } });
    const { data } = await capture(river);
    const wavenumber = (2 * Math.PI) ** 2 / (9.81 * 1.4 ** 2);
    const misses = range(116).map((index) => {
      const x = index + 2;
      const lean = 3 * 0.1 * wavenumber * Math.sin((wavenumber * (x - 59.5)) / 20);
      return data[4 * (10 * 120 + x)] - 255 * (0.5 + (0.5 * lean) / Math.hypot(lean, 1));
    });
    expect(Math.max(...misses.map(Math.abs))).toBeLessThan(4);
  });
}
