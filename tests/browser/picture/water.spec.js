// What would give the water away: seams, sparkle, tiles and broken reflections.
import { capture, expect, meanDifference, test, twoFrames } from "../support/index.js";
import { manualFrames } from "../support/spy.js";
import { greys, mean, meanSize, minus, range, show, shrunk, sum, whileMoving } from "./measures.js";

const BARE = "paused&quality=low&controls=none&floats=off";
const sized = (width, height) => ({ viewport: { width, height } });

test("the zones cannot be seen", async ({ open }) => {
  const { river } = await open("webgl2", `${BARE}&eye=-200,0,4&target=-150,0,0&fov=24`, sized(192, 216));
  const [auto, near] = [greys(await show(river, "lod=auto")), greys(await show(river, "lod=near"))];
  // The rows from the horizon down cross far, middle and near water.
  const change = minus(auto, near).slice(70);
  expect(meanSize(change)).toBeGreaterThan(0);
  expect(meanSize(change)).toBeLessThan(3);
  const bands = range(18).map((band) => mean(change.slice(8 * band, 8 * band + 8).flat()));
  expect(Math.max(...bands.map(Math.abs))).toBeLessThan(3);
});

test("far water under a low sun in a strong wind changes no more than a supersampled picture does", async ({
  open,
}) => {
  const query = "eye=-350,0,6&target=-150,45,0&fov=20&hour=6&wind-speed=12&river-width=300&wave-height=0.15";
  const { page, river } = await open("webgl2", `${BARE}&${query}`, sized(128, 72));
  const change = async (factor) => {
    const water = async (time) => shrunk(greys(await show(river, `time=${time}`)), factor).slice(34, 56);
    return meanSize(minus(await water(5), await water(5 + 1 / 60)));
  };
  const plain = await change(1);
  await page.setViewportSize({ width: 512, height: 288 });
  const supersampled = await change(4);
  expect(supersampled).toBeGreaterThan(0);
  expect(plain).toBeLessThan(1.25 * supersampled);
});

test("wide water from above shows no tile, and does not pulse", async ({ open }) => {
  const [span, size] = [80, 160];
  const { river } = await open(
    "webgl2",
    `${BARE}&camera=top&river-width=300&span=${span}`,
    sized(size, size),
  );
  const contrasts = [];
  for (const query of ["view=elevation", "time=0", "time=0.35", "time=0.7"]) {
    const rows = greys(await show(river, query));
    const level = mean(rows.flat());
    const centred = rows.map((row) => row.map((grey) => grey - level));
    // Between the two parts of the picture that overlap at this lag.
    const correlation = (east, south) => {
      let [product, here, there] = [0, 0, 0];
      for (let y = 0; y < size - south; y++) {
        for (let x = Math.max(0, -east); x < Math.min(size, size - east); x++) {
          const [a, b] = [centred[y][x], centred[y + south][x + east]];
          product += a * b;
          here += a * a;
          there += b * b;
        }
      }
      return product / Math.sqrt(here * there);
    };
    if (query !== "view=elevation") contrasts.push(meanSize(centred));
    if (contrasts.length > 1) continue;
    const lags = range(size * (size / 2)).map((at) => [(at % size) - size / 2, Math.floor(at / size)]);
    const far = lags.filter(([east, south]) => (Math.hypot(east, south) * span) / size > 5 * 3.06);
    expect(Math.max(...far.map((lag) => correlation(...lag))), query).toBeLessThan(0.5);
  }
  expect(Math.min(...contrasts)).toBeGreaterThan(Math.max(2, 0.9 * Math.max(...contrasts)));
});

test("still water mirrors the land from its foot to the picture's edges, at any field of view", async ({
  open,
}) => {
  const { river } = await open(
    "webgl2",
    `${BARE}&wave-height=0&wind-speed=0&eye=20,0,0.2&target=120,0,0.2`,
    sized(160, 90),
  );
  for (const fov of [10, 100]) {
    // With the eye on the water, the picture's lower half is its upper half upside down, but darker.
    const rows = greys(await show(river, `fov=${fov}`));
    for (const [left, right] of [
      [0, 20],
      [20, 140],
      [140, 160],
    ]) {
      const heights = range(fov === 10 ? 34 : 14).map((row) => row + 2);
      const strip = (rowAt) =>
        heights.flatMap((height) => {
          const row = rows[rowAt(height)].slice(left, right);
          return row.map((grey) => grey - mean(row));
        });
      const [above, below] = [
        strip((height) => 44 - height),
        strip((height) => 45 + height + (fov === 10 ? 2 : 0)),
      ];
      const dot = (a, b) => sum(a.map((value, index) => value * b[index]));
      expect(
        dot(above, below) / Math.sqrt(dot(above, above) * dot(below, below)),
        `fov ${fov} from ${left}`,
      ).toBeGreaterThan(0.5);
    }
  }
});

