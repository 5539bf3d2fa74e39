// What people have stored opens in every later release. format-1.json holds what Share wrote at commit
// db05f0b, and the river that that commit's own build gave for it. Never write it again from a later build.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/index.js";
import { withoutWebgl } from "../support/spy.js";
import { describeRiver } from "./describe.js";

const SAVED = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url), "utf8"));
const HOME = "https://example.org/kawanami";

/** The same value, with each number in it allowed its rounding. */
function nearly(value) {
  if (typeof value === "number") return expect.closeTo(value, 6);
  if (Array.isArray(value)) return value.map(nearly);
  if (typeof value !== "object" || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, nearly(part)]));
}

for (const { what, link, frame, element, gives } of SAVED) {
  test(`format 1: ${what}`, async ({ newPage, serve }) => {
    const moved = (text) => text.replaceAll(HOME, "/dist");
    const origin = await serve({ "/frame": moved(frame), "/element": moved(element) });
    const page = await newPage("webgl2", { viewport: { width: 800, height: 600 } });
    await page.addInitScript(withoutWebgl);
    for (const path of [moved(link), "/frame", "/element"]) {
      await page.goto(origin + path);
      const river = (path === "/frame" ? page.frameLocator("iframe") : page).locator("kawanami-river");
      expect(await river.evaluate(describeRiver, Object.keys(gives.settings)), path).toEqual(nearly(gives));
    }
  });
}
