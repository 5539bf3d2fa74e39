import {
  assign,
  BACKENDS,
  capture,
  expect,
  expectRiver,
  meanDifference,
  PLAIN_HOST,
  read,
  ready,
  STILL,
  still,
  test,
} from "../support/index.js";
import { spy, withoutWebgl } from "../support/spy.js";

const backendOf = async (river) => (await read(river, "readouts")).backend;

/** Kills the page's device or context, and waits for the next one. */
async function loseAndRecover(page, river) {
  await page.evaluate(() => spy.loseGpu());
  await page.waitForFunction(() => spy.alive().devices + spy.alive().contexts > 0, null, { polling: 50 });
  await river.evaluate((element) => element.capture());
}

test("plain HTTP draws with WebGL2", async ({ newPage, site }) => {
  const page = await newPage("webgpu");
  await page.goto(`${site.replace("127.0.0.1", PLAIN_HOST)}/embed.html?${STILL}`);
  const river = page.locator("kawanami-river");
  await expectRiver(river);
  expect(await backendOf(river)).toBe("webgl2");
});

test("a refused device falls back on WebGL2, keeping the settings and notices", async ({ open }) => {
  const before = () => {
    GPUAdapter.prototype.requestDevice = () => Promise.reject(new DOMException("No", "OperationError"));
  };
  const { river } = await open("webgpu", `${STILL}&period=2&depth=deep`, { before });
  await expectRiver(river);
  expect(await read(river, "readouts")).toMatchObject({
    backend: "webgl2",
    notices: [{ code: "unreadable" }],
  });
  expect(await read(river, "period")).toBe(2);
});

for (const [attributes, message] of [
  ["", /Neither WebGPU nor WebGL2.*acceleration/],
  ['backend="WebGPU"', /WebGPU is not available.*backend=webgpu/],
  ['lang="ja"', /WebGPU も WebGL2 も使えません/],
]) {
  test(`with no GPU and [${attributes}] a message stands, and sliders drive the readouts`, async ({
    visit,
  }) => {
    const html = `<kawanami-river depth="10" ${attributes}></kawanami-river>`;
    const { page, river } = await visit("webgl2", html, { before: withoutWebgl });
    await expect(ready(river)).rejects.toThrow(message);
    await expect(page.getByRole("alert")).toHaveText(message);

    await page.locator("#period").fill("2");
    // gT²/2π
    await expect(page.locator(".readouts")).toContainText("6.25 m");
    await expect(page.locator(".failure")).toContainText("6.25 m");
    expect(await backendOf(river)).toBeUndefined();
  });
}

for (const backend of BACKENDS) {
  test(`after a loss the same river returns, paused or playing, on ${backend}`, async ({ visit }) => {
    const html = still('width="128" period="2" target="3,5,0" time="7"');
    const { page, river } = await visit(backend, html, { before: spy });
    const before = await capture(river);
    await loseAndRecover(page, river);
    expect(meanDifference(await capture(river), before)).toBeLessThan(0.1);
    expect(await read(river, "time")).toBe(7);

    await assign(river, { paused: false });
    await loseAndRecover(page, river);
    const time = await read(river, "time");
    await expect.poll(() => read(river, "time")).toBeGreaterThan(time);
    await assign(river, { paused: true });
    await expectRiver(river);
    expect(await backendOf(river)).toBe(backend);
  });
}

test("a GPU that keeps dying hands over to WebGL2, then to a message with a way to retry", {
  tag: "@long",
}, async ({ visit }) => {
  const { page, river } = await visit("webgpu", still('period="2"'), { before: spy });
  await ready(river);
  await river.evaluate((element) => {
    element.addEventListener("error", ({ message }) => {
      window.reported = message;
    });
    window.used = new Set();
    window.killer = setInterval(() => {
      window.used.add(element.readouts.backend);
      spy.loseGpu();
    }, 50);
  });
  await expect(page.getByRole("alert")).toHaveText(/keeps stopping/, { timeout: 150_000 });
  await expect(page.locator(".failure")).toContainText("period 2 s");
  expect(await page.evaluate(() => [...used].filter(Boolean))).toEqual(["webgpu", "webgl2"]);
  expect(await page.evaluate(() => reported)).toMatch(/keeps stopping/);

  await page.evaluate(() => clearInterval(killer));
  await page.getByRole("button", { name: "Try again" }).click();
  await expectRiver(river);
  expect(await backendOf(river)).toBe("webgpu");
});

test("a change of back end while shaders compile overtakes that start, and leaves no device", async ({
  visit,
}) => {
  function holdPipelines() {
    const { createRenderPipelineAsync } = GPUDevice.prototype;
    const released = new Promise((release) => Object.assign(window, { release }));
    GPUDevice.prototype.createRenderPipelineAsync = function (wanted) {
      window.isCompiling = true;
      return released.then(() => createRenderPipelineAsync.call(this, wanted));
    };
  }
  const { page, river } = await visit("webgpu", still(), { before: `(${holdPipelines})(); (${spy})()` });
  await page.waitForFunction(() => window.isCompiling);
  await assign(river, { backend: "webgl2" });
  await expect.poll(() => backendOf(river)).toBe("webgl2");
  await page.evaluate(() => window.release());
  await expectRiver(river);
  expect(await backendOf(river)).toBe("webgl2");
  await expect.poll(() => page.evaluate(() => spy.alive())).toMatchObject({ devices: 0, contexts: 1 });
});
