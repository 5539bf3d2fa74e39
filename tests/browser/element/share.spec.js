import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { savedBy } from "../support/download.js";
import {
  capture,
  decode,
  expect,
  meanDifference,
  read,
  ready,
  SCRIPT,
  STILL,
  STRICT_POLICY,
  still,
  test,
} from "../support/index.js";
import { openModel } from "../support/model.js";
import { withoutWebgl } from "../support/spy.js";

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

test("the demo's address follows sliders and presets, and only a loss adds to the history", async ({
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
  expect(await page.evaluate(() => history.length)).toBe(length + 1);

  await page.getByRole("navigation").getByRole("button", { name: "Share" }).click();
  await page.getByLabel("Readers get").selectOption("the picture alone");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(
    /embed\.html\?preset=fresh-breeze&controls=none$/,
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

test("a paused river shared as the picture alone shows only that, and can be played", async ({
  newPage,
  site,
}) => {
  const { page, river } = await openModel({ newPage, site }, "paused&instruments=ruler", {
    path: "index.html",
  });
  await river.evaluate((element) => element.share());
  await page.getByLabel("Readers get").selectOption("the picture alone");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  expect(await river.locator(".picture").boundingBox()).toEqual({ x: 0, y: 0, width: 800, height: 600 });
  await page.getByRole("button").click();
  expect(await read(river, "paused")).toBe(false);
});

test("Share and its files work where Trusted Types are required, and the status follows each try", async ({
  newPage,
  serve,
}) => {
  let isDown = true;
  const headers = { "Content-Security-Policy": `${STRICT_POLICY}; require-trusted-types-for 'script'` };
  const intercept = ({ url }, response) =>
    isDown && url.includes("offline") && response.end("<h1>Sign in</h1>");
  const page = await newPage("webgl2", { viewport: { width: 500, height: 600 } });
  await page.addInitScript(withoutWebgl);
  await page.goto(await serve({ "/": SCRIPT + still('period="2"') }, { headers, intercept }));
  await page.locator("kawanami-river").evaluate((element) => element.share());
  await expect(page.getByRole("textbox")).toHaveCount(3);

  const [save, status] = [page.getByText("Save offline file"), page.getByRole("dialog").getByRole("status")];
  await save.click();
  await expect(status).toHaveText(/could not be made/);
  isDown = false;
  expect(String(await savedBy(save))).toMatch(/<kawanami-river [^>]*period="2"/);
  await expect(status).toHaveText(/gone to your downloads/);
});

test("Share offers no door that leads nowhere", async ({ newPage, serve }) => {
  const page = await newPage("webgl2", { viewport: { width: 500, height: 600 }, allowErrors: /404/ });
  await page.addInitScript(withoutWebgl);
  const intercept = ({ url }, response) => url.endsWith("embed.html") && response.writeHead(404).end();
  const pages = {
    "/bundled": SCRIPT + still(),
    "/blob": `<iframe width="480" height="560"></iframe><script type="module">
      document.querySelector("iframe").src = URL.createObjectURL(await (await fetch("/dist/kawanami-offline.html")).blob());
    </script>`,
    "/sandbox":
      '<iframe width="480" height="560" sandbox="allow-scripts allow-same-origin" src="/dist/kawanami-offline.html"></iframe>',
  };
  const origin = await serve(pages, { intercept });
  for (const [path, doors, files] of [
    ["/bundled", [/^Element/], []],
    ["/blob", [], ["Save offline file"]],
    ["/sandbox", ["Link"], []],
  ]) {
    await page.goto(origin + path);
    const river = (path === "/bundled" ? page : page.frameLocator("iframe")).locator("kawanami-river");
    await expect(river.getByRole("alert")).toBeVisible();
    await river.evaluate((element) => element.share());
    await expect(river.locator(".snippet label")).toHaveText(doors);
    await expect(river.locator(".files button")).toHaveText(files);
  }
});

test("the Element snippet, on a site that may not load its script, says why and links to the river", async ({
  newPage,
  site,
  serve,
}) => {
  const { page, river } = await openModel({ newPage, site }, "period=2", { allowErrors: /CORS|ERR_FAILED/ });
  await river.evaluate((element) => element.share());
  await page.goto(await serve({ "/": await page.getByRole("textbox", { name: "Element" }).inputValue() }));
  await expect(river).toContainText("CORS");
  await page.getByRole("link").click();
  await expect(page.getByRole("slider", { name: "Period" })).toHaveValue("2");
});
