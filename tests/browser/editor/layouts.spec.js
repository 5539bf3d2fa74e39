// The ready layouts, pulses, and what becomes of a layout in a link, under a scene and after Back.
import { expect, read, test } from "../support/index.js";
import { buttonNamed, DEMO, FROM_ABOVE, messagesOf, openEditor, press } from "./support.js";

const LAYOUTS = [
  "One gap",
  "Two gaps",
  "Two dippers",
  "Line of dippers",
  "Slanting wall",
  "Slanting shoal",
  "Lens",
  "Harbour",
  "Moving source",
];

/** The greatest height of the water at each point, over `seconds` from when the basin is steady. */
const crestsAt = (river, points, seconds) =>
  river.evaluate(
    async (element, [points, seconds]) => {
      await element.settle();
      let crests = points.map(() => 0);
      for (let passed = 0; passed < seconds; passed += 0.1) {
        element.step(0.1);
        crests = points.map((point, at) => Math.max(crests[at], element.sample(...point).elevation));
      }
      return crests;
    },
    [points, seconds],
  );

test("each ready layout has no notice, whatever came before it, and travels in a link", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openEditor(
    { newPage, site },
    "paused&model=paper&wind-veer=40&current=2&view=zones&camera=top&target=90,0,0",
  );
  for (const name of LAYOUTS) {
    await press(page, name);
    expect(await messagesOf(river), name).toEqual([]);
    await expect(buttonNamed(page, name)).toHaveAttribute("aria-pressed", "true");
  }

  await page.setViewportSize({ width: 1200, height: 600 });
  await press(page, "Lens");
  expect(await read(river, "view")).toBe("natural");
  await expect(river.locator(".shoals .line")).toBeInViewport({ ratio: 1 });
  const query = await read(river, "query");
  await page.goto(`${site}/embed.html?${query}`);
  await expect(buttonNamed(page, "Lens")).toHaveAttribute("aria-pressed", "true");
  expect(await read(river, "query")).toBe(query);
});

test("a scene keeps her layout, and Undo or Back restores what a choice removes", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openEditor({ newPage, site }, `${FROM_ABOVE}&period=2`, DEMO);
  const query = () => read(river, "query");
  await press(page, "Add a post");
  const [own, posts] = [await query(), await read(river, "posts")];
  for (const takeBack of [() => page.goBack(), () => press(page, "Undo")]) {
    await press(page, "Fresh breeze");
    expect(await read(river, "period")).not.toBe(2);
    expect(await read(river, "posts")).toEqual(posts);
    await takeBack();
    await expect.poll(query).toBe(own);

    for (const choice of ["Harbour", "Clear all"]) {
      await press(page, choice);
      expect(await read(river, "posts")).toEqual([]);
      await takeBack();
      await expect.poll(query).toBe(own);
    }
  }
  await page.reload();
  await expect.poll(query).toBe(own);
});

test("a burst calms the river, and sends waves that pass", async ({ newPage, site }) => {
  const { page, river } = await openEditor({ newPage, site }, `${FROM_ABOVE}&preset=single-wave&period=2`);
  await press(page, "Short burst");
  const [[east, north]] = await read(river, "dippers");
  const [nearby, far] = [east + 5, east + 30].map((along) => [along, north]);
  const [passing, calm] = await crestsAt(river, [nearby, far], 8);
  expect(passing).toBeGreaterThan(0.01);
  expect(calm).toBeLessThan(passing / 10);
  await river.evaluate((element) => element.step(8));
  expect((await crestsAt(river, [nearby], 2))[0]).toBeLessThan(passing / 3);
  await expect(river.locator(".readouts")).toContainText("Wavelength");

  await press(page, "Steady waves");
  expect((await crestsAt(river, [nearby], 2))[0]).toBeGreaterThan(passing / 2);
  await press(page, "One pulse");
  expect([await read(river, "burstWaves"), await read(river, "dippersRest")]).toEqual([1, true]);
});
