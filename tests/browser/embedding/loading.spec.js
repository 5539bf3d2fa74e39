import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../../scripts/shell.mjs";
import {
  assign,
  BACKENDS,
  expect,
  expectRiver,
  read,
  ready,
  SCRIPT,
  STRICT_POLICY,
  still,
  test,
} from "../support/index.js";
import { holdBack } from "../support/network.js";
import { spy, withoutWebgl } from "../support/spy.js";

// The target for WebGPU is 230 kB, which docs/performance.md shows as missed. This stops the miss from growing unseen.
const BUDGET_BYTES = { webgpu: 290_000, webgl2: 950_000 };

const isWasm = (request) => request.url.endsWith(".wasm");
const fileFor = (url) => readFileSync(join(DIST, basename(url.split("?")[0])));

for (const backend of BACKENDS) {
  test(`embed.html draws under a strict CSP, within its download budget, on ${backend}`, async ({
    newPage,
    serve,
  }) => {
    const sizes = {};
    const intercept = ({ url }) => {
      sizes[basename(url.split("?")[0])] = gzipSync(fileFor(url)).length;
    };
    const page = await newPage(backend);
    const origin = await serve({}, { headers: { "Content-Security-Policy": STRICT_POLICY }, intercept });
    await page.goto(`${origin}/dist/embed.html?paused&quality=low`);
    const river = page.locator("kawanami-river");
    await ready(river);
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    console.log(`${backend}: ${total} bytes gzip before the first frame`, sizes);

    await expectRiver(river);
    expect((await read(river, "readouts")).backend).toBe(backend);
    expect(total).toBeLessThanOrEqual(BUDGET_BYTES[backend]);
  });
}

test("it draws from a deep Japanese path, with a wrong MIME type and a strict CSP", async ({
  newPage,
  serve,
}) => {
  const mount = "/物理 II/波 の 授業/dist/";
  const outside = [];
  function intercept(request, response) {
    if (!decodeURIComponent(request.url).startsWith(mount)) outside.push(request.url);
    return (
      isWasm(request) && response.writeHead(200, { "Content-Type": "text/plain" }).end(fileFor(request.url))
    );
  }
  const html = `<script type="module" src="..${mount}kawanami.js"></script>${still('controls="all" lang="ja"')}`;
  const headers = { "Content-Security-Policy": STRICT_POLICY };
  const page = await newPage("webgpu");
  await page.goto(
    `${await serve({ "/week1/waves.html": html }, { mount, headers, intercept })}/week1/waves.html`,
  );

  await expectRiver(page.locator("kawanami-river"));
  await expect(page.getByLabel("水深", { exact: true })).toBeEnabled();
  expect(outside.filter((url) => url !== "/favicon.ico")).toEqual(["/week1/waves.html"]);
});

const FAULTS = {
  missing: (response) => response.writeHead(404).end(),
  "cut short": (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2)),
  "a login page": (response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end("<h1>Sign in</h1>"),
};
for (const [fault, answer] of Object.entries(FAULTS)) {
  test(`a wasm that is ${fault} is named in a message`, async ({ newPage, serve }) => {
    const intercept = (request, response) => isWasm(request) && answer(response, fileFor(request.url));
    const page = await newPage("webgpu", { allowErrors: /404/ });
    await page.goto(`${await serve({}, { intercept })}/dist/embed.html`);

    const message = /kawanami-webgpu-\w+\.wasm did not arrive/;
    await expect(ready(page.locator("kawanami-river"))).rejects.toThrow(message);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(page.getByRole("progressbar")).toBeHidden();
  });
}

for (const [part, attributes] of [
  ["instruments", 'instruments="ruler"'],
  ["panel", 'controls="all"'],
]) {
  test(`a missing script for the ${part} is named, the river still draws, and it can be tried again`, async ({
    newPage,
    serve,
  }) => {
    let isDown = true;
    const intercept = ({ url }, response) =>
      isDown && url.includes(`/${part}-`) && response.writeHead(404).end();
    const page = await newPage("webgpu", { allowErrors: /404|Failed to fetch/ });
    await page.goto(await serve({ "/": SCRIPT + still(attributes) }, { intercept }));
    await expect(page.getByRole("status")).toContainText(`${part}-*.js did not arrive`);
    await expectRiver(page.locator("kawanami-river"));

    isDown = false;
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".card, .more select").first()).toBeAttached();
    await expect(page.getByText("did not arrive")).toBeHidden();
  });
}

