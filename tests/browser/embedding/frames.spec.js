import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../../../scripts/shell.mjs";
import { BACKENDS, expect, expectRiver, read, STILL, test } from "../support/index.js";

/** A page of one origin that frames a file of dist/ from another. */
async function openFramed({ newPage, serve }, file, attributes, { headers, ...options } = {}) {
  const src = `${await serve({}, { headers })}/dist/${file}`;
  const page = await newPage("webgpu", { viewport: { width: 360, height: 280 }, ...options });
  await page.goto(
    await serve({ "/": `<iframe src="${src}" width="320" height="240" ${attributes}></iframe>` }),
  );
  return page.frameLocator("iframe");
}

for (const backend of BACKENDS) {
  test(`the offline file draws from a disk with no network, on ${backend}`, async ({ newPage }) => {
    const page = await newPage(backend, { offline: true });
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const address = `${pathToFileURL(join(DIST, "kawanami-offline.html"))}?${STILL}&period=2&lang=ja&controls`;
    await page.goto(address);

    await expectRiver(page.locator("kawanami-river"));
    await expect(page.getByLabel("周期", { exact: true })).toHaveValue("2");
    expect(requests).toEqual([address]);
  });
}

test("the offline file draws in a sandbox, and shows a picture that it cannot download", async ({
  newPage,
  serve,
}) => {
  const file = `kawanami-offline.html?${STILL}&controls=all`;
  const frame = await openFramed({ newPage, serve }, file, 'sandbox="allow-scripts"', {
    allowErrors: /download/i,
  });
  await expectRiver(frame.locator("kawanami-river"));
  await frame.getByRole("button", { name: "Save picture" }).click();
  await expect(frame.getByRole("dialog").locator("canvas")).toBeVisible();
  await expect(frame.getByRole("button", { name: "Save offline file" })).toBeHidden();
});

test("embed.html draws in a sandbox if the server sends CORS headers", async ({ newPage, serve }) => {
  const headers = { "Access-Control-Allow-Origin": "*" };
  const frame = await openFramed({ newPage, serve }, `embed.html?${STILL}`, 'sandbox="allow-scripts"', {
    headers,
  });
  await expectRiver(frame.locator("kawanami-river"));
});

test("without them it points to the offline file, settings and all", async ({ newPage, serve }) => {
  const allowErrors = /CORS|ERR_FAILED/;
  const frame = await openFramed({ newPage, serve }, "embed.html?period=2", 'sandbox="allow-scripts"', {
    allowErrors,
  });
  const link = frame.getByRole("link", { name: "kawanami-offline.html" }).first();
  await expect(link).toBeVisible();
  await expect(link).toHaveAttribute("href", /\/dist\/kawanami-offline\.html\?period=2$/);
});

for (const file of ["embed.html", "kawanami-offline.html"]) {
  test(`with scripts off, ${file} says so`, async ({ newPage, serve }) => {
    const frame = await openFramed({ newPage, serve }, file, "sandbox", {
      allowErrors: /Blocked script|CORS|ERR_FAILED/,
    });
    await expect(frame.locator("noscript p").first()).toBeVisible();
    await expect(frame.locator("noscript p").first()).toHaveText(/needs JavaScript/);
  });
}

test("a 320×240 frame with no permissions holds picture and controls, and no dead button", async ({
  newPage,
  serve,
}) => {
  const frame = await openFramed({ newPage, serve }, `embed.html?${STILL}&controls`, "");
  const river = frame.locator("kawanami-river");
  await expectRiver(river);
  await expect(frame.getByRole("button")).toHaveCount(1);
  for (const control of await frame.locator("input, .readouts span, .bar .pause").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
  const overflowing = await frame
    .locator("html, .below, .readouts, label")
    .evaluateAll(
      (boxes) =>
        boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)
          .length,
    );
  expect(overflowing).toBe(0);

  await river.evaluate((element) => {
    document.execCommand = () => false;
    return element.share();
  });
  await frame.getByRole("button", { name: "Copy" }).first().click();
  const link = frame.getByLabel("Link", { exact: true });
  await expect(link).toBeFocused();
  expect([await read(link, "selectionStart"), await read(link, "selectionEnd")]).toEqual([
    0,
    (await link.inputValue()).length,
  ]);
  await expect(frame.getByRole("dialog").getByRole("status")).toHaveText(/selected/);
});
