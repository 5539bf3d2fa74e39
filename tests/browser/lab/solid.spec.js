// <kawanami-solid> in a student's hands, on a machine that has no GPU.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../../scripts/shell.mjs";
import { expect, test } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import { touch } from "../support/touch.js";
import { centreOf, dragBy, numberIn } from "./hands.js";
import { stepsOf } from "./lessons.js";

const STEPS = stepsOf("detail");

async function openLesson(newPage, address, options) {
  const page = await newPage("webgl2", { viewport: { width: 800, height: 700 }, ...options });
  await page.addInitScript(withoutWebgl);
  await page.goto(address);
  return page;
}

function solidOf(page, step) {
  const solid = page.locator(`#${step} kawanami-solid`);
  const picture = solid.getByRole("application");
  return {
    solid,
    picture,
    status: solid.getByRole("status"),
    product: async () => numberIn(await solid.locator(".product dd").textContent()),
    eye: async () => (await solid.locator("dd").nth(1).textContent()).split(",").map(numberIn),
    /** A place in the picture, from shares of its width and height. */
    async at(x, y) {
      const { width, height } = await picture.boundingBox();
      return { position: { x: x * width, y: y * height } };
    },
  };
}

test("by mouse, a click goes through the faces, a drag turns one away, and the depth test mends the channel", async ({
  newPage,
  site,
}) => {
  const page = await openLesson(newPage, `${site}/lessons/detail.html`);
  const { solid, picture, status, at, product } = solidOf(page, "concave");
  const colourAt = (x, y) =>
    solid
      .locator("canvas")
      .evaluate(
        (canvas, place) =>
          `${canvas.getContext("2d").getImageData(place.x * canvas.width, place.y * canvas.height, 1, 1).data}`,
        { x, y },
      );
  // Both are on the near wall, and the first has the floor behind it.
  const [overFloor, clear] = [
    [0.44, 0.6],
    [0.3, 0.62],
  ];
  expect(await colourAt(...overFloor)).not.toBe(await colourAt(...clear));
  await picture.click(await at(...overFloor));
  await expect(status).toContainText(/Face E looks towards .* \d+% of it lies behind/);
  expect(await product()).toBe(numberIn(STEPS.concave.key.floor));

  await solid.getByLabel("Depth test").check();
  expect(await colourAt(...overFloor)).toBe(await colourAt(...clear));
  await picture.click(await at(0.02, 0.02));
  for (const verdict of ["B looks towards", "D looks away", "E looks towards"]) {
    await picture.click(await at(...overFloor));
    await expect(status).toContainText(verdict);
  }
  await dragBy(picture, 0, -120);
  await expect(status).toContainText("Face E looks away, so it is removed");
  await solid.getByRole("button", { name: "Reset" }).click();
  await expect(solid.getByLabel("Depth test")).not.toBeChecked();
  await expect(status).toContainText(`Faces removed: ${STEPS.concave.key.removed} of 10`);
});

test("by keyboard and from a disk, the figure gives the key's numbers, which a worksheet leaves blank", async ({
  newPage,
}) => {
  const page = await openLesson(newPage, pathToFileURL(join(DIST, "lessons/detail.html")).href);
  const { solid, status, product, eye } = solidOf(page, "normal");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const { front, back } = STEPS.normal.key;
  expect(await product()).toBe(numberIn(front));
  await page.locator("#normal textarea").focus();
  await press("Tab", "ArrowRight", "Tab", "Space", "Tab", "Tab", "Tab", "ArrowRight", "ArrowRight");
  await expect(solid.getByLabel("Shaded")).toBeChecked();
  await expect(solid.getByLabel("Depth test")).toBeChecked();
  await expect(status).toHaveText(new RegExp(`^N·V = ${back} < 0.* Face C looks away.* 5 of 9$`));

  await press("Shift+Tab", ...Array(6).fill("Shift+ArrowLeft"));
  expect(await eye()).toEqual([-7, 12, 5]);
  await expect(status).toContainText("Face C looks towards");

  for (const isKey of [false, true]) {
    await page.getByLabel("Show all answers").setChecked(isKey);
    await page.emulateMedia({ media: "print" });
    await expect(solid.getByText("(−7, 12, 5)")).toBeVisible();
    for (const result of [/^\(0,\s8,\s8\)$/, /^112 > 0/, /^Face C/, /^5 of 9$/])
      await expect(solid.getByText(result)).toBeVisible({ visible: isKey });
    await page.emulateMedia({ media: "screen" });
  }
});

test("on a phone, a finger turns the solid and taps a face, and still scrolls the page", async ({
  newPage,
  site,
}) => {
  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
  const page = await openLesson(newPage, `${site}/lessons/detail.ja.html`, phone);
  const { picture, status, at, eye } = solidOf(page, "convex");
  await picture.tap(await at(0.45, 0.3));
  await expect(status).toContainText("面 A は表を向いている");

  await touch(page, [...(await centreOf(picture)), 90, 0]);
  await expect.poll(async () => (await eye())[0]).toBeLessThan(0);
  const [turned, scrolled] = [await eye(), await page.evaluate(() => scrollY)];
  await touch(page, [...(await centreOf(picture)), 0, -120]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 50);
  expect(await eye()).toEqual(turned);
});
