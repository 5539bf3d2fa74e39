// The mist's simulation and its drawing. The optics are in shaders.spec.js.
import { assign, capture, expect, meanDifference, test, twoFrames } from "../support/index.js";
import { manualFrames } from "../support/spy.js";
import { mean, range, show } from "./measures.js";
import { mistSpy } from "./mist-spy.js";
import { loadProbe } from "./probe.js";

const BARE = "paused&quality=low&controls=none&floats=off&wave-height=0&irregularity=0";
/** Shadows change neither the flow nor the opacity, and take as long in software as a step of the flow. */
const UNLIT = "shadow,soft-shadow";

let grid;
test.beforeAll(() => {
  grid = loadProbe().grid;
});

async function openSpied(open, query, viewport, overrides = {}) {
  const opened = await open("webgpu", query, {
    viewport,
    before: `(${mistSpy})(${JSON.stringify(overrides)})`,
  });
  await capture(opened.river);
  // The page's own frames end once it sees that the picture has settled.
  await twoFrames(opened.page);
  await opened.page.evaluate(manualFrames);
  /** From a settled picture, draws exactly one frame after each change, as a moving camera or a running clock would. Gives the opacities. */
  const frames = async (changes) => {
    await opened.river.evaluate((element, changes) => {
      for (const { step = 0, ...settings } of changes) {
        Object.assign(element, settings).step(step);
        window.runFrames(1, 1000 / 60);
      }
    }, changes);
    return (await read("march")).filter((_, index) => index % 4 === 0);
  };
  // As text, since Playwright takes seconds to carry so many numbers one by one.
  const read = async (stage) =>
    JSON.parse(
      await opened.page.evaluate((stage) => window.readStage(stage).then(JSON.stringify), stage),
    ).map((value) => value ?? NaN);
  return { ...opened, frames, read };
}

const at = (texels, x, y, z, channel) => texels[4 * (x + grid.side * (y + grid.side * z)) + channel];
const inner = () => range(60 * 60).map((index) => [18 + (index % 60), 18 + Math.floor(index / 60)]);
const steps = (count, step) => range(count).map(() => ({ step }));

const FROM_ABOVE = `${BARE}&camera=top&river-width=300&mist-off=${UNLIT}`;
const TINY = { width: 32, height: 18 };
const meanError = (values, reference) =>
  mean(values.map((value, index) => Math.abs(value - reference[index])));

test("projection removes the divergence, and the mist moves with the wind", async ({ open }) => {
  const { frames, read } = await openSpied(
    open,
    `${FROM_ABOVE}&mist=0.6&wind-speed=6&wind-direction=180`,
    TINY,
  );
  await frames(steps(3, 0.2));
  const [before, after] = [await read("confine"), await read("project")];
  const divergence = (texels) => {
    const outflow = ([x, y], z) =>
      at(texels, x, y, z, 0) -
      at(texels, x - 1, y, z, 0) +
      at(texels, x, y, z, 1) -
      at(texels, x, y - 1, z, 1) +
      at(texels, x, y, z, 2) -
      (z > 0 ? at(texels, x, y, z - 1, 2) : 0);
    return Math.sqrt(mean(range(6).flatMap((z) => inner().map((cell) => outflow(cell, z) ** 2))));
  };
  // Each step starts from the last one's pressure, so what it leaves is a small part of the flow's own gradients.
  const stretching = Math.sqrt(
    mean(inner().map(([x, y]) => (at(after, x, y, 2, 0) - at(after, x - 1, y, 2, 0)) ** 2)),
  );
  console.log(
    `Divergence: ${divergence(before).toFixed(4)} before, ${divergence(after).toFixed(4)} after, of ${stretching.toFixed(4)}`,
  );
  expect(divergence(after)).toBeLessThan(0.4 * divergence(before));
  expect(divergence(after)).toBeLessThan(0.1 * stretching);

  await frames(steps(5, 0.2));
  const later = await read("project");
  const mismatch = ([east, north]) =>
    mean(inner().map(([x, y]) => (at(after, x, y, 3, 3) - at(later, x + east, y + north, 3, 3)) ** 2));
  const shifts = range(19 * 19).map((index) => [(index % 19) - 9, Math.floor(index / 19) - 9]);
  const [east, north] = shifts.reduce((best, shift) => (mismatch(shift) < mismatch(best) ? shift : best));
  // A south wind of 6 m/s blows at 1.5 m/s on the water, and at 2.1 m/s a little above it.
  expect(east).toBe(0);
  expect(north * grid.cell).toBeGreaterThan(1.4);
  expect(north * grid.cell).toBeLessThan(2.2);
});

