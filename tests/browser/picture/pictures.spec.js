// Small pictures against stored ones, and WebGPU against WebGL2. After a change that is meant to
// show, look at the new ones and store them: `npx playwright test pictures --update-snapshots`.
import { readFileSync, writeFileSync } from "node:fs";
import { BACKENDS, capture, decode, expect, meanDifference, test } from "../support/index.js";
import { show } from "./measures.js";

const PICTURES = {
  bank: "time=3",
  shallows: "time=3&depth=0.5&wave-height=0.02&eye=-7,22,2.5&target=-2,26,0&hour=11",
  evening: "time=3&preset=evening-glitter",
  aerial: "time=3&camera=aerial&view=zones",
  side: "time=3&camera=side&span=20&wave-height=0.3",
  "hidden-line": "time=3&camera=low&view=hidden-line&wave-height=0.2",
  mist: "time=3&preset=morning-mist",
};

test("both back ends draw the stored pictures", async ({ open }, { config }) => {
  test.slow();
  const drawn = {};
  for (const backend of BACKENDS) {
    const { page, river } = await open(backend, "paused&quality=low&controls=none", {
      viewport: { width: 224, height: 126 },
    });
    for (const [name, query] of Object.entries(PICTURES)) {
      const picture = await show(river, query);
      const file = new URL(`stored/${name}.png`, import.meta.url);
      if (!drawn[name] && config.updateSnapshots === "changed") writeFileSync(file, picture.png);
      expect
        .soft(meanDifference(picture, decode(readFileSync(file))), `${name} on ${backend}`)
        .toBeLessThan(1.5);
      const alphas = new Set(picture.data.filter((_, index) => index % 4 === 3));
      expect.soft([...alphas], `the page must not show through ${name} on ${backend}`).toEqual([255]);
      if (drawn[name])
        expect.soft(meanDifference(picture, drawn[name]), `${name} between back ends`).toBeLessThan(1.5);
      drawn[name] = picture;
    }
    await page.close();
  }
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
