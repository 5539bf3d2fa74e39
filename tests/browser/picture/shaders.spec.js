// The shaders' own numbers, against the model and the reference tables.
import { expect, test } from "../support/index.js";
import { loadProbe, run, table } from "./probe.js";

const SURFACES = [
  "",
  "time=86400",
  "wave-height=1&period=0.5&irregularity=1&current=2&time=86400",
  "wave-height=1&period=4&depth=1.2&irregularity=0.15&beat=0.2&wind-direction=20&river-width=12&time=10000000",
  "eye=900,100,5&target=1000,150,0&period=3&wave-height=0.5&river-width=200&wind-direction=180",
  "wave-height=0.3&time=86400|wind-direction=170&period=2",
  "model=paper&wave-height=0.3&time=86400",
  "model=paper&wave-height=0.3&wind-speed=0",
  "model=paper&wave-height=0.3|wind-direction=100",
  "wave-height=0.1&period=2&depth=0.4&irregularity=1",
  "fork&eye=60,200,3&target=60,220,0&wave-height=0.3&current=1",
  "fork&eye=140,-150,3&target=140,-190,0&wave-height=0.3&model=paper",
  "fork&eye=0,-100,3&target=-20,-120,0&wave-height=0.3&model=paper&wind-speed=0",
];
const SLOPES = [
  "preset=single-wave&wave-height=0.3&lod=near",
  "preset=single-wave&wave-height=0.3&lod=near&reflection=1&wind-direction=200",
  "wave-height=0.02&reflection=0&lod=near",
  "model=paper&wave-height=0.3&irregularity=0&reflection=0",
];
const CLAMPED = { clamped: "sampler" };
/** These rivers have nothing in them. `disturbance.spec.js` holds the rest to the model. */
const UNDISTURBED = {
  ...CLAMPED,
  basin_field: { size: [1, 1], words: [0, 0, 0, 0] },
  wave_tables: { size: [1, 1], texels: [0, 0, 0, 0] },
};

let probe;
let page;
test.beforeAll(() => {
  probe = loadProbe([...SURFACES, ...SLOPES]);
});
test.beforeEach(async ({ newPage, serve }) => {
  page = await newPage("webgpu");
  await page.goto(await serve({ "/": "" }));
});

const call = (...args) => run(page, probe, ...args);
const worst = (results, errorOf) =>
  Math.max(...results.map((result, index) => Math.abs(errorOf(result, index))));

function onWater(entryPoint, query, pixelM = 0) {
  const { points, bindings, isPaper } = probe.cases[query];
  const inputs = points.map(({ at }) => [...at, pixelM]);
  return call(entryPoint, inputs, { ...bindings, ...UNDISTURBED }, { is_paper: Number(isPaper) });
}

test("the shader's surface is the model's to a thousandth of the wave height, however late", async () => {
  for (const query of SURFACES) {
    const { points, height } = probe.cases[query];
    const results = await onWater("surface", query);
    expect(
      worst(results, ([elevation]) => elevation),
      query,
    ).toBeGreaterThan(0.3 * height);
    expect(
      worst(results, ([elevation], index) => elevation - points[index].elevation),
      query,
    ).toBeLessThan(1e-3 * height);
  }
});

test("the shaders find the shore where the model does", async () => {
  for (const query of [SURFACES[4], ...SURFACES.slice(-3)]) {
    const { points } = probe.cases[query];
    const miss = (shore, index) =>
      Math.hypot(...shore.map((value, part) => value - points[index].shore[part]));
    expect(worst(await onWater("shore", query), miss), query).toBeLessThan(1e-3);
  }
});

test("they place the mesh's vertices, and let the waves' height down, as the model does", async () => {
  for (const query of [SURFACES[0], SURFACES[6]]) {
    const { vertices, bindings, isPaper } = probe.cases[query];
    const inputs = vertices.map(({ given }) => given);
    const results = await call("mesh", inputs, bindings, { is_paper: Number(isPaper) });
    const miss = (result, index) =>
      Math.hypot(...vertices[index].placed.map((value, part) => value - result[part]));
    expect(new Set(results.map(([, , share]) => share > 0.5)).size, query).toBe(2);
    expect(worst(results, miss), query).toBeLessThan(1e-3);
  }
});

test("leaves sway on the model's orbits", async () => {
  for (const query of [SURFACES[0], ...SURFACES.slice(6)]) {
    const { points, height } = probe.cases[query];
    const miss = ([, x, y], index) => Math.hypot(x - points[index].sway[0], y - points[index].sway[1]);
    expect(worst(await onWater("surface", query), miss), query).toBeLessThan(2e-3 * height);
  }
});

