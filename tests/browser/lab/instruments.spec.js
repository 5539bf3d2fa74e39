// Expected values are linear wave theory, worked by hand with g = 9.81 m/s².
import { savedBy } from "../support/download.js";
import {
  assign,
  BACKENDS,
  capture,
  decode,
  expect,
  read,
  ready,
  SCRIPT,
  STRICT_POLICY,
  test,
} from "../support/index.js";
import { openModel } from "../support/model.js";
import {
  card,
  centreOf,
  crestsOnSection,
  curve,
  dragBy,
  expectWithin,
  numberIn,
  post,
  reading,
} from "./hands.js";

const WAVE = "preset=single-wave&depth=10&period=2&wave-height=0.1&quality=low&controls=none&paused";
const FROM_ABOVE = `${WAVE}&camera=top&span=40&view=elevation&floats=off`;
const WAVELENGTH_M = (9.81 * 4) / (2 * Math.PI);
const viewport = { width: 400, height: 340 };

const handle = (river, name) => river.getByRole("slider", { name });
const step = (river, seconds) => river.evaluate((element, by) => element.step(by), seconds);

test("instruments are fetched only when asked for, and go when no longer wanted", async ({
  newPage,
  site,
}) => {
  const page = await newPage("webgpu", { viewport });
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(`${site}/embed.html?${FROM_ABOVE}`);
  const river = page.locator("kawanami-river");
  await ready(river);
  expect(asked.filter((url) => /instruments/.test(url))).toEqual([]);

  await assign(river, { instruments: "ruler,stopwatch" });
  await expect(river.locator(".card")).toHaveCount(2);
  await assign(river, { lang: "ja" });
  await expect(river.getByRole("group", { name: "ものさし" })).toBeVisible();
  await assign(river, { instruments: "" });
  await expect(river.locator(".card, .handle")).toHaveCount(0);
});

test("the ruler follows mouse, finger and keys, and a link brings it back", async ({ open }) => {
  for (const hasTouch of [false, true]) {
    const query = `${FROM_ABOVE}&instruments=ruler&ruler-from=-10,0&ruler-to=0,0`;
    const { page, river } = await open("webgpu", query, { viewport, hasTouch });
    expect(await reading(river, "ruler")).toBe(10);
    // 400 px show 40 m.
    await dragBy(handle(river, "End of the ruler"), -60, -30);
    await expect.poll(() => reading(river, "ruler")).toBe(5);
    expect(await read(river, "rulerTo")).toEqual([-6, 3]);

    await handle(river, "Start of the ruler").focus();
    await page.keyboard.press("Shift+ArrowUp");
    await page.keyboard.press("ArrowLeft");
    expect(await read(river, "rulerFrom")).toEqual([-10.05, 0.5]);
    await expect(handle(river, "Start of the ruler")).toHaveAttribute("aria-valuetext", /^4\.76 meters/);

    await page.goto(`${page.url().split("?")[0]}?${await read(river, "query")}`);
    await expect.poll(() => reading(river, "ruler")).toBe(4.76);
  }
});

test("in perspective the ruler lies on the water, and stays there when the camera moves", async ({
  open,
}) => {
  const query = `${WAVE}&view=elevation&floats=off&eye=0,0,10&target=10,0,0&fov=90&instruments=ruler`;
  const { page, river } = await open("webgpu", query, { viewport });
  const before = await reading(river, "ruler");
  await river.locator(".view").focus();
  await page.keyboard.press("-");
  expect(await reading(river, "ruler")).toBe(before);
  expect(await read(river, "query")).toContain("ruler-from=");

  await page.keyboard.press("Home");
  await assign(river, { rulerFrom: "10,0", rulerTo: "10,0" });
  // A quarter of the height up from the middle, the ray is atan(1/2) above one that dips by 45°.
  const { height } = await river.locator(".overlay").boundingBox();
  await dragBy(handle(river, "End of the ruler"), 0, -height / 4);
  expectWithin(0.02, await reading(river, "ruler"), 20, "ruler");
});

