// The picture on a site that is not the city's. The stored pictures show it too.
import { BACKENDS, capture, expect, meanDifference, ready, still, test } from "../support/index.js";
import { FORK, greys, mean, minus, moveToFork, range, show, sum } from "./measures.js";

const BARE = "paused&quality=low&controls=none&floats=off";
const [WIDTH, HEIGHT] = [96, 72];

/** What `sample()` says under each pixel of the `top` camera. */
const sampled = (river, [east, north], span) =>
  river.evaluate(
    (element, { east, north, step, width, height }) =>
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) =>
          element.sample(east + (x + 0.5 - width / 2) * step, north - (y + 0.5 - height / 2) * step),
        ),
      ),
    { east, north, step: span / WIDTH, width: WIDTH, height: HEIGHT },
  );

/** The pixels whose eight neighbours all pass the same test. */
const amid = (rows, isLike) =>
  range(HEIGHT - 2)
    .flatMap((y) => range(WIDTH - 2).map((x) => [x + 1, y + 1]))
    .filter(([x, y]) => range(9).every((at) => isLike(rows[y - 1 + Math.floor(at / 3)][x - 1 + (at % 3)])));

for (const backend of BACKENDS) {
  test(`${backend}: water, banks, zones, mist and mirror image follow a forked river`, async ({ open }) => {
    const { river } = await open(backend, `${BARE}&camera=top&view=elevation`, {
      viewport: { width: WIDTH, height: HEIGHT },
    });
    await moveToFork(river);

    for (const [place, middle] of Object.entries({
      hairpin: [100, 215],
      island: [140, -170],
      confluence: [-25, -120],
    })) {
      const rows = greys(
        await show(river, `target=${middle},0&span=48&wave-height=0.3&period=2&current=1&time=9`),
      );
      const [samples, height] = [
        await sampled(river, middle, 48),
        await river.evaluate((element) => element.readouts.drawnHeight),
      ];
      const grey = ({ elevation }) => Math.min(Math.max(255 * (0.5 + elevation / (2 * height)), 0), 255);
      const misses = amid(samples, Boolean).map(([x, y]) => Math.abs(rows[y][x] - grey(samples[y][x])));
      expect(misses.length, place).toBeGreaterThan(1500);
      expect(Math.max(...misses), place).toBeLessThan(1.5);
    }

    // From the air, each zone's tint lies where sample() puts that zone, and nowhere on land.
    const air = "target=60,-60,0&span=400&frozen-eye=0,-100,4&hour=12";
    const { data } = await show(river, `${air}&view=zones`);
    const samples = await sampled(river, [60, -60], 400);
    const tints = { near: [0.902, 0.624, 0], middle: [0.337, 0.706, 0.914], far: [0.8, 0.475, 0.655] };
    const hasTint = (tint, [x, y]) => {
      const colour = [...data.slice(4 * (y * WIDTH + x), 4 * (y * WIDTH + x) + 3)];
      return (
        sum(colour.map((value, part) => value * tint[part])) >
        0.998 * Math.hypot(...colour) * Math.hypot(...tint)
      );
    };
    for (const [zone, tint] of Object.entries(tints)) {
      const inside = amid(samples, (sample) => sample?.zone === zone);
      expect(inside.length, zone).toBeGreaterThan(20);
      // The bridge hides a little.
      expect(inside.filter((pixel) => hasTint(tint, pixel)).length, zone).toBeGreaterThan(
        0.97 * inside.length,
      );
      expect(
        amid(samples, (sample) => !sample).filter((pixel) => hasTint(tint, pixel)),
        zone,
      ).toEqual([]);
    }

    const pool = "view=natural&target=140,-190,0&span=200&hour=12";
    const veil = minus(greys(await show(river, `${pool}&mist=1`)), greys(await show(river, pool)));
    const round = await sampled(river, [140, -190], 200);
    expect(mean(amid(round, Boolean).map(([x, y]) => veil[y][x]))).toBeGreaterThan(5);
    const onIsland = range(25).map(
      (at) => veil[HEIGHT / 2 - 2 + Math.floor(at / 5)][WIDTH / 2 - 2 + (at % 5)],
    );
    expect(Math.max(...onIsland)).toBeLessThan(2);

    // With the eye on calm water, the island and its trees hang upside down below the horizon.
    const calm =
      "camera=bank&view=natural&wave-height=0&wind-speed=0&eye=120,-100,0.2&target=140,-190,0.2&fov=25";
    const rows = greys(await show(river, calm));
    const strip = (rowAt) =>
      range(20).flatMap((up) => rows[rowAt(up + 2)].map((grey) => grey - mean(rows[rowAt(up + 2)])));
    const [above, below] = [strip((up) => HEIGHT / 2 - 1 - up), strip((down) => HEIGHT / 2 + 1 + down)];
    const dot = (a, b) => sum(a.map((value, index) => value * b[index]));
    expect(dot(above, below) / Math.sqrt(dot(above, above) * dot(below, below))).toBeGreaterThan(0.7);
  });

  test(`${backend}: two rivers with different sites share a page`, async ({ visit }) => {
    const { page } = await visit(backend, still('span="400" width="80" height="60"').repeat(2));
    const [city, fork] = await page.locator("kawanami-river").all();
    await ready(city);
    const alone = await capture(city);
    await moveToFork(fork);
    const forked = await capture(fork);
    const isWet = (river, point) => river.evaluate((element, [x, y]) => element.sample(x, y) !== null, point);
    expect([
      await isWet(city, [70, 0]),
      await isWet(fork, [70, 0]),
      await isWet(city, [0, 70]),
      await isWet(fork, [0, 70]),
    ]).toEqual([true, false, false, true]);
    expect(meanDifference(forked, alone)).toBeGreaterThan(10);
    expect(meanDifference(await capture(city), alone)).toBe(0);

    // Shapes that are no river change nothing, and the site outlives a spell out of the page.
    await expect(moveToFork(fork, { ...FORK, rings: FORK.rings.slice(1) })).rejects.toThrow(
      /origin is not on the water/,
    );
    await fork.evaluate(async (element) => {
      element.remove();
      await new Promise((done) => setTimeout(done));
      document.body.append(element);
    });
    expect(meanDifference(await capture(fork), forked)).toBe(0);
  });
}
