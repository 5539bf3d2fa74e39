// Each member does the same before the wasm has loaded as after, and on a hidden river as on one in sight.
import {
  assign,
  decode,
  expect,
  meanDifference,
  read,
  ready,
  SCRIPT,
  still,
  test,
  twoFrames,
} from "../support/index.js";
import { openModel } from "../support/model.js";
import { holdBack } from "../support/network.js";
import { withoutWebgl } from "../support/spy.js";

const hidden = (html) => `<details>${html}</details>`;
const whenLoaded = (river) =>
  expect.poll(async () => (await read(river, "readouts")).wavelength).toBeGreaterThan(0);

/** A page whose wasm arrives when `load` is called. */
async function visitUnloaded({ newPage, serve }, html, backend = "webgl2") {
  const page = await newPage(backend);
  if (backend === "webgl2") await page.addInitScript(withoutWebgl);
  const load = await holdBack(page, /\.wasm$/);
  await page.goto(await serve({ "/": SCRIPT + html }));
  return { page, river: page.locator("kawanami-river").first(), load };
}

test("any run of calls leaves the same river, made before the load or after, and before the load nothing reads wrong", async ({
  newPage,
  serve,
}) => {
  const { page, river, load } = await visitUnloaded({ newPage, serve }, hidden(still()));
  await page.evaluate(() => {
    const VALUES = {
      period: [2, "900 ms", "slow", 9, null],
      waveHeight: [0.1, "8 cm", null],
      time: [5, "1 min", null],
      camera: ["Aerial", "drone", null],
      eye: [[0, 0, 4], "1; 2; 3", "1,2", "none"],
      floats: [false, "", "maybe", null],
      instruments: ["ruler, stopwach", "sextant", "gauge compass", ""],
      preset: ["clear-shallows", "Evening_Glitter", "mistt", null],
    };
    const CALLS = { showPreset: [...VALUES.preset], step: [0.5, -2], seek: [3, "4"], play: [0], pause: [0] };
    window.names = [...Object.keys(VALUES), "depth", "paused"];
    window.run = (seed) => {
      let state = seed;
      const pick = (items) => {
        state = (state * 48271) % 2147483647;
        return items[state % items.length];
      };
      const element = document.createElement("kawanami-river");
      const calls = Array.from({ length: 8 }, () => {
        const name = pick([...Object.keys(VALUES), ...Object.keys(CALLS)]);
        const value = pick(VALUES[name] ?? CALLS[name]);
        return name in CALLS ? () => element[name](value) : () => Reflect.set(element, name, value);
      });
      return { element, play: () => calls.map((call) => call()) };
    };
    window.seeds = Array.from({ length: 200 }, (_, index) => 2008 + index);
    window.early = seeds.map((seed) => {
      const { element, play } = run(seed);
      play();
      return { element, read: names.map((name) => element[name]) };
    });
  });
  load();
  await whenLoaded(river);
  const results = await page.evaluate(async () => {
    const late = seeds.map(run);
    while ([...early, ...late].filter(({ element }) => Number.isNaN(element.readouts.wavelength)).length)
      await new Promise(requestAnimationFrame);
    const stateOf = (element) => [
      element.query,
      element.readouts.notices.map(({ message }) => message).sort(),
      element.sample(1, 2),
    ];
    return late.map(({ element, play }, index) => {
      play();
      return {
        before: stateOf(early[index].element),
        after: stateOf(element),
        guessed: early[index].read,
        known: names.map((name) => element[name]),
      };
    });
  });
  for (const [index, { before, after, guessed, known }] of results.entries()) {
    expect(before, `run ${index}`).toEqual(after);
    expect(guessed, `run ${index}`).toEqual(
      known.map((value, at) => ([guessed[at]].flat().some(Number.isNaN) ? guessed[at] : value)),
    );
  }
});

test("before the load a preset's values read true, a unit reads as NaN, and showPreset drops what would win", async ({
  newPage,
  serve,
}) => {
  const html = hidden(
    '<kawanami-river wave-height="8 cm" preset="clear-shallows"></kawanami-river><kawanami-river period="3"></kawanami-river>',
  );
  const { page, river, load } = await visitUnloaded({ newPage, serve }, html);
  const other = page.locator("kawanami-river").last();
  await other.evaluate((element) => element.showPreset("clear-shallows"));
  const values = async () => [
    await read(river, "waveHeight"),
    await read(river, "period"),
    await read(other, "period"),
  ];
  expect(await values()).toEqual([NaN, 0.9, 0.9]);
  load();
  for (const each of [river, other]) await whenLoaded(each);
  expect(await values()).toEqual([0.08, 0.9, 0.9]);
});

