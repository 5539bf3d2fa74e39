import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { capture, decode, expect, meanDifference, read, ready, STILL, test } from "../support/index.js";
import { openModel } from "../support/model.js";

test("link, frame, element, offline file and picture all bring back the same river", async ({
  newPage,
  serve,
}, info) => {
  const origin = await serve({}, { headers: { "Access-Control-Allow-Origin": "*" } });
  const page = await newPage("webgpu", { viewport: { width: 240, height: 360 } });
  await page.goto(`${origin}/dist/index.html?${STILL}&controls&time=12.5`);
  const river = page.locator("kawanami-river");
  await page.getByRole("slider", { name: "Period" }).fill("2");
  await page.getByRole("img").press("ArrowLeft");
  await page.getByRole("button", { name: "Share" }).click();

  const snippet = (label) => page.getByRole("textbox", { name: label }).inputValue();
  async function save(name, file) {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    await download.saveAs(info.outputPath(file));
    return info.outputPath(file);
  }
  const saved = decode(readFileSync(await save("Save picture", "river.png")));
  expect(meanDifference(saved, await capture(river))).toBe(0);
  const query = await read(river, "query");
  expect(query).toMatch(/^period=2&.*target=.*time=12.5/);

  const author = await serve({ "/frame": await snippet("Frame"), "/element": await snippet("Element") });
  const offline = pathToFileURL(await save("Save offline file", "river.html")).href;
  for (const address of [await snippet("Link"), `${author}/frame`, `${author}/element`, offline]) {
    const other = await newPage("webgpu", { viewport: { width: 240, height: 360 } });
    await other.goto(address);
    const copy = (address.endsWith("frame") ? other.frameLocator("iframe") : other).locator("kawanami-river");
    await copy.locator(".picture").evaluate(
      (box, { width, height }) => {
        box.style = `flex: none; min-height: 0; width: ${width}px; height: ${height}px`;
      },
      { width: saved.width, height: saved.height },
    );
    await ready(copy);
    expect(await read(copy, "query")).toBe(query);
    if (address === offline) expect(meanDifference(await capture(copy), saved)).toBeLessThan(1);
    await other.close();
  }
});

test("text from a link reaches no snippet or file", async ({ newPage, site }) => {
  const markup = encodeURIComponent('"><script>alert(1)</script>');
  const { page } = await openModel({ newPage, site }, `camera=${markup}&${markup}=1&period=2#${markup}`, {
    path: "index.html",
  });
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("textbox")).toHaveCount(3);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Save offline file").click(),
  ]);
  const texts = await page.getByRole("textbox").evaluateAll((boxes) => boxes.map(({ value }) => value));
  for (const text of [...texts, readFileSync(await download.path(), "utf8")]) {
    expect(text).toMatch(/period="?2/);
    expect(text).not.toMatch(/alert(\(|%28)1/);
  }
});

test("the demo's address follows sliders and presets without filling the history", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "", { path: "index.html" });
  const length = await page.evaluate(() => history.length);
  await expect(page.getByRole("slider")).toHaveCount(3);
  for (const period of ["1", "2", "2.5"]) await page.getByRole("slider", { name: "Period" }).fill(period);
  await expect(page).toHaveURL(`${site}/index.html?period=2.5`);

  await page.getByRole("button", { name: "Fresh breeze" }).click();
  await expect(page).toHaveURL(`${site}/index.html?preset=fresh-breeze`);
  await expect(page.getByRole("button", { pressed: true })).toHaveText("Fresh breeze");
  await page.getByRole("button", { name: "More settings" }).click();
  await expect(page.getByRole("slider", { name: "Wind speed" })).toHaveValue(
    `${await read(river, "windSpeed")}`,
  );
  expect(await page.evaluate(() => history.length)).toBe(length);

  await page.getByRole("navigation").getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Readers get").selectOption("the picture alone");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /\?preset=fresh-breeze&controls=none$/,
  );
  await page.keyboard.press("Escape");

  await page.evaluate(() => {
    history.replaceState = () => {
      window.wasRefused = true;
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  await page.getByRole("navigation").getByLabel("Language").selectOption("ja");
  await page.waitForFunction(() => window.wasRefused);
  await expect(page.getByRole("slider", { name: "周期" })).toBeVisible();
  await expect(page.getByRole("link", { name: "教材" })).toHaveAttribute("href", "lessons/index.ja.html");
});