test("a download that fails once is tried again, whichever it is", async ({ newPage, serve }) => {
  const failed = new Set();
  const intercept = ({ url }, response) =>
    /-\w{8}\.(js|wasm)$/.test(url) && !failed.has(url) && failed.add(url) && response.writeHead(503).end();
  const page = await newPage("webgl2", { allowErrors: /503/, viewport: { width: 320, height: 400 } });
  await page.goto(
    await serve({ "/": SCRIPT + still('controls="depth" instruments="ruler" lang="ja"') }, { intercept }),
  );
  await expectRiver(page.locator("kawanami-river"));
  await expect(page.getByLabel("水深", { exact: true })).toBeVisible();
  await expect(page.getByRole("group", { name: "ものさし" })).toBeVisible();
  await expect(page.getByRole("button", { name: "再生" })).toBeVisible();
  expect(failed.size).toBe(7);
});

test("a river out of sight has its values, and makes no device until it is seen", async ({ visit }) => {
  const { page, river } = await visit("webgpu", still('style="margin-top: 900vh"'), { before: spy });
  await expect.poll(async () => (await read(river, "readouts")).backend).toBe("webgpu");
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => spy.alive().devices)).toBe(0);
  await river.scrollIntoViewIfNeeded();
  await expectRiver(river);
  expect(await page.evaluate(() => spy.alive().devices)).toBe(1);
});

test("a download that stalls shows its progress, gives up after a second try, and can be tried again", async ({
  newPage,
  serve,
}) => {
  let stalls = 0;
  function intercept(request, response) {
    if (!isWasm(request) || stalls === 2) return false;
    const bytes = fileFor(request.url);
    response.write(bytes.subarray(0, bytes.length / 2));
    stalls++;
    return true;
  }
  const page = await newPage("webgpu");
  await page.clock.install();
  await page.goto(await serve({ "/": SCRIPT + still() }, { intercept }));
  await expect.poll(() => read(page.getByRole("progressbar"), "value")).toBeCloseTo(0.5, 2);

  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByRole("alert")).toHaveText(/did not arrive/, { timeout: 1000 });
  }).toPass();
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRiver(page.locator("kawanami-river"));
});

test("a CSP that forbids wasm gets a message with the missing word", async ({ newPage, serve }) => {
  const headers = { "Content-Security-Policy": "default-src 'self'; script-src 'self'" };
  const page = await newPage("webgpu", { allowErrors: /Content Security/i });
  await page.goto(`${await serve({}, { headers })}/dist/embed.html`);
  await expect(page.getByRole("alert")).toHaveText(/'wasm-unsafe-eval'/);
});

test("every file that the script fetches is named by its content, so releases cannot mix", () => {
  const fetched = new Set();
  function follow(name) {
    for (const [, file] of readFileSync(join(DIST, name), "utf8").matchAll(
      /(?:import|URL)\("\.\/([^"]+)"/g,
    )) {
      fetched.add(file);
      if (file.endsWith(".js")) follow(file);
    }
  }
  follow("kawanami.js");
  for (const wasm of readdirSync(DIST).filter((name) => name.endsWith(".wasm")))
    expect(fetched).toContain(wasm);
  for (const name of fetched) {
    expect(name).toContain(createHash("sha256").update(fileFor(name)).digest("hex").slice(0, 8));
  }
});

