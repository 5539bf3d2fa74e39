// A tap, a click, Enter or splash() throws a stone, and no stone falls that nobody threw.
import { assign, expect, read, test } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import { DEMO, drag, FROM_ABOVE, fromAbove, inPicture, openUndrawn, press, roughly } from "./support.js";

async function sharedLink(page, river) {
  await river.evaluate((element) => element.share());
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return new URL(link);
}

test("a click or a tap throws a stone where it lands; a drag moves the camera and throws none", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openUndrawn({ newPage, site }, `${FROM_ABOVE}&time=5`, { hasTouch: true });
  await page.mouse.click(...(await fromAbove(river, 6, 3)));
  await page.touchscreen.tap(...(await fromAbove(river, -10, -4)));
  const thrown = [
    [6, 3, 5],
    [-10, -4, 5],
  ];
  await expect.poll(() => roughly(river, "stones")).toEqual(thrown);

  await drag(page, await fromAbove(river, 0, 0), await fromAbove(river, 5, 0));
  await expect(page.getByRole("button", { name: "Default view" })).toBeVisible();
  expect(await roughly(river, "stones")).toEqual(thrown);
});

test("in every camera Enter and a click on the water throw; land, sky and throw-stones=off do not", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openUndrawn({ newPage, site }, "paused");
  const picture = page.getByRole("img");
  for (const camera of ["bank", "bridge", "low", "aerial", "top", "side", "tour"]) {
    await assign(river, { camera, stones: null });
    await picture.press("Enter");
    await page.mouse.click(...(await inPicture(river, 0.5, 0.7)));
    expect(await read(river, "stones"), camera).toHaveLength(2);
  }

  for (const dry of [{ camera: "bank" }, { camera: "side" }, { camera: "top", span: 300 }]) {
    await assign(river, { ...dry, stones: null });
    await page.mouse.click(...(await inPicture(river, 0.5, 0.05)));
    expect(await read(river, "stones"), dry.camera).toEqual([]);
  }

  await assign(river, { throwStones: "off" });
  await page.mouse.click(...(await inPicture(river, 0.5, 0.5)));
  await picture.press("Enter");
  await river.evaluate((element) => element.splash(1, 2));
  expect(await read(river, "stones")).toEqual([[1, 2, 0]]);
});

test("splash() keeps the latest eight stones, and none on land or long dead", async ({ newPage, site }) => {
  const { river } = await openUndrawn({ newPage, site }, "paused");
  await river.evaluate((element) => {
    for (let east = 0; east < 10; east++) element.splash(east, 0);
    element.splash(0, 45);
    element.splash(Number.NaN, 0);
  });
  expect((await read(river, "stones")).map(([east]) => east)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
  await river.evaluate((element) => {
    element.step(25);
    element.splash(-1, 0);
  });
  expect(await read(river, "stones")).toEqual([[-1, 0, 25]]);
});

test("a tap on the demo page before its wasm has arrived is kept", async ({ newPage, site }) => {
  const page = await newPage("webgl2", { viewport: { width: 800, height: 600 } });
  await page.addInitScript(withoutWebgl);
  const download = new Promise((hold) => page.route("**/*.wasm", hold));
  await page.goto(`${site}/index.html?${FROM_ABOVE}`);
  const river = page.locator("kawanami-river");
  await page.mouse.click(...(await fromAbove(river, 6, 3)));
  expect(await read(river, "stones")).toEqual([]);
  await (await download).continue();
  await expect.poll(() => roughly(river, "stones")).toEqual([[6, 3, 0]]);
});

test("a still keeps its stones; a playing link, a reload, Back and Reset bring none", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openUndrawn({ newPage, site }, `${FROM_ABOVE}&controls=all`, DEMO);
  const throwStone = () => page.getByRole("img").press("Enter");
  const entryCount = () => page.evaluate(() => history.length);
  const entriesAtFirst = await entryCount();
  await press(page, "Step");
  await throwStone();
  expect((await sharedLink(page, river)).searchParams.get("stones")).toBe("0,0,0.05");
  await page.reload();
  await expect.poll(() => read(river, "stones")).toEqual([[0, 0, 0.05]]);
  await press(page, "Reset");
  expect(await read(river, "stones")).toEqual([]);

  await press(page, "Play");
  for (let count = 0; count < 3; count++) await throwStone();
  expect(await read(river, "stones")).toHaveLength(3);
  expect(await entryCount()).toBe(entriesAtFirst);
  expect((await sharedLink(page, river)).search).not.toContain("stones");
  await press(page, "Fresh breeze");
  await page.goBack();
  await expect.poll(() => read(river, "camera")).toBe("top");
  expect(await read(river, "stones")).toEqual([]);

  await throwStone();
  await page.reload();
  await expect.poll(() => read(river, "camera")).toBe("top");
  expect([await read(river, "paused"), await read(river, "stones")]).toEqual([false, []]);
});