test("on a scaled slide, under a strict CSP, a handle stays under the pointer", async ({
  newPage,
  serve,
}) => {
  const attributes = `${FROM_ABOVE}&instruments=ruler&ruler-from=-10,0&ruler-to=0,0`.replaceAll("&", " ");
  const origin = await serve(
    { "/": `${SCRIPT}<kawanami-river width="200" ${attributes}></kawanami-river>` },
    { headers: { "Content-Security-Policy": STRICT_POLICY } },
  );
  const page = await newPage("webgpu", { viewport });
  await page.goto(origin);
  const river = page.locator("kawanami-river");
  await ready(river);
  const grip = handle(river, "End of the ruler");
  for (const style of [
    { transform: "scale(1.5)", transformOrigin: "0 0" },
    { transform: "", zoom: 1.5 },
  ]) {
    await river.evaluate((element, rules) => void Object.assign(element.style, rules), style);
    await assign(river, { rulerTo: "0,0" });
    const [x] = await centreOf(grip);
    // 300 px show 40 m.
    await dragBy(grip, 75);
    await expect.poll(() => reading(river, "ruler")).toBe(20);
    expect((await centreOf(grip))[0]).toBeCloseTo(x + 75, 0);
  }
});

test("a handle that is out of the picture waits at its edge", async ({ newPage, site }) => {
  const { river } = await openModel({ newPage, site }, `${FROM_ABOVE}&instruments=gauge&gauge-a=300,0`, {
    viewport,
  });
  const grip = handle(river, "Gauge post A");
  expect((await centreOf(grip))[0]).toBeCloseTo(400, 0);
  await grip.press("ArrowLeft");
  expect(Math.abs((await read(river, "gaugeA"))[0])).toBeLessThan(20);
});

test("the stopwatch keeps the river's clock, paused, stepped and slowed", async ({ open }) => {
  const { river } = await open("webgpu", `${FROM_ABOVE}&instruments=stopwatch&time=100&speed=0.25`, {
    viewport,
  });
  const press = (name) => river.getByRole("button", { name, exact: true }).press("Enter");
  await press("Start");
  await press("Step");
  await press("Step");
  expect(await reading(river, "stopwatch")).toBe(0.1);
  await press("Lap");
  await step(river, 1.5);
  await press("Lap");
  await expect(card(river, "stopwatch")).toContainText(/Lap\s1:\s0\.10\ss\s+Lap\s2:\s1\.50\ss/);

  await press("Play");
  await expect.poll(() => reading(river, "stopwatch")).toBeGreaterThan(1.7);
  await press("Pause");
  await press("Stop");
  const elapsed = (await read(river, "time")) - 100;
  await step(river, 5);
  expect(Math.abs((await reading(river, "stopwatch")) - elapsed)).toBeLessThan(0.0051);
  await press("Reset the stopwatch");
  expect(await reading(river, "stopwatch")).toBe(0);
});

test("resetting the river clears a stopwatch that was started with it", async ({ newPage, site }) => {
  const { river } = await openModel({ newPage, site }, `${FROM_ABOVE}&instruments=stopwatch`, { viewport });
  for (const name of ["Start", "Step", "Lap"])
    await river.getByRole("button", { name, exact: true }).press("Enter");
  await expect(card(river, "stopwatch")).toContainText(/Lap\s1/);
  await river.getByRole("button", { name: "Reset", exact: true }).press("Enter");
  await expect(card(river, "stopwatch")).not.toContainText(/Lap\s1/);
  await expect(river.getByRole("button", { name: "Start" })).toBeVisible();
});

test("Step back undoes a step, and keeps the ruler and the stopwatch", async ({ newPage, site }) => {
  const { river } = await openModel({ newPage, site }, `${FROM_ABOVE}&instruments=stopwatch,ruler&time=0.3`, {
    viewport,
  });
  await handle(river, "End of the ruler").press("ArrowRight");
  const length = await reading(river, "ruler");
  for (const name of ["Start", "Step", "Step", "Lap", "Step back"])
    await river.getByRole("button", { name, exact: true }).press("Enter");
  expect([await reading(river, "stopwatch"), await reading(river, "ruler")]).toEqual([0.05, length]);
  await expect(river.getByRole("button", { name: "Reset", exact: true })).toHaveText("Reset");
});