test("the placeholder has the final size, whatever the controls and language", async ({ newPage, serve }) => {
  const kinds = [
    "",
    'controls="all" lang="ja"',
    'controls="depth, camera, floats, eye"',
    'period="?" controls="none"',
  ];
  const html = kinds.map((attributes) => `<kawanami-river ${attributes}></kawanami-river>`).join("");
  const page = await newPage("webgl2", { viewport: { width: 500, height: 1600 } });
  await page.addInitScript(withoutWebgl);
  const letThrough = await holdBack(page, /-\w{8}\.(wasm|js)$/);
  await page.goto(await serve({ "/": SCRIPT + html }));
  const boxes = () =>
    page.locator(".picture, .bar").evaluateAll((all) => all.map((box) => box.getBoundingClientRect()));

  await expect(page.getByRole("progressbar")).toHaveCount(kinds.length);
  const before = await boxes();
  expect(before[0].width / before[0].height).toBeCloseTo(16 / 9, 2);
  letThrough();
  await expect(page.getByRole("alert")).toHaveCount(kinds.length);
  await expect(page.getByLabel("水深", { exact: true })).toBeVisible();
  expect(await boxes()).toEqual(before);
});

for (const [width, lang] of [
  [340, "ja"],
  [700, "en"],
  [1200, "ja"],
]) {
  test(`instruments do not move the page as they load, ${width} px wide`, async ({ newPage, serve }) => {
    const kinds = [
      'instruments="ruler, stopwatch"',
      'instruments="readouts, gauge, section, compass, stats"',
      'instruments="readouts" readout-list="wavelength"',
      'view="zones"',
      'view="hidden-line" camera="top" span="20"',
    ];
    const page = await newPage("webgl2", { viewport: { width, height: 900 } });
    // Drawing only fills in figures, which can wrap in the narrowest box. Wider pictures take long in software.
    const draws = width < 400;
    if (!draws) await page.addInitScript(withoutWebgl);
    for (const kind of kinds) {
      const letThrough = await holdBack(page, /\.wasm$/);
      const html = `<kawanami-river paused quality="low" lang="${lang}" ${kind}></kawanami-river>`;
      await page.goto(await serve({ "/": SCRIPT + html }));
      const river = page.locator("kawanami-river");
      await expect(page.getByRole("progressbar")).toBeVisible();
      const before = await river.boundingBox();
      letThrough();
      await (draws ? ready(river) : expect(ready(river)).rejects.toThrow("WebGL2"));
      await expect(river.locator(".card").first()).toBeVisible();
      expect.soft((await river.boundingBox()).height, kind).toBeCloseTo(before.height, 0);
    }
  });
}

test("the picture has its own shape back when the instruments go", async ({ visit }) => {
  const html = '<kawanami-river instruments="compass"></kawanami-river>';
  const { river } = await visit("webgl2", html, { before: withoutWebgl });
  await expect(river.locator(".card")).toBeVisible();
  const picture = river.locator(".picture");
  expect(await read(picture, "offsetHeight")).not.toBe(171);
  await assign(river, { instruments: "" });
  // The page's margins leave it 304 px of width.
  await expect.poll(() => read(picture, "offsetHeight")).toBe(171);
});

test("a river far down the page loads nothing until it is asked for", async ({ newPage, serve }) => {
  const page = await newPage("webgpu");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(await serve({ "/": `${SCRIPT}<div style="height: 3000px"></div>${still('period="2"')}` }));
  await page.waitForLoadState("networkidle");
  const river = page.locator("kawanami-river");
  expect(await read(river, "period")).toBe(2);
  await expect(river.locator(".caption")).toContainText("Period 2 s");
  expect(requests.join()).not.toContain(".wasm");

  await ready(river);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
});

test("the script may be loaded twice, and a property set before it", async ({ visit }) => {
  const { page, river } = await visit(
    "webgpu",
    `<script type="module" src="/dist/kawanami.js?again"></script>
     <div style="display: flex">${still('period="3"')}${still()}</div>
     <script>document.querySelector("kawanami-river").period = 2</script>`,
  );
  for (const each of await page.locator("kawanami-river").all()) await expectRiver(each);
  expect(await read(river, "period")).toBe(2);
  await assign(river, { period: "900 ms" });
  expect(await read(river, "period")).toBe(0.9);
  await river.evaluate((element) => element.setAttribute("period", "2.5"));
  expect(await read(river, "period")).toBe(2.5);
});
