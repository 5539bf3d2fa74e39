// Things are added, moved, turned, resized and removed by mouse, finger and key, and Undo takes it back.
import { centreOf, dragBy } from "../lab/hands.js";
import { violationsOn } from "../support/axe.js";
import { assign, expect, read, test } from "../support/index.js";
import {
  buttonNamed,
  DEMO,
  drag,
  FROM_ABOVE,
  fromAbove,
  messagesOf,
  openEditor,
  openUndrawn,
  press,
  roughly,
} from "./support.js";

const thingNamed = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}, \\d`) });

test("the editor is one click from More settings, and is not downloaded before", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openUndrawn({ newPage, site }, "paused", DEMO);
  const downloads = () =>
    page.evaluate(() => String(performance.getEntriesByType("resource").map(({ name }) => name)));
  await press(page, "More settings");
  await expect(buttonNamed(page, "Build with walls and dippers")).toBeInViewport({ ratio: 1 });
  expect(await downloads()).not.toContain("editor");

  await press(page, "Build with walls and dippers");
  await expect(buttonNamed(page, "Two gaps")).toBeInViewport({ ratio: 1 });
  expect(await downloads()).toContain("editor");
  await press(page, "Close the editor");
  await expect(buttonNamed(page, "Add a wall")).toBeHidden();
  expect(await read(river, "instruments")).toEqual([]);
});

test("a mouse moves, stretches, turns and removes a wall, and each is one step of Undo", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openEditor({ newPage, site }, `${FROM_ABOVE}&walls=0,-2,0,2`);
  const at = (east, north) => fromAbove(river, east, north);
  const expectWalls = (walls) => expect.poll(() => roughly(river, "walls")).toEqual(walls);
  const stages = [[[0, -2, 0, 2]], [[5, -2, 5, 2]], [[5, -2, 5, 4]], [[2, 1, 8, 1]], []];

  await drag(page, await at(0, 0), await at(5, 0));
  await expectWalls(stages[1]);
  await drag(page, await at(5, 2), await at(5, 4));
  await expectWalls(stages[2]);
  await drag(page, await centreOf(page.getByTitle("Drag to turn")), await at(5, -4));
  await expectWalls(stages[3]);
  await press(page, "Remove");
  await expectWalls(stages[4]);

  for (const walls of stages.slice(0, -1).reverse()) {
    await press(page, "Undo");
    await expectWalls(walls);
  }
  await expect(buttonNamed(page, "Undo")).toBeDisabled();
  await press(page, "Redo");
  await expectWalls(stages[1]);
  expect([await read(river, "stones"), await read(river, "span")]).toEqual([[], 40]);
});

test("on a phone, in perspective, each kind of thing is added on water and follows a finger", async ({
  newPage,
  site,
}) => {
  const phone = { ...DEMO, hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } };
  const { page, river } = await openEditor({ newPage, site }, "paused&camera=bridge", phone);
  for (const kind of ["Wall", "Post", "Shoal", "Dipper"]) {
    await buttonNamed(page, `Add a ${kind.toLowerCase()}`).tap();
    const thing = thingNamed(page, `${kind} 1`);
    const [x, y] = await centreOf(thing);
    await dragBy(thing, -40, 10);
    const missPx = async () => {
      const [newX, newY] = await centreOf(thing);
      return Math.hypot(newX - (x - 40), newY - (y + 10));
    };
    await expect.poll(missPx, kind).toBeLessThan(2);
    expect(await messagesOf(river)).toEqual([]);
    await buttonNamed(page, "Remove").tap();
    await expect(thing).toHaveCount(0);
  }

  await page.setViewportSize({ width: 740, height: 340 });
  await expect.poll(async () => (await river.locator(".picture").boundingBox()).height).toBeGreaterThan(130);
});

test("from far off, new things land clear of each other and of the banks, in one basin", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openEditor({ newPage, site }, "paused&camera=aerial", {
    viewport: { width: 1000, height: 700 },
  });
  for (const kind of ["wall", "post", "shoal", "dipper"]) await press(page, `Add a ${kind}`);
  expect(await messagesOf(river)).toEqual([]);
  const [[, south, , north]] = await read(river, "walls");
  expect(Math.max(-south, north)).toBeLessThan(30);
});

test("a post is resized by its knob, and a shoal gains a corner and a depth", async ({ newPage, site }) => {
  const query = `${FROM_ABOVE}&posts=10,0,3&shoals=1,-12,-3,-4,-3,-4,3,-12,3`;
  const { page, river } = await openEditor({ newPage, site }, query);
  const at = (east, north) => fromAbove(river, east, north);
  await page.mouse.click(...(await at(10, 0)));
  await drag(page, await centreOf(page.getByTitle("Drag to resize")), await at(14, 0));
  await expect.poll(() => roughly(river, "posts")).toEqual([[10, 0, 4]]);

  await page.mouse.click(...(await at(-6, 1)));
  await drag(page, await at(-8, -3), await at(-8, -5));
  await page.getByRole("slider", { name: "Depth of the shoal" }).press("Home");
  expect(await read(river, "shoals")).toEqual([[0.05, -12, -3, -8, -5, -4, -3, -4, 3, -12, 3]]);

  // The first click beside it lets go of it, and the second throws a stone.
  await page.mouse.click(...(await at(0, 0)), { clickCount: 2 });
  await expect(buttonNamed(page, "Remove")).toBeHidden();
  expect(await read(river, "stones")).toHaveLength(1);
});

test("keys alone add, move, turn, resize and remove a wall, and undo it", async ({ newPage, site }) => {
  const { page, river } = await openEditor({ newPage, site }, FROM_ABOVE);
  const wallAfter = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    const [[x1, y1, x2, y2]] = await read(river, "walls");
    const degrees = Math.round((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI);
    return { east: (x1 + x2) / 2, length: Math.hypot(x2 - x1, y2 - y1), degrees };
  };
  await buttonNamed(page, "Add a wall").focus();
  const added = await wallAfter("Enter");
  await expect(thingNamed(page, "Wall 1")).toBeFocused();
  const moved = await wallAfter("Shift+ArrowRight");
  expect(moved.east).toBeGreaterThan(added.east + 1);
  expect((await wallAfter("Tab", "ArrowDown")).length).toBeGreaterThan(added.length);
  expect(await wallAfter("Control+z", "Shift+Tab")).toEqual(moved);
  expect((await wallAfter("+")).length).toBeCloseTo(1.1 * added.length, 1);
  const turned = await wallAfter("r", "r");
  expect(turned.degrees).toBe(added.degrees - 10);

  await page.keyboard.press("Delete");
  expect(await read(river, "walls")).toEqual([]);
  await expect(page.getByRole("img")).toBeFocused();
  expect(await wallAfter("Control+z")).toEqual(turned);
});

test("a thing that the model refuses says why, and can be dragged back into use", async ({
  newPage,
  site,
}) => {
  const query = `${FROM_ABOVE}&posts=0,0,3;0,45,1&dippers=1.5,0`;
  const { page, river } = await openEditor({ newPage, site }, query);
  await expect(thingNamed(page, "Post 2")).toHaveAccessibleName(/is on land$/);
  await expect(thingNamed(page, "Dipper 1")).toHaveAccessibleName(/is inside a post$/);
  await drag(page, await fromAbove(river, 1.5, 0), await fromAbove(river, 8, 0));
  await drag(page, await centreOf(thingNamed(page, "Post 2")), await fromAbove(river, -8, 2));
  await expect.poll(() => messagesOf(river)).toEqual([]);
  expect((await roughly(river, "posts"))[1]).toEqual([-8, 2, 1]);
});

test("axe finds nothing wrong with the editor, light in English or dark in Japanese", async ({
  newPage,
  site,
}) => {
  const query = `${FROM_ABOVE}&walls=0,-2,0,2&dippers=-6,0&shoals=1,4,-3,12,-3,8,3&posts=0,45,1`;
  const { page, river } = await openEditor({ newPage, site }, query, DEMO);
  await thingNamed(page, "Shoal 1").focus();
  expect(await violationsOn(page)).toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await assign(river, { lang: "ja" });
  await expect(buttonNamed(page, "元に戻す")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
});