test("showPreset is the author's: no `change`, Reset keeps it, and a wrong name harms nothing", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "period=3&controls=all");
  await page.getByRole("slider", { name: "Depth" }).fill("4");
  await river.evaluate((element) => {
    window.changes = [];
    element.addEventListener("change", ({ detail }) => changes.push(detail.name));
    element.showPreset("mistt");
  });
  expect(await read(river, "query")).toBe("period=3&depth=4&controls=all");
  await expect(page.getByRole("status").first()).toContainText("preset: “mistt”");

  await river.evaluate((element) => element.showPreset("mirror-calm"));
  expect(await page.evaluate(() => changes)).toEqual([]);
  await river.evaluate((element) => element.asReader(() => Object.assign(element, { depth: 1 })));
  expect(await page.evaluate(() => changes)).toEqual(["depth"]);
  await page.getByRole("button", { name: "Reset" }).click();
  expect(await read(river, "query")).toBe("preset=mirror-calm&controls=all");
});

test("the author's camera or eye shows, after the reader has dragged", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "");
  for (const [change, query] of [
    [{ camera: "aerial" }, "camera=aerial"],
    [{ eye: [0, 0, 4] }, "camera=aerial&eye=0,0,4"],
  ]) {
    await page.getByRole("img").press("ArrowLeft");
    await assign(river, change);
    expect(await read(river, "query")).toBe(query);
  }
});

test("each capture() is of the river at its call, before the load and after", async ({ newPage, serve }) => {
  const { page, river, load } = await visitUnloaded({ newPage, serve }, still('width="96"'), "webgpu");
  const captureTwice = () =>
    river.evaluate((element) => {
      window.pngs = [1, 3].map((period) => Object.assign(element, { period }).capture());
    });
  const pictures = async () => {
    const pngs = await page.evaluate(() =>
      Promise.all(window.pngs.map(async (png) => [...new Uint8Array(await (await png).arrayBuffer())])),
    );
    return pngs.map((bytes) => decode(Buffer.from(bytes)));
  };
  await captureTwice();
  load();
  const early = await pictures();
  await captureTwice();
  const late = await pictures();
  expect(meanDifference(...early)).toBeGreaterThan(10);
  for (const index of [0, 1]) expect(meanDifference(early[index], late[index])).toBe(0);
});

test("share() shows its dialog on a hidden river, and on one that is hidden meanwhile", async ({ visit }) => {
  const html = `<div style="display: none">${still('period="900 ms"')}</div>${hidden(still())}<p>${still()}</p><button>Next</button>`;
  const { page } = await visit("webgl2", html, {
    before: withoutWebgl,
    viewport: { width: 500, height: 600 },
  });
  for (const [index, river] of (await page.locator("kawanami-river").all()).entries()) {
    await river.evaluate((element) => element.share());
    if (index === 2) await river.evaluate((element) => element.toggleAttribute("hidden"));
    await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
    if (index === 0) await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/period=0\.9&/);
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "Next" }).click();
  }
});

test("width and height take any CSS length, and stay one length", async ({ visit }) => {
  const { river } = await visit("webgl2", still('height="60vh"'), {
    before: withoutWebgl,
    viewport: { width: 400, height: 500 },
  });
  expect((await river.boundingBox()).height).toBe(300);
  for (const [text, height] of [
    ["１０ em", 160],
    ["calc(100px + 1rem)", 116],
    ["120 pixels", 120],
    ["90px;display:none", 90],
  ]) {
    await river.evaluate((element, value) => element.setAttribute("height", value), text);
    expect((await river.boundingBox()).height, text).toBe(height);
  }
});

test("a bad call before the load harms nothing else", async ({ newPage, serve }) => {
  const { river, load } = await visitUnloaded({ newPage, serve }, still('width="64"'), "webgpu");
  await river.evaluate((element) => {
    element.step(2n);
    element.sample({}, "here");
    element.period = 2;
  });
  await expect(river.evaluate((element) => element.step())).rejects.toThrow(/number of seconds/);
  load();
  await ready(river);
  expect([await read(river, "period"), await read(river, "time")]).toEqual([2, 2]);
});

test("on a paused river, sample() follows an assignment at once, in sight or hidden", async ({ visit }) => {
  const river = still('width="64" time="7"');
  const { page } = await visit("webgpu", river + hidden(river));
  const rivers = page.locator("kawanami-river");
  await ready(rivers.first());
  await whenLoaded(rivers.last());
  await twoFrames(page);
  const [seen, unseen] = await rivers.evaluateAll((all) =>
    all.map((each) => Object.assign(each, { period: 2.3 }).sample(1, 1).elevation),
  );
  expect(seen).toBe(unseen);
});
