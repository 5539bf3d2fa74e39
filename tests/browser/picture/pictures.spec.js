// Small pictures against stored ones, and WebGPU against WebGL2. After a change that is meant to
// show, look at the new ones and store them: `npx playwright test pictures --update-snapshots`.
import { readFileSync, writeFileSync } from "node:fs";
import {
  assign,
  BACKENDS,
  capture,
  decode,
  expect,
  meanDifference,
  test,
  twoFrames,
  worstRegion,
} from "../support/index.js";
import { manualFrames } from "../support/spy.js";
import { moveToFork, show, whileMoving } from "./measures.js";

const PICTURES = {
  bank: "time=3",
  shallows: "time=3&depth=0.5&wave-height=0.02&eye=-7,22,2.5&target=-2,26,0&hour=11",
  evening: "time=3&preset=evening-glitter",
  aerial: "time=3&camera=aerial&view=zones",
  side: "time=3&camera=side&span=20&wave-height=0.3",
  "hidden-line": "time=3&camera=low&view=hidden-line&wave-height=0.2",
  mist: "time=3&preset=morning-mist",
  // A crest would stand over the eye.
  swamped: "camera=low&wave-height=1&period=3&time=106.2",
  normals: "model=paper&view=normals",
  // The floats and their images, the bed's refraction, and the shadows of trees and bridge.
  "floats-high": "time=3&quality=high&eye=-3,20,2&target=3,17,0&fov=40&depth=1&hour=9",
  // A splash, rings and the wake; then walls, a post and a dipper with their images and shadows, and a shoal.
  stones: "time=3&eye=-2,9,3&target=5,15,0&stones=3,13,2.7;5,11,-1&boat-speed=2.5",
  basin:
    "time=3&eye=-14,8,4&target=-4,14,0&hour=9&walls=-6,10,-3,20&posts=-8,15,0.5&dippers=-7,11&shoals=0.3,-12,9,-9,9,-9,14,-12,14",
  "bank-high": "time=3&quality=high&hour=8",
};

const FORK_PICTURES = {
  "fork-bank": "time=3",
  "fork-hairpin": "time=3&eye=5,170,5&target=50,225,0&hour=9",
  "fork-confluence": "time=3&eye=12,-70,7&target=-40,-135,0",
  "fork-island": "time=3&eye=190,-260,40&target=120,-150,0&mist=0.8&hour=6",
  "fork-air": "time=3&eye=-150,-330,200&target=60,-30,0&view=zones&frozen-eye=0,-60,4",
};

const SIZE = { viewport: { width: 224, height: 126 } };
const MOST_OF_A_REGION = 0.15;

/** Holds each back end's pictures to the stored ones and to each other. `draw` yields names and pictures. */
async function expectStored(draw) {
  const drawn = {};
  for (const backend of BACKENDS) {
    for await (const [name, picture] of draw(backend)) {
      const file = new URL(`stored/${name}.png`, import.meta.url);
      if (!drawn[name] && test.info().config.updateSnapshots === "changed") writeFileSync(file, picture.png);
      const others = { "the stored picture": decode(readFileSync(file)), "the other back end": drawn[name] };
      for (const [whose, other] of Object.entries(others).filter(([, other]) => other)) {
        const what = `${name} on ${backend}, against ${whose}`;
        if (process.env.SHOW)
          console.log(
            what,
            worstRegion(picture, other).toFixed(2),
            meanDifference(picture, other).toFixed(2),
          );
        expect.soft(worstRegion(picture, other), what).toBeLessThan(MOST_OF_A_REGION);
        // A slight tint over everything is no one region's fault.
        expect.soft(meanDifference(picture, other), what).toBeLessThan(1.5);
      }
      const alphas = new Set(picture.data.filter((_, index) => index % 4 === 3));
      expect.soft([...alphas], `the page must not show through ${name} on ${backend}`).toEqual([255]);
      drawn[name] = picture;
    }
  }
}

test("both back ends draw the stored pictures", async ({ open }) => {
  test.slow();
  await expectStored(async function* (backend) {
    const { page, river } = await open(backend, "paused&quality=low&controls=none", SIZE);
    for (const [name, query] of Object.entries(PICTURES))
      yield [name, await show(river, `quality=low&${query}`)];
    await moveToFork(river);
    for (const [name, query] of Object.entries(FORK_PICTURES))
      yield [name, await show(river, `quality=low&${query}`)];
    await page.close();
  });
});

test("and those of a camera that creeps, and of one that is dragged", async ({ open }) => {
  await expectStored(async function* (backend) {
    const query = "paused&quality=high&controls=none&camera=tour&fov=12&wave-height=0.01&wind-speed=0";
    const { page, river } = await open(backend, query, SIZE);
    await capture(river);
    await twoFrames(page);
    await page.evaluate(manualFrames);
    yield ["creeping", (await whileMoving(river, 6, (element) => element.step(1 / 60))).at(-1)];
    await assign(river, { fov: 50 });
    await capture(river);
    const turn = (element) =>
      element.shadowRoot
        .querySelector(".view")
        .dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    yield ["dragged", (await whileMoving(river, 2, turn)).at(-1)];
    await page.close();
  });
});

test("a paused picture owes nothing to the views before it, and is what the screen shows", async ({
  open,
}) => {
  const { river } = await open("webgl2", "paused&quality=high&controls=none", {
    viewport: { width: 128, height: 72 },
  });
  const first = await capture(river);
  await show(river, "camera=low&hour=7&river-width=20&quality=high&view=shaded");
  await show(river, "camera=low&hour=7&quality=high");
  expect(meanDifference(await show(river, "quality=high"), first)).toBeLessThan(0.02);
  expect(meanDifference(decode(await river.screenshot()), first)).toBeLessThan(0.02);
});