test("the water is never black, from any side at any hour", async ({ open }) => {
  const { river } = await open("webgl2", `${BARE}&wave-height=0.3&wind-speed=9`, sized(96, 54));
  for (const query of [
    "hour=5&fov=100&eye=0,0,3&target=3,0,0",
    "hour=19&fov=10&camera=low",
    "hour=5&camera=top",
    "hour=19&camera=side&span=8",
  ]) {
    const water = greys(await show(river, query)).slice(40, 46);
    expect(Math.min(...water.flat()), query).toBeGreaterThan(8);
  }
});

test("a crest hides the boat in the trough behind it", async ({ open }) => {
  // The wavelength is 6.2 m, so two crests stand between the eye and the boat.
  const waves = "irregularity=0&wave-height=0.6&period=2&wind-direction=270&reflection=0&current=0&depth=10";
  const { river } = await open("webgl2", `paused&quality=low&controls=none&${waves}`, sized(128, 72));
  const troughTime = await river.evaluate((element) => {
    const heightAt = (time) => {
      element.seek(time);
      return element.sample(3, 17).elevation;
    };
    const times = Array.from({ length: 40 }, (_, step) => step / 20);
    return times.reduce((lowest, time) => (heightAt(time) < heightAt(lowest) ? time : lowest));
  });
  const boatPixels = async (eyeHeight) => {
    const view = `eye=-9.5,17,${eyeHeight}&target=3,17,0&fov=20&time=${troughTime}`;
    const change = minus(greys(await show(river, view)), greys(await show(river, `${view}&floats=off`)));
    return change.flat().filter((grey) => Math.abs(grey) > 30).length;
  };
  const fromAbove = await boatPixels(3);
  expect(fromAbove).toBeGreaterThan(200);
  expect(await boatPixels(0.25)).toBeLessThan(0.1 * fromAbove);
});

test("the inside of the boat is dry, though it lies below the water", async ({ open }) => {
  const { river } = await open(
    "webgl2",
    "paused&quality=low&controls=none&camera=top&span=2&target=3,17,0",
    sized(64, 64),
  );
  const { data } = await show(river, "wave-height=0&hour=12");
  const middle = range(64).map((at) => 4 * (64 * (28 + (at >> 3)) + 28 + (at & 7)));
  expect(middle.filter((at) => data[at] < data[at + 2] + 15)).toEqual([]);
});

test("land does not show through a crest that stands above the eye", async ({ open }) => {
  const waves = "wave-height=0.8&period=2.2&irregularity=0&wind-direction=270&current=0";
  const { river } = await open("webgl2", `${BARE}&${waves}&fov=25`, sized(128, 72));
  // The eye is in a trough. The next crest fills the middle of the picture, where the bridge and the trees would be.
  const { data, width } = await show(river, "eye=3.8,20,0.2&target=20,20,0.2");
  const pixels = range(6 * width).map((at) => data.slice(4 * (30 * width + at), 4 * (30 * width + at) + 3));
  expect(pixels.filter(([red, , blue]) => red > blue + 20)).toEqual([]);
  const calm = await show(river, "eye=3.8,20,0.2&target=20,20,0.2&wave-height=0");
  expect(meanDifference(calm, { data, width, height: calm.height })).toBeGreaterThan(10);
});

for (const quality of ["low", "high"]) {
  test(`each frame of the moving tour shows the land and its image where they are in that frame, at ${quality}`, async ({
    open,
  }) => {
    // Through so long a lens, the land moves more than a pixel a frame.
    const query = `${BARE}&quality=${quality}&camera=tour&fov=10&wave-height=0&wind-speed=0`;
    const { page, river } = await open("webgl2", query, sized(96, 720));
    await capture(river);
    await twoFrames(page);
    await page.evaluate(manualFrames);
    const moving = (await whileMoving(river, 6, (element) => element.step(1 / 60))).map(greys);
    const atRest = [];
    for (const frame of range(8)) atRest.push(greys(await show(river, `time=${frame / 60}`)));
    const likest = (top, bottom) =>
      moving.map((picture) => {
        const differences = atRest.map((resting) => meanSize(minus(resting, picture).slice(top, bottom)));
        return differences.indexOf(Math.min(...differences));
      });
    // The water starts at row 85.
    expect.soft(likest(0, 85), "the land").toEqual([1, 2, 3, 4, 5, 6]);
    // At `low`, one texel of the image is three frames of movement.
    if (quality === "high") expect.soft(likest(95, 400), "its image").toEqual([1, 2, 3, 4, 5, 6]);
  });
}
