// No frame should wait for a shader to compile, where the browser can do that in the background.
import { assign, capture, expect, meanDifference, ready, still, test, twoFrames } from "../support/index.js";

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

for (const query of [
  "depth=1&mist=0.5",
  "camera=side",
  "view=elevation",
  "view=shaded",
  "view=lamp&posts=0,0,1",
]) {
  test(`the first frame of ${query} finds its pipelines ready`, async ({ open }) => {
    const { page, river } = await open("webgpu", `paused&quality=low&controls=none&${query}`, OPTIONS);
    await capture(river);
    expect(await page.evaluate(() => window.compiling.length)).toBeGreaterThan(0);
    expect(await page.evaluate(() => window.waitedFor)).toEqual([]);
  });
}

test("so does a drag of depth or mist, and the mist comes out as if it had been there from the start", {
  tag: "@long",
}, async ({ open }) => {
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

test("a first stone, and a camera that takes the water off the wave map, find theirs ready", async ({
  open,
}) => {
  const { page, river } = await open("webgpu", "paused&quality=low&controls=none", OPTIONS);
  await compiledAhead(page);
  await river.evaluate((element) => element.splash(0, 20));
  await capture(river);
  await assign(river, { fov: 10, period: 0.5, lod: "middle" });
  await capture(river);
  expect(await page.evaluate(() => window.waitedFor)).toEqual([]);
});

/** Notes what wgpu asks of the method that the shim puts on the device, and what it does with the answers. */
function watchShim() {
  const seen = { announced: [], collected: [], bypassed: [], standInUses: [] };
  window.seen = seen;
  const spyOn = (standIn) => {
    const traps = ["get", "set", "has", "getPrototypeOf"].map((trap) => [
      trap,
      (...parameters) => {
        seen.standInUses.push(`${trap} ${String(parameters[1])}`);
        return Reflect[trap](...parameters);
      },
    ]);
    return new Proxy(standIn, Object.fromEntries(traps));
  };

  const { createRenderPipeline } = GPUDevice.prototype;
  let shim;
  Object.defineProperty(GPUDevice.prototype, "createRenderPipeline", {
    set(method) {
      shim = (wanted) => {
        const answer = method(wanted);
        const isReal = answer instanceof GPURenderPipeline;
        seen[isReal ? "collected" : "announced"].push(wanted.label ?? "");
        return isReal ? answer : spyOn(answer);
      };
    },
    get: () => shim ?? createRenderPipeline,
  });

  const { setPipeline } = GPURenderPassEncoder.prototype;
  GPURenderPassEncoder.prototype.setPipeline = function (pipeline) {
    if (!(pipeline instanceof GPURenderPipeline)) seen.standInUses.push("setPipeline");
    else if (!seen.collected.includes(pipeline.label)) seen.bypassed.push(pipeline.label);
    return setPipeline.call(this, pipeline);
  };
}

test("wgpu still makes pipelines in the way that compile-webgpu.ts relies on", async ({ visit }) => {
  const { page, river } = await visit("webgpu", still('backend="webgpu"'), { before: watchShim });
  const failure = await ready(river).catch((error) => error);
  const { announced, collected, bypassed, standInUses } = await page.evaluate(() => window.seen);
  const advice = (change, remedy) =>
    `${change}. In www/engine/compile-webgpu.ts, ${remedy}. ` +
    "If wgpu can now compile pipelines asynchronously, use that and delete the file.";

  const hasNewCall = advice(
    "wgpu no longer calls device.createRenderPipeline",
    "catch the call that it makes",
  );
  expect(announced.length, hasNewCall).toBeGreaterThan(0);
  expect(bypassed, hasNewCall).toEqual([]);

  const lacksLabels = advice("Pipelines no longer have a label each", "tell them apart by something else");
  expect(announced, lacksLabels).toEqual([...new Set(announced)].filter(Boolean));
  expect(announced, lacksLabels).toEqual(expect.arrayContaining(collected));

  const usesStandIn = advice("wgpu now uses the stand-in for a pipeline", "give the stand-in what is used");
  expect(standInUses, usesStandIn).toEqual([]);
  expect(failure).toBeUndefined();
});

/** Makes WebGL2's compiler refuse each shader that holds `word`. */
function spoilShaders(word) {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    shaderSource.call(this, shader, source.includes(word) ? "refused" : source);
  };
}

test("on WebGL2, a shader that the driver refuses in the first frame ends in a message", async ({
  visit,
}) => {
  const { page, river } = await visit("webgl2", still(), { before: `(${spoilShaders})("main")` });
  await expect(ready(river)).rejects.toThrow(/keeps stopping/);
  await expect(page.getByRole("alert")).toHaveText(/keeps stopping/);
});

test("so does one that only a later frame needs", async ({ open }) => {
  const { page, river } = await open("webgl2", "paused&quality=low&controls=mist", {
    viewport: { width: 96, height: 300 },
    before: `(${spoilShaders})("steps_per_third")`,
  });
  await capture(river);
  await assign(river, { mist: 0.5 });
  await expect(page.getByRole("alert")).toHaveText(/keeps stopping/, { timeout: 120_000 });
});
