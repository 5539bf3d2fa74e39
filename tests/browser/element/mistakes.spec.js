// A mistake is named, and so is a control that does nothing.
import { assign, expect, read, test } from "../support/index.js";
import { openModel } from "../support/model.js";
import { withoutWebgl } from "../support/spy.js";

const messagesOf = async (river) => (await read(river, "readouts")).notices.map(({ message }) => message);

test("a slip in a name is noticed in an address and in an attribute, and a host's own names are not", async ({
  newPage,
  site,
  visit,
}) => {
  const expected = [
    "“perod” is not a setting. Did you mean period?",
    "“instrument” is not a setting. Did you mean instruments?",
  ];
  const { river } = await openModel(
    { newPage, site },
    "perod=3&id=7&amp;instrument=ruler&mode=view&dept=physics&utm_source=x&time=1&timer=30",
  );
  expect(await messagesOf(river)).toEqual(expected);

  const html =
    '<kawanami-river perod="3" title="5" class="low" data-depth="2" instrument="ruler"></kawanami-river>';
  const authored = await visit("webgl2", html, { before: withoutWebgl });
  await expect.poll(() => messagesOf(authored.river)).toEqual(expected);
});

test("a list keeps its good words, and the wrong one is named", async ({ newPage, site }) => {
  const { river } = await openModel({ newPage, site }, "instruments=ruler,stopwach&camera=aeral");
  await expect(river.getByRole("group")).toHaveText([/^Ruler/]);
  expect((await messagesOf(river)).sort()).toEqual([
    "camera: “aeral” could not be read. Did you mean aerial?",
    "instruments: “stopwach” could not be read. Did you mean stopwatch?",
  ]);
});

test("in a 320×240 frame a notice can be read and closed, however long", async ({ newPage, site }) => {
  const { page, river } = await openModel({ newPage, site }, "controls=period,dept", {
    viewport: { width: 320, height: 240 },
  });
  await expect(page.getByRole("status")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("status")).toHaveText(/Did you mean depth\?/);
  await assign(river, { view: "x", camera: "x", lod: "x", mistOff: "x", readoutList: "x", hour: 99 });
  await expect(page.getByRole("button", { name: "Dismiss" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("button", { name: "Dismiss" }).click();
  await expect(page.getByRole("status")).toBeEmpty();
});

test("at the end of its track, Wave height is told its limit in words that make sense", async ({
  newPage,
  site,
}) => {
  const { page } = await openModel({ newPage, site }, "");
  await page.getByRole("slider", { name: "Wave height" }).press("End");
  await expect(page.getByRole("status")).toHaveText(
    "Waves this short would break above a wave height of 0.348 m, so they are drawn that high.",
  );
});

test("flat water has no wavelength, and the paper's model in a calm has no wind", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "wave-height=0&instruments=readouts,compass");
  await expect(river.locator(".readouts")).toHaveText("No waves");
  await expect(river.locator(".frame")).not.toContainText("3.06");

  await assign(river, {
    waveHeight: null,
    model: "paper",
    preset: "single-wave",
    controls: "basic,beat,span",
  });
  await page.getByRole("slider", { name: "Wind direction" }).fill("180");
  await expect(river.locator(".value")).toHaveText(["0.06 m", "1.4 s", "no wind", "not used", "not used"]);
  await expect(river.locator("[data-instrument=compass]")).toContainText(/No wind\s*Waves towards 90°/);
  await expect(page.getByRole("img")).toHaveAccessibleName(/with no wind/);
});