test("the simulation stays bounded in the strongest wind", { tag: "@long" }, async ({ open }) => {
  // The wind crosses the grid in 7 s, so no air is older than that. The warm-up has run for 6 s already.
  const { frames, read } = await openSpied(open, `${FROM_ABOVE}&mist=1&wind-speed=15&wind-veer=90`, TINY);
  await frames(steps(12, 0.25));
  const texels = await read("project");
  const largest = (channel) =>
    texels.reduce(
      (most, value, index) => (index % 4 === channel ? Math.max(most, Math.abs(value)) : most),
      0,
    );
  expect(Math.max(largest(0), largest(1), largest(2))).toBeLessThan(10);
  expect(largest(3)).toBeGreaterThan(0.1);
  expect(largest(3)).toBeLessThan(8);
});

test("following the mist's own depth at least halves the error of a fast camera", { tag: "@long" }, async ({
  open,
}) => {
  const pose = (frame) => ({
    eye: `${-20 + 0.25 * frame},${0.2 * frame},3`,
    target: `${10 + 0.25 * frame},${0.55 * frame},0`,
  });
  const path = range(14).map((frame) => pose(frame + 1));
  const query = `${BARE}&mist=0.6&hour=6&${new URLSearchParams(pose(0))}`;
  const size = { width: 128, height: 72 };
  const fine = await openSpied(open, `${query}&mist-off=${UNLIT},taa`, size, { steps_per_third: 60 });
  const reference = await fine.frames(path.slice(-1));
  await fine.page.close();

  const { river, frames } = await openSpied(open, `${query}&mist-off=${UNLIT}`, size);
  const ours = meanError(await frames(path), reference);
  // Setting the clock starts the same mist again.
  await river.evaluate((element) => element.seek(0));
  await frames([{ ...pose(0), mistOff: `${UNLIT},reprojection` }, ...steps(11, 0)]);
  const onNearPlane = meanError(await frames(path), reference);
  console.log(`Mean error in opacity: ${ours.toFixed(4)}, against ${onNearPlane.toFixed(4)}`);
  expect(ours).toBeLessThan(0.5 * onNearPlane);
});

test("mist that the wind carries leaves trails, which the clamp shortens and reprojection removes", {
  tag: "@long",
}, async ({ open }) => {
  const query = `${BARE}&mist=0.9&hour=6&wind-speed=8&wind-direction=180&eye=0,10,1.6&target=20,14,0&fov=35`;
  const { river, frames } = await openSpied(open, `${query}&mist-off=${UNLIT}`, { width: 96, height: 54 });
  /** How far the moving picture is from the resting one of the same moment. */
  const error = async (...mistOff) => {
    await assign(river, { mistOff: [UNLIT, ...mistOff].join() });
    return meanError(await frames(steps(10, 1 / 30)), await frames(steps(12, 0)));
  };
  const [neither, clamped, both] = [
    await error("reprojection", "clamp"),
    await error("reprojection"),
    await error(),
  ];
  console.log(`Mean error in opacity: ${[neither, clamped, both].map((value) => value.toFixed(4))}`);
  expect(clamped).toBeLessThan(0.85 * neither);
  expect(both).toBeLessThan(0.7 * clamped);
});

test("each technique, switched off by itself, changes the picture; with no mist none of it runs", {
  tag: "@long",
}, async ({ open }) => {
  const query = `${BARE}&hour=6&eye=0,0,3&target=30,4,0`;
  const { page, river } = await openSpied(open, query, { width: 96, height: 54 });
  expect(await page.evaluate(() => [window.hasRun("advect"), window.hasRun("march")])).toEqual([
    false,
    false,
  ]);
  const whole = await show(river, "mist=0.7");
  for (const technique of ["jitter", "taa", "shadow", "soft-shadow", "scattering", "cubic", ""]) {
    await river.evaluate((element, technique) => Object.assign(element, { mistOff: technique }), technique);
    const difference = meanDifference(await capture(river), whole);
    if (technique) expect(difference, technique).toBeGreaterThan(0.05);
    else expect(difference).toBe(0);
  }
});