test("Save picture has the ruler in it", async ({ open }) => {
  const query = `${FROM_ABOVE}&controls=all&instruments=ruler&ruler-from=-10,0&ruler-to=10,0`;
  const { river } = await open("webgpu", query, { viewport: { width: 400, height: 700 } });
  const { width, height, data } = decode(await savedBy(river.getByRole("button", { name: "Save picture" })));
  const isYellow = (x, y) => data[4 * (y * width + x)] - data[4 * (y * width + x) + 2] > 60;
  const tape = Array.from({ length: width }, (_, x) => x).filter((x) => isYellow(x, height >> 1));
  // 400 px show 40 m.
  expect([tape[0], tape.at(-1), tape.length]).toEqual([100, 300, 201].map((x) => expect.closeTo(x, -0.6)));
  expect(isYellow(100, (height >> 1) + 45), "a grip").toBe(true);
  expect((await capture(river)).data.every((byte, index, all) => index % 4 || byte === all[index + 2])).toBe(
    true,
  );
});

test("at the defaults, gauge and readouts give one period at the bank, and say why it is not the one set", async ({
  newPage,
  site,
}) => {
  const { river } = await openModel({ newPage, site }, "instruments=gauge,readouts");
  // 1.4 s is 3.06 m, which runs 30° off a current of 0.3 m/s.
  const period = 3.06 / (3.06 / 1.4 + 0.3 * Math.cos(Math.PI / 6));
  for (const seconds of [0, 3.7, 11]) {
    await step(river, seconds);
    for (const letter of ["A", "B"]) expectWithin(0.012, (await post(river, letter)).period, period, letter);
  }
  await expect(card(river, "gauge")).toContainText("1.4 s for a boat adrift becomes 1.25 s at a fixed post");
  await expect(river.getByText("Near zone ends at")).toBeHidden();
  await river.getByText("How the picture is drawn").click();
  await expect(river.getByText("27.8 m")).toBeVisible();
});

test("the way back from frozen zones travels in a link, and an eye chosen meanwhile holds", async ({
  newPage,
  site,
}) => {
  const options = { reducedMotion: "reduce" };
  const { river } = await openModel({ newPage, site }, "view=zones&eye=0,0,4&target=60,0,0", options);
  const press = (owner, name) => owner.getByRole("button", { name }).click();
  await press(river, /Freeze/);
  const alone = await openModel({ newPage, site }, await read(river, "query"), options);
  await press(alone.river, /unfreeze/);
  expect(await read(alone.river, "query")).toBe("eye=0,0,4&target=60,0,0&view=zones");

  await assign(river, { eye: "0,0,16" });
  await press(river, /unfreeze/);
  expect(await read(river, "query")).toBe("eye=0,0,16&target=60,0,0&view=zones");
});

test("the gauge reads period and range within 1%, however the clock moves, and saves them", async ({
  newPage,
  site,
}) => {
  const query = `${FROM_ABOVE}&wind-direction=270&current=1&instruments=gauge&gauge-a=0,0&gauge-b=3,99`;
  const { river } = await openModel({ newPage, site }, query, { viewport });
  const period = WAVELENGTH_M / (WAVELENGTH_M / 2 + 1);
  for (const seconds of [0, 1 / 144, 0.1, 3.3, -1, 1e6]) {
    await step(river, seconds);
    expectWithin(0.01, (await post(river, "A")).period, period, "period");
    expectWithin(0.01, (await post(river, "A")).range, 0.1, "range");
  }
  expect((await post(river, "A")).fromBank).toBe(30);
  expect((await post(river, "B")).fromBank, "a post on land moves to the water's edge").toBe(0);

  await assign(river, { waveHeight: 0.02 });
  expectWithin(0.01, (await post(river, "B")).range, 0.02, "range after a change");

  await river.evaluate((element) => element.seek(0));
  await river.getByRole("button", { name: "Save CSV" }).click();
  await expect(card(river, "gauge")).toContainText("Nothing is recorded");
  for (const seconds of [0.013, 9, 7, -1.013]) await step(river, seconds);
  const csv = await savedBy(river.getByRole("button", { name: "Save CSV" }));
  const [heading, ...rows] = String(csv).trim().split("\r\n");
  expect(heading).toBe("time_s,height_a_m,height_b_m");
  expect([rows.length, rows[0].split(",")[0], rows.at(-1).split(",")[0]]).toEqual([1501, "0.000", "15.000"]);
  for (const [time, a, b] of rows.map((row) => row.split(",").map(Number))) {
    expect(Math.abs(a - 0.01 * Math.cos((2 * Math.PI * time) / period))).toBeLessThan(1e-4);
    expect(Math.abs(b - 0.01 * Math.cos(2 * Math.PI * (3 / WAVELENGTH_M - time / period)))).toBeLessThan(
      1e-4,
    );
  }
});

