// Random changes of settings and size, then rivers added and removed. `npm run soak` runs it in full.
import { readSettingsTable } from "../../../scripts/build/rust.mjs";
import { assign, BACKENDS, expect, ready, still, test } from "../support/index.js";
import { spy } from "../support/spy.js";

const IS_FULL = Boolean(process.env.KAWANAMI_SOAK);
const [CHANGES, CHANGES_A_FRAME, ROUNDS] = IS_FULL ? [10_000, 20, 200] : [120, 10, 8];
const PARTS = 4;

/** Park and Miller's generator: numbers from 0 to 1. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function randomChanges(count, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const between = (low, high) => pick([low, high, 2 * high, ...Array(5).fill(low + random() * (high - low))]);
  const valueFor = {
    number: ({ min, max, name }) => (name === "polygons" ? pick([0, 0, 3000]) : between(min, max)),
    flag: () => pick([true, false]),
    choice: ({ words }) => pick(words),
    list: ({ words }) => words.filter(() => random() < 0.2),
    point: ({ low, high }) => low.map((end, axis) => between(end, high[axis]) * pick([1, 0.01])),
    items: ({ fields }) => [1, 2].map(() => fields.map(() => pick([0.3, 0, between(-20, 20)]))),
  };
  // A change of back end is a change of wasm, which has tests of its own.
  const settings = readSettingsTable().settings.filter(({ name }) => name !== "backend");
  return Array.from({ length: count }, () => {
    if (random() < 0.08) return ["size", [1 + Math.floor(random() * 120), 1 + Math.floor(random() * 80)]];
    const setting = pick(settings);
    return [setting.property, pick([null, null, "?", ...Array(5).fill(valueFor[setting.kind](setting))])];
  });
}

/** Runs in the page. Returns the settings under which anything was invalid. */
async function applyChanges(river, [changes, changesAFrame]) {
  const faults = [];
  const copy = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  for (const [index, [property, value]] of changes.entries()) {
    if (property === "size")
      river.shadowRoot.querySelector(".picture").style =
        `flex: none; min-height: 0; width: ${value[0]}px; height: ${value[1]}px`;
    else river[property] = value;
    if (index % changesAFrame) continue;

    river.step(0.01);
    // A canvas can be read only in the frame that drew it, and `quality=auto` skips some.
    const { work } = spy;
    while (spy.work === work && river.readouts.backend) await new Promise(requestAnimationFrame);
    const canvas = river.shadowRoot.querySelector(".view canvas");
    Object.assign(copy.canvas, { width: canvas.width, height: canvas.height });
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    // NaN comes out as pure black, which no lit scene holds.
    const isInvalid = (pixel) => pixel >>> 24 !== 255 || (river.view === "natural" && pixel === 0xff000000);
    const { wavelength, drawnHeight, backend } = river.readouts;
    const sum = wavelength + drawnHeight + river.sample(0, 0).elevation;
    if (pixels.some(isInvalid) || !Number.isFinite(sum) || !backend)
      faults.push(`${canvas.width}×${canvas.height} ${river.query}`);
  }
  return faults;
}

async function addAndRemove(rounds) {
  for (let round = 0; round < rounds; round++) {
    const river = document.createElement("kawanami-river");
    Object.assign(river, { quality: "low", controls: "none", camera: "top", span: 20 });
    river.style.width = "32px";
    document.body.prepend(river);
    await river.ready;
    river.remove();
  }
}

for (const backend of BACKENDS) {
  test(`${CHANGES} changes and ${ROUNDS} rivers leave no fault and level memory, on ${backend}`, async ({
    visit,
  }) => {
    if (IS_FULL) test.setTimeout(0);
    const { page, river } = await visit(backend, still('width="120"'), { before: spy });
    const warnings = [];
    page.on(
      "console",
      (message) => /Kawanami|GL_INVALID|WebGL:/.test(message.text()) && warnings.push(message.text()),
    );
    await ready(river);

    const memory = [];
    for (let part = 0; part < PARTS; part++) {
      // A short run cannot meet every view early on, so it repeats its first part: what it needs anew is a leak.
      const changes = randomChanges(CHANGES / PARTS, seeded(2008 + (IS_FULL ? part : 0)));
      expect(await river.evaluate(applyChanges, [changes, CHANGES_A_FRAME])).toEqual([]);
      await assign(river, { paused: true, view: "natural", mist: 0, quality: "low" });
      await river.evaluate((element) => element.capture());
      await page.evaluate(addAndRemove, ROUNDS / PARTS);
      await page.waitForTimeout(500);
      await page.requestGC();
      memory.push(await page.evaluate(() => ({ wasmBytes: spy.wasmBytes(), gpuObjects: spy.gpuObjects() })));
    }
    console.log(backend, memory);
    expect(warnings).toEqual([]);
    expect(memory.at(-1).wasmBytes).toBeLessThanOrEqual((IS_FULL ? 1.02 : 1.1) * memory[1].wasmBytes);
    expect(memory.at(-1).gpuObjects).toBeLessThanOrEqual(1.1 * memory[1].gpuObjects);
  });
}
