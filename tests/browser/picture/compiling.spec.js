// No frame should wait for a shader to compile, where the browser can do that in the background.
import { assign, capture, expect, meanDifference, test, twoFrames } from "../support/index.js";
import { gpuRests, spy } from "../support/spy.js";

function countCompiling() {
  const { createRenderPipeline, createRenderPipelineAsync } = GPUDevice.prototype;
  Object.assign(window, { waitedFor: [], compiling: [] });
  GPUDevice.prototype.createRenderPipeline = function (descriptor) {
    window.waitedFor.push(descriptor.fragment?.entryPoint);
    return createRenderPipeline.call(this, descriptor);
  };
  GPUDevice.prototype.createRenderPipelineAsync = function (descriptor) {
    window.compiling.push(createRenderPipelineAsync.call(this, descriptor));
    return window.compiling.at(-1);
  };
}

async function compiledAhead(page) {
  await twoFrames(page);
  await page.evaluate(() => Promise.all(window.compiling).then(Boolean));
}

const OPTIONS = { viewport: { width: 64, height: 36 }, before: `(${countCompiling})()` };

for (const query of ["depth=1&mist=0.5", "camera=side", "view=elevation", "view=shaded"]) {
  test(`the first frame of ${query} finds its pipelines ready`, async ({ open }) => {
    const { page, river } = await open("webgpu", `paused&quality=low&controls=none&${query}`, OPTIONS);
    await capture(river);
    expect(await page.evaluate(() => window.compiling.length)).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.waitedFor)).toEqual([]);
  });
}

test("so does a drag of depth or mist, and the mist comes out as if it had been there from the start", async ({
  open,
}) => {
  const { page, river } = await open("webgpu", "paused&quality=low&controls=depth,mist", {
    ...OPTIONS,
    viewport: { width: 96, height: 300 },
  });
  await compiledAhead(page);
  for (const change of [{ depth: 1 }, { depth: 3, mist: 0.5 }, { depth: 1 }]) {
    await assign(river, change);
    await capture(river);
  }
  expect(await page.evaluate(() => window.waitedFor)).toEqual([]);

  await river.evaluate((element) => element.seek(0));
  await assign(river, { mist: 0 });
  const clear = await capture(river);
  await assign(river, { mist: 0.5 });
  const turnedOn = await capture(river);
  // Setting the clock starts the mist again, all in one frame.
  await river.evaluate((element) => element.seek(0));
  expect(meanDifference(turnedOn, await capture(river))).toBeLessThan(0.01 * meanDifference(turnedOn, clear));
});

test("a camera that takes the water off the swell's map finds its pipeline ready", async ({ open }) => {
  const { page, river } = await open("webgpu", "paused&quality=low&controls=none", OPTIONS);
  await compiledAhead(page);
  await assign(river, { fov: 10, period: 0.5, lod: "middle" });
  await capture(river);
  expect(await page.evaluate(() => window.waitedFor)).toEqual([]);
});

function logLinking() {
  const gl = WebGL2RenderingContext.prototype;
  window.log = [];
  for (const name of ["linkProgram", "getShaderParameter", "getProgramParameter", "getUniformLocation"]) {
    const original = gl[name];
    gl[name] = function (...parameters) {
      window.log.push(name);
      return original.apply(this, parameters);
    };
  }
}

test("WebGL2 has all its programs under way before it waits for one, and a drag of mist links none", async ({
  open,
}) => {
  const viewport = { width: 96, height: 300 };
  const { page, river } = await open("webgl2", "paused&quality=low&controls=mist", {
    viewport,
    before: logLinking,
  });
  const log = await page.evaluate(() => window.log);
  expect(log.findIndex((name) => name !== "linkProgram")).toBeGreaterThan(15);

  await twoFrames(page);
  await page.evaluate(() => window.log.splice(0));
  await assign(river, { mist: 0.5 });
  await capture(river);
  expect(await page.evaluate(() => window.log)).not.toContain("linkProgram");
});

test("on WebGL2, a shader that the driver refuses stops nothing until a frame needs it", async ({ open }) => {
  function spoilMarch() {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes("steps_per_third") ? "refused" : source);
    };
  }
  const { page, river } = await open("webgl2", "paused&quality=low&controls=mist", {
    viewport: { width: 96, height: 300 },
    before: `(${spoilMarch})(); (${spy})()`,
  });
  await gpuRests(page);
  const context = await river.locator("canvas").evaluateHandle((canvas) => canvas.getContext("webgl2"));
  await page.waitForTimeout(2000);
  expect(await context.evaluate((gl) => gl.isContextLost())).toBe(false);

  await assign(river, { mist: 0.5 });
  await expect(page.getByRole("alert")).toHaveText(/keeps stopping/, { timeout: 120_000 });
});