test("the section lines up with the side camera, and holds its scale still", async ({ newPage, site }) => {
  const query = `${WAVE}&wind-direction=180&reflection=1&camera=side&target=0,24,0&span=16&instruments=section`;
  const { river } = await openModel({ newPage, site }, query, { viewport });
  await step(river, 30 / (WAVELENGTH_M / 2));
  // 25 px a metre, with the wall at 350 px, where a crest has just arrived.
  const [sum, virtual] = [await curve(river, "sum"), await curve(river, "virtual")];
  expect(Math.abs(sum.at(-1)[0] - 350)).toBeLessThan(4);
  expect(virtual.at(-1)[0]).toBeCloseTo(400, 0);
  expect(Math.abs((await crestsOnSection(river)).at(-1) - (350 - 25 * WAVELENGTH_M))).toBeLessThan(3);

  const scale = card(river, "section").locator(".up.top");
  const { y, height } = await card(river, "section").locator(".area").boundingBox();
  const scaleM = numberIn(await scale.textContent());
  expectWithin(0.04, ((y + height / 2 - sum.at(-1)[1]) / (height / 2)) * scaleM, 0.1, "crest at the wall");
  await step(river, 0.5);
  await assign(river, { waveHeight: 0.05 });
  expect(numberIn(await scale.textContent())).toBe(scaleM);

  await assign(river, { reflection: 0 });
  await river.getByLabel("Water’s orbits").check();
  await expect(card(river, "section")).toContainText("0.050 m wide and 0.050 m tall");
  await river.getByLabel("Cosine wave").check();
  expect((await curve(river, "cosine")).length).toBeGreaterThan(50);
});

test("the compass lies as the camera sees the river, and turns the wind", async ({ newPage, site }) => {
  const { page, river } = await openModel(
    { newPage, site },
    `${FROM_ABOVE}&current=0.3&instruments=compass`,
    { viewport },
  );
  await expect(card(river, "compass")).toContainText(
    /Wind from 240°\s*Waves towards 60°\s*Current 0.30 m\/s/,
  );
  const dial = handle(river, /Compass/);
  const pressAt = async (dx, dy) => {
    const [x, y] = await centreOf(dial);
    await page.mouse.click(x + dx, y + dy);
    return read(river, "windDirection");
  };
  expect(Math.abs((await pressAt(45, 0)) - 90)).toBeLessThan(2);
  // Looking east, the right of the dial is south.
  await assign(river, { camera: "bank", eye: "0,0,4", target: "50,0,0" });
  expect(Math.abs((await pressAt(45, 0)) - 180)).toBeLessThan(2);

  await assign(river, { windDirection: 355 });
  await dial.press("Shift+ArrowRight");
  await expect(dial).toHaveAttribute("aria-valuetext", "Wind from 5°, Waves towards 185°");
});

test("readouts name their frames of reference, and say why a height is capped", async ({ newPage, site }) => {
  const query = `${FROM_ABOVE}&wind-direction=90&current=1&wave-height=1&instruments=readouts`;
  const { river } = await openModel({ newPage, site }, query, { viewport });
  const rows = card(river, "readouts").locator("dl > div:visible");
  await expect(rows).toContainText([
    /Wavelength λ6.25 m/,
    /0.500 Hz/,
    /v = fλ, through the water3.12 m\/s/,
    /past the bank2.12 m\/s/,
    /through the water1.56 m\/s/,
    /at the bank2.94 s/,
    /drawn0.709 m/,
  ]);
  await expect(card(river, "readouts")).toContainText("would break");
  await assign(river, { lang: "ja" });
  await expect(card(river, "readouts")).toContainText(/振幅 A = 0.355 m.*砕ける/);
  await assign(river, { lang: "en" });
  await assign(river, { readoutList: "group-speed" });
  await expect(rows).toHaveText([/Group speed/]);
});

