import { expect } from "@playwright/test";
import { withoutWebgl } from "./spy.js";

/** A page of dist/ on a machine that cannot draw. Settings, controls and readouts all work, and it opens at once. */
export async function openModel({ newPage, site }, query, { path = "embed.html", ...options } = {}) {
  const page = await newPage("webgl2", { viewport: { width: 800, height: 600 }, ...options });
  await page.addInitScript(withoutWebgl);
  await page.goto(`${site}/${path}?${query}`);
  const river = page.locator("kawanami-river");
  await expect(river.evaluate((element) => element.ready)).rejects.toThrow("WebGL2");
  return { page, river };
}
