// Stones, the wake and the basin: what is drawn is what the model has.
import { BACKENDS, expect, test } from "../support/index.js";
import { greys, mean, meanSize, minus, range, show } from "./measures.js";

const BARE = "paused&quality=low&controls=none&floats=off";
const [WIDTH, HEIGHT] = [96, 54];
const SIZE = { viewport: { width: WIDTH, height: HEIGHT } };
const STILL_WATER = "preset=single-wave&wave-height=0";
const TWO_GAPS =
  "preset=single-wave&wind-direction=270&wave-height=0.1&walls=-9,-30,-9,-4;-9,-2,-9,2;-9,4,-9,30";

/** `sample()` under each pixel of a picture from above, with `step` metres added to its place. */
const sampled = (river, [x, y], span, step = [0, 0]) =>
  river.evaluate(
    async (element, { rows, columns }) => {
      await element.settle();
      return rows.map((y) => columns.map((x) => element.sample(x, y).elevation));
    },
    {
      columns: range(WIDTH).map((column) => x + step[0] + ((column + 0.5 - WIDTH / 2) * span) / WIDTH),
      rows: range(HEIGHT).map((row) => y + step[1] - ((row + 0.5 - HEIGHT / 2) * span) / WIDTH),
    },
  );

const channel = ({ data }, index) =>
  range(HEIGHT).map((y) => range(WIDTH).map((x) => data[4 * (y * WIDTH + x) + index]));

for (const backend of BACKENDS) {
  test(`${backend}: view=elevation is sample() with stones, a wake and a basin`, async ({ open }) => {
    const { river } = await open(backend, `${BARE}&camera=top&view=elevation`, SIZE);
    for (const [query, place, span] of [
      ["stones=0,27,-5;-2,24,-0.7;3,23,-9&walls=2,20,4,29", [0, 25], 16],
      ["boat-speed=2.5&time=9&walls=9,22,15,24", [14, 21], 30],
      // Across the basin's edge, and the wall's shadow beyond it.
      [
        "period=0.9&walls=0,-3,1,4&posts=5,2,1&dippers=9,-2&shoals=0.1,10,0,14,0,14,5&time=86400",
        [18, 5],
        50,
      ],
    ]) {
      const rows = greys(await show(river, `wave-height=0.1&target=${place},0&span=${span}&${query}`));
      const expected = (await sampled(river, place, span)).map((row) =>
        row.map((height) => Math.min(Math.max(255 * (0.5 + height / 0.2), 0), 255)),
      );
      expect(Math.max(...minus(rows, expected).flat().map(Math.abs)), query).toBeLessThan(2);
    }
  });
}

test("the normals that shade the water are those of that surface", async ({ open }) => {
  // From high up, perspective is nearly nothing.
  const span = (2 * 40 * Math.tan((5 * Math.PI) / 180) * WIDTH) / HEIGHT;
  const { river } = await open("webgpu", `${BARE}&view=bump&lod=near&fov=10&${STILL_WATER}`, SIZE);
  for (const [query, [x, y]] of [
    ["stones=0,27,-3&reflection=1", [1, 26]],
    ["boat-speed=2.5", [-8, 19]],
    ["dippers=-9,0;0,8&dipper-height=0.15&period=1.6", [1, 0]],
  ]) {
    const picture = await show(river, `eye=${x},${y - 0.1},40&target=${x},${y},0&${query}`);
    for (const [index, step] of [
      [0.02, 0],
      [0, 0.02],
    ].entries()) {
      const rise = minus(
        await sampled(river, [x, y], span, step),
        await sampled(
          river,
          [x, y],
          span,
          step.map((part) => -part),
        ),
      );
      const expected = rise.map((row) => row.map((height) => height / 0.04));
      const up = channel(picture, 2);
      const drawn = channel(picture, index).map((row, v) =>
        row.map((value, u) => (127.5 - value) / (up[v][u] - 127.5) / 3),
      );
      expect(meanSize(minus(drawn, expected)) / meanSize(expected), query).toBeLessThan(0.4);
    }
  }
});

test("behind two gaps, each of three views shows waves on the middle line and calm beside it", async ({
  open,
}) => {
  const { river } = await open("webgpu", `${BARE}&camera=top&span=24&target=6,0,0&${TWO_GAPS}`, SIZE);
  // The paths differ by half of 3.06 m on this hyperbola, whose foci are the gaps.
  const calm = (x) => 0.765 * Math.hypot(1, (x + 9) / Math.sqrt(9 - 0.765 ** 2));
  const along = (rows, yAt) =>
    range(WIDTH)
      .map((u) => rows[Math.floor(HEIGHT / 2 - 4 * yAt(6 + (u - 47.5) / 4))]?.[u])
      .slice(0, 60);
  const contrast = (values) => meanSize([values.map((value) => value - mean(values))]);
  for (const view of ["natural", "lamp"]) {
    const rows = greys(await show(river, `view=${view}`));
    expect(contrast(along(rows, () => 0)), view).toBeGreaterThan(
      Math.max(8, 1.5 * contrast(along(rows, calm))),
    );
  }
  const rows = greys(await show(river, "view=amplitude"));
  expect(mean(along(rows, () => 0))).toBeGreaterThan(2 * mean(along(rows, calm)));
});

test("a shoal shows through deep water, and from the side", async ({ open }) => {
  const { river } = await open("webgpu", `${BARE}&span=16&wind-direction=270&${STILL_WATER}`, SIZE);
  for (const camera of ["top", "side"]) {
    // Water has little red in it, and a bed has much.
    const reds = async (shoals) => channel(await show(river, `camera=${camera}&shoals=${shoals}`), 0);
    const change = minus(await reds("0.3,0,-9,9,-9,9,9,0,9"), await reds("")).slice(32, 42);
    expect(meanSize(change.map((row) => row.slice(54))), camera).toBeGreaterThan(10);
    expect(meanSize(change.map((row) => row.slice(0, 42))), camera).toBeLessThan(2);
  }
});