test("the zones' legend gives ends and counts, and frozen zones stay behind", async ({ open }) => {
  const query = "period=1.4&depth=3&view=zones&quality=low&controls=paused&paused";
  const { river } = await open("webgpu", query, { viewport, reducedMotion: "reduce" });
  const rows = card(river, "zones").locator("tbody tr");
  const expectLegend = async () => {
    await river.evaluate((element) => element.capture());
    const { near, middle, far } = (await read(river, "readouts")).triangles;
    expect(Math.min(near, middle, far)).toBeGreaterThan(0);
    const [a, b, c] = [near, middle, far].map((count) => count.toLocaleString("en"));
    await expect(rows).toHaveText([`Near27.8 m${a}`, `Middle120 m${b}`, `Farno end${c}`]);
  };
  await expectLegend();
  await river.getByRole("button", { name: /Freeze/ }).click();
  expect((await read(river, "eye"))[2]).toBeGreaterThan(50);
  await expectLegend();
  await expect(river.getByText("Frozen eye", { exact: true })).toBeInViewport();
  await river.getByRole("button", { name: /unfreeze/ }).click();
  expect(await read(river, "query")).not.toMatch(/eye|target/);

  await assign(river, { view: "hidden-line" });
  await expect(card(river, "faces")).toContainText(/removes [1-9][\d,]* of [1-9][\d,]* \([1-9]\d?%\)/);
});

for (const backend of BACKENDS) {
  test(`stats give the work of a frame, and measure the zones' saving, on ${backend}`, async ({ open }) => {
    const query = "quality=low&controls=none&paused&eye=0,0,3&target=1,0,0&floats=off&instruments=stats";
    const { river } = await open(backend, query, { viewport: { width: 160, height: 160 } });
    const stats = card(river, "stats");
    await expect(stats).toContainText(new RegExp(`Back end${backend}`, "i"));
    await step(river, 0.1);
    await expect(stats).toContainText(/Script time per frame\d+\.\d\d ms/);
    await expect(stats).toContainText(
      /GPU time per frame(\d[\d,]*\.\d\d ms|not available.*does not give GPU time)/,
    );

    const before = await read(river, "query");
    await stats.getByRole("button").click();
    await expect(stats.getByRole("status")).toContainText(/takes [\d.,]+ ms .* a ratio of \d/, {
      timeout: 150_000,
    });
    expect(await read(river, "query")).toBe(before);
    await river.locator(".view").press("ArrowUp");
    await expect(stats.getByRole("status")).toBeEmpty();
  });
}

test("with `polygons`, stats repeat the paper's experiment, and set the gains beside its own", async ({
  open,
}) => {
  const query = "quality=low&controls=none&paused&model=paper&floats=off&instruments=stats";
  const { river } = await open("webgl2", query, { viewport: { width: 160, height: 160 } });
  const stats = card(river, "stats");
  const start = stats.getByRole("button", { name: "Repeat the paper’s experiment" });
  await expect(stats.getByRole("button")).toHaveText(["Measure what the zones save"]);
  await assign(river, { polygons: 12_000 });
  await expect(stats.getByRole("button")).toHaveText(["Repeat the paper’s experiment"]);

  // A million triangles take seconds in software. This GPU draws none, and charges 1 ms for each 100 and 5 ms a call.
  await river.evaluate(() => {
    let nowMs = performance.now();
    performance.now = () => nowMs;
    WebGL2RenderingContext.prototype.drawElementsInstanced = (_mode, indices, _type, _offset, instances) => {
      nowMs += 5 + (indices * instances) / 300;
    };
  });
  const before = await read(river, "query");
  await start.press("Enter");
  await expect(stats.getByRole("status")).toContainText("In 2008");
  const column = (index) => stats.locator(`.experiment tbody tr > :nth-child(${index})`);
  const [polygons, allNear, withZones, gains] = await Promise.all(
    [1, 2, 3, 4].map(async (index) => (await column(index).allTextContents()).map(numberIn)),
  );
  expect(polygons).toEqual([1_000, 12_000, 100_000, 1_000_000]);
  expectWithin(0.25, withZones[3] - withZones[2], 9_000, "the time for 900,000 more triangles");
  // Both cases have one mesh, but far water has calls of its own, so on this GPU the zones lose.
  expect(gains[0]).toBeLessThan(-5);
  expect(Math.abs(gains[0] - 100 * (allNear[0] / withZones[0] - 1))).toBeLessThan(1);
  await expect(column(5)).toHaveText([/^8\s?%$/, /^96\s?%$/, "–", "–"]);
  expect(await read(river, "query")).toBe(before);

  await assign(river, { polygons: 1_000 });
  await expect(column(4).last()).toHaveText(/\d/);
  await assign(river, { period: 2 });
  await expect(column(4)).toHaveText(["–", "–", "–", "–"]);
});
