import { read } from "../support/index.js";
import { openModel } from "../support/model.js";

export const DEMO = { path: "index.html" };
export const FROM_ABOVE = "paused&camera=top&span=40";

/** A page that takes input as ever, but draws nothing: the message that says so no longer covers the picture. */
export async function openUndrawn(fixtures, query, options) {
  const opened = await openModel(fixtures, query, options);
  await opened.river.locator(".failure").evaluate((message) => message.remove());
  return opened;
}

export async function openEditor(fixtures, query, options) {
  const opened = await openUndrawn(fixtures, `instruments=editor&${query}`, options);
  await opened.river.locator(".editor").waitFor();
  return opened;
}

export const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true }).first();
export const press = (page, name) => buttonNamed(page, name).click();

export const messagesOf = async (river) =>
  (await read(river, "readouts")).notices.map(({ message }) => message);

/** Where on the screen these shares of the picture are. */
export async function inPicture(river, across, down) {
  const { x, y, width, height } = await river.locator(".view").boundingBox();
  return [x + across * width, y + down * height];
}

/** Where on the screen a point of the water is, under `FROM_ABOVE`. */
export async function fromAbove(river, east, north) {
  const { x, y, width, height } = await river.locator(".view").boundingBox();
  return [x + width * (0.5 + east / 40), y + height / 2 - (north * width) / 40];
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

/** A list setting, to the nearest tenth: a pointer is no more exact than that. */
export const roughly = async (river, list) =>
  (await read(river, list)).map((item) => item.map((number) => Math.round(10 * number) / 10 + 0));