test("the slopes that shade the water are the slopes of the model's surface", async () => {
  for (const query of SLOPES) {
    const { points, height, wavelength } = probe.cases[query];
    // Shading leaves out the slope of the reflection's fade, and the sea's bound harmonics.
    const miss = ([x, y], index) => Math.hypot(x - points[index].slope[0], y - points[index].slope[1]);
    expect(worst(await onWater("slope", query), miss), query).toBeLessThan(
      (0.12 * Math.PI * height) / wavelength,
    );
  }
});

test("waves smaller than a pixel become roughness of the same variance", async () => {
  const { height, wavelength } = probe.cases[SLOPES[2]];
  const results = await onWater("slope", SLOPES[2], wavelength);
  expect(worst(results, ([x, y]) => Math.hypot(x, y))).toBe(0);
  expect(results[0][2] / (0.5 * ((Math.PI * height) / wavelength) ** 2)).toBeCloseTo(1, 1);
});

test("the water's reflectance is Fresnel's, smooth and rough", async () => {
  const rows = table("fresnel");
  const columns = [
    ["reflectance", 0, 1e-3],
    ["mean_003", 0.003, 0.01],
    ["mean_020", 0.02, 0.01],
    ["mean_080", 0.08, 0.01],
  ];
  for (const [column, roughness, tolerance] of columns) {
    const inputs = rows.map((row) => [Math.cos((row.incidence * Math.PI) / 180), roughness]);
    const results = await call("fresnel", inputs, { ...CLAMPED, fresnel_table: probe.fresnel });
    expect(
      worst(results, ([value], index) => value - rows[index][column]),
      column,
    ).toBeLessThan(tolerance);
  }
});

test("the tone curve can be undone", async () => {
  const lights = [0.001, 0.02, 0.18, 1, 8];
  const results = await call(
    "tone_and_back",
    lights.map((light) => [light, light, light]),
  );
  expect(worst(results, ([light], index) => light / lights[index] - 1)).toBeLessThan(0.01);
});

test("a uniform slab of mist transmits exp(−σd)", async () => {
  const thickness = probe.grid.levels * probe.grid.cell;
  // Eye height, the ray's rise, extinction, and the length of ray in the slab.
  const rays = [
    [50, -1, 0.2, thickness],
    [50, -0.1, 0.03, 10 * thickness],
    [1, -0.5, 0.7, 2],
    [1, 0.2, 0.1, 5 * (thickness - 1)],
    [50, 0.3, 1, 0],
  ];
  const results = await call("slab", rays);
  expect(
    worst(results, ([through], index) => through - Math.exp(-rays[index][2] * rays[index][3])),
  ).toBeLessThan(1e-3);
});

test("the phase function is Henyey and Greenstein's, and integrates to 1", async () => {
  const rows = table("henyey_greenstein");
  const results = await call(
    "phase",
    rows.map((row) => [row.cos_angle, row.asymmetry]),
  );
  expect(
    worst(results, ([value], index) => (value - rows[index].phase) / Math.max(rows[index].phase, 1)),
  ).toBeLessThan(1e-3);

  const rings = await call(
    "phase",
    Array.from({ length: 1000 }, (_, ring) => [(ring + 0.5) / 500 - 1, 0.5]),
  );
  expect(rings.reduce((sum, [value]) => sum + (2 * Math.PI * value) / 500, 0)).toBeCloseTo(1, 3);
});

test("the cubic filter is the B-spline", async () => {
  const rows = table("bspline");
  for (const [entryPoint, columns] of [
    ["weights", ["w0", "w1", "w2", "w3"]],
    ["fetches", ["h0", "h1", "g0"]],
  ]) {
    const results = await call(
      entryPoint,
      rows.map((row) => [row.f]),
    );
    for (const [place, column] of columns.entries()) {
      expect(
        worst(results, (result, index) => result[place] - rows[index][column]),
        column,
      ).toBeLessThan(1e-3);
    }
  }

  // One full cell, at (5, 6, 4), spreads as the product of the three axes' weights.
  const { side, levels } = probe.grid;
  const texels = Array(4 * side * side * levels).fill(0);
  for (let place = 0; place < 4; place++) texels[4 * (5 + side * (6 + side * (5 - place))) + place] = 1;
  const inputs = rows.map(({ f }) => [5 + f, 5 + f, 5 + f]);
  const results = await call("cubic", inputs, { ...CLAMPED, stack: { size: [side, side * levels], texels } });
  expect(
    worst(results, ([value], index) => value - rows[index].w1 * rows[index].w2 * rows[index].w0),
  ).toBeLessThan(1e-3);
});
