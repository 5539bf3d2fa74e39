// The rules of browsers and GPUs that cannot be had here, imposed on Chromium.
import {
  assign,
  BACKENDS,
  capture,
  decode,
  expect,
  expectRiver,
  launch,
  read,
  ready,
  SCRIPT,
  STILL,
  still,
  test,
  twoFrames,
} from "../support/index.js";
import { sidewaysDetail } from "../support/pixels.js";
import { spy } from "../support/spy.js";

const TINY = { viewport: { width: 64, height: 36 } };
const backendOf = async (river) => (await read(river, "readouts")).backend;

/** Notes each constant that a stage is given and cannot reach, which WebKit refused until its pull request 67613. */
function watchConstants() {
  Object.assign(window, { unused: [], given: 0 });
  const sources = new WeakMap();
  const { createShaderModule } = GPUDevice.prototype;
  GPUDevice.prototype.createShaderModule = function (descriptor) {
    const module = createShaderModule.call(this, descriptor);
    sources.set(module, descriptor.code);
    return module;
  };
  function bodyOf(code, name) {
    const start = code.search(new RegExp(`\\bfn ${name}\\(`));
    let [end, depth] = [code.indexOf("{", start), 0];
    do depth += { "{": 1, "}": -1 }[code[end++]] ?? 0;
    while (depth > 0);
    return start < 0 ? "" : code.slice(start, end);
  }
  for (const method of ["createRenderPipeline", "createRenderPipelineAsync"]) {
    const create = GPUDevice.prototype[method];
    GPUDevice.prototype[method] = function (descriptor) {
      for (const { module, entryPoint, constants = {} } of [
        descriptor.vertex,
        descriptor.fragment ?? [],
      ].flat()) {
        const reached = new Set([entryPoint]);
        for (const name of reached)
          for (const word of bodyOf(sources.get(module), name).match(/(?<![.\w])[a-z]\w*/gi) ?? [])
            reached.add(word);
        window.given += Object.keys(constants).length;
        window.unused.push(
          ...Object.keys(constants)
            .filter((name) => !reached.has(name))
            .map((name) => `${entryPoint}: ${name}`),
        );
      }
      return create.call(this, descriptor);
    };
  }
}

test("no shader stage is given a constant that it does not use", async ({ open }) => {
  const { page, river } = await open("webgpu", "paused&quality=low&controls=none", {
    ...TINY,
    before: watchConstants,
  });
  for (const change of [
    { model: "paper", mist: 0.5, view: "zones" },
    { view: "elevation" },
    { camera: "side" },
    { view: "shaded" },
  ]) {
    await assign(river, change);
    await capture(river);
  }
  expect(await page.evaluate(() => given)).toBeGreaterThan(10);
  expect(await page.evaluate(() => unused)).toEqual([]);
});

const REFUSALS = {
  "a pipeline"() {
    for (const method of ["createRenderPipeline", "createRenderPipelineAsync"]) {
      const create = GPUDevice.prototype[method];
      GPUDevice.prototype[method] = function (wanted) {
        const isSpoilt = wanted.fragment?.entryPoint === "elevation";
        return create.call(
          this,
          isSpoilt ? { ...wanted, fragment: { ...wanted.fragment, constants: { absent: 1 } } } : wanted,
        );
      };
    }
  },
  "a texture"() {
    const { createTexture } = GPUDevice.prototype;
    GPUDevice.prototype.createTexture = function (wanted) {
      return createTexture.call(
        this,
        wanted.format === "depth16unorm" ? { ...wanted, sampleCount: 3 } : wanted,
      );
    };
  },
  "a buffer, as the device is set up"() {
    GPUDevice.prototype.createBuffer = () => {
      throw new TypeError("Not on this device");
    };
  },
  "the canvas"() {
    GPUCanvasContext.prototype.configure = () => {
      throw new TypeError("Not on this device");
    };
  },
  "a call, by throwing inside a frame"() {
    GPUCommandEncoder.prototype.beginRenderPass = () => {
      throw new TypeError("Not on this device");
    };
  },
};
for (const [what, before] of Object.entries(REFUSALS)) {
  test(`if WebGPU refuses ${what}, \`ready\` resolves on a river drawn with WebGL2`, async ({ open }) => {
    const options = {
      before: `({ ${before} })[${JSON.stringify(what)}]()`,
      allowErrors: /panicked|Not on this device/,
    };
    const { river } = await open("webgpu", `${STILL}&period=2&time=3`, options);
    expect([await backendOf(river), await read(river, "period"), await read(river, "time")]).toEqual([
      "webgl2",
      2,
      3,
    ]);
    await expectRiver(river);
  });
}

test("a pipeline that is refused later also hands over to WebGL2", async ({ open }) => {
  const before = `({ ${REFUSALS["a pipeline"]} })["a pipeline"]()`;
  const { river } = await open("webgpu", `${STILL}&view=shaded`, { before });
  expect(await backendOf(river)).toBe("webgpu");
  await assign(river, { view: "elevation" });
  await expect.poll(() => backendOf(river)).toBe("webgl2");
  await expectRiver(river);
});

for (const backend of BACKENDS) {
  test(`a panic says where it was and why, on ${backend}`, async ({ visit }) => {
    function withoutTextures() {
      GPUDevice.prototype.createTexture = () => {
        throw new TypeError("No textures");
      };
      WebGL2RenderingContext.prototype.createTexture = () => null;
      window.logged = [];
      console.error = (message) => logged.push(message);
    }
    const { page, river } = await visit(backend, still(`backend="${backend}"`), { before: withoutTextures });
    await expect(ready(river)).rejects.toThrow();
    expect(await page.evaluate(() => logged[0])).toMatch(/panicked at \S+\.rs:\d+:\d+:\s+\w+/);
  });
}

test("WebGL2 takes flat values from a triangle's first corner, where it can", async ({ open }) => {
  function offerExtension() {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const extension = {
      FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
      provokingVertexWEBGL: (convention) => Object.assign(window, { convention }),
    };
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === "WEBGL_provoking_vertex" ? extension : getExtension.call(this, name);
    };
  }
  const { page } = await open("webgl2", STILL, { ...TINY, before: offerExtension });
  expect(await page.evaluate(() => window.convention)).toBe(0x8e4d);
});

test("only a pass that blends with its target loads it", async ({ open }) => {
  function watchLoads() {
    window.passes = { load: new Set(), clear: new Set() };
    const { beginRenderPass } = GPUCommandEncoder.prototype;
    GPUCommandEncoder.prototype.beginRenderPass = function (pass) {
      for (const { loadOp } of pass.colorAttachments) passes[loadOp].add(pass.label);
      return beginRenderPass.call(this, pass);
    };
  }
  const { page, river } = await open("webgpu", "paused&quality=high&controls=none&mist=0.5", {
    ...TINY,
    before: watchLoads,
  });
  await river.locator(".view").press("ArrowLeft");
  await twoFrames(page);
  await capture(river);
  expect(await page.evaluate(() => [...passes.clear])).toEqual(
    expect.arrayContaining(["wave map", "reproject", "mips", "mirror", "mist march"]),
  );
  expect(await page.evaluate(() => [...passes.load])).toEqual(["average"]);
});

test("with Android's 8 contexts, 12 rivers all show a picture and none gives up", { tag: "@long" }, async ({
  serve,
}) => {
  const browser = await launch("webgl2", { args: ["--max-active-webgl-contexts=8"] });
  try {
    const page = await browser.newPage({ viewport: { width: 420, height: 120 } });
    await page.addInitScript(spy);
    const html = `<div style="display: flex; flex-wrap: wrap">${still('width="64" paused="off"').repeat(12)}</div>`;
    await page.goto(await serve({ "/": SCRIPT + html }));
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 150_000 });
    const stopped = page.getByRole("button", { name: "Run this river" });
    await expect(stopped).toHaveCount(4);

    const clocks = () => page.locator("kawanami-river").evaluateAll((all) => all.map(({ time }) => time));
    const before = await clocks();
    await expect
      .poll(async () => (await clocks()).filter((time, index) => time > before[index] + 1).length)
      .toBe(8);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await stopped.evaluateAll((all) => all.map((button) => button.remove()));
    for (const view of await page.locator(".view").all())
      expect(sidewaysDetail(decode(await view.screenshot()))).toBeGreaterThan(3);
  } finally {
    await browser.close();
  }
});

test("a phone with only half-float targets is told at once what it lacks", async ({ visit }) => {
  function withoutFloatTargets() {
    const gl = WebGL2RenderingContext.prototype;
    const { getExtension, getSupportedExtensions } = gl;
    gl.getExtension = function (name) {
      return name === "EXT_color_buffer_float" ? null : getExtension.call(this, name);
    };
    gl.getSupportedExtensions = function () {
      return getSupportedExtensions.call(this).filter((name) => name !== "EXT_color_buffer_float");
    };
  }
  const { river } = await visit("webgl2", still(), { before: withoutFloatTargets });
  await expect(ready(river)).rejects.toThrow(/lacks EXT_color_buffer_float/);
});

test("an older browser, with fewer limits than wgpu names, draws with WebGL2", async ({ open }) => {
  function withFewerLimits() {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = function (wanted) {
      const isKnown = !("maxStorageBuffersInVertexStage" in wanted.requiredLimits);
      return isKnown
        ? requestDevice.call(this, wanted)
        : Promise.reject(new DOMException("Unknown", "OperationError"));
    };
  }
  const { river } = await open("webgpu", STILL, { before: withFewerLimits });
  expect(await backendOf(river)).toBe("webgl2");
  await expectRiver(river);
});

test("an older browser, with fewer calls, gets a second device and its instruments", async ({ open }) => {
  function withFewerCalls() {
    delete GPUCanvasContext.prototype.getConfiguration;
    Intl.NumberFormat = class extends Intl.NumberFormat {
      constructor(language, options) {
        if (options?.signDisplay === "negative") throw new RangeError("signDisplay");
        super(language, options);
      }
    };
  }
  const { page, river } = await open("webgpu", `${STILL}&instruments=stats,ruler`, {
    before: `(${withFewerCalls})(); (${spy})()`,
    viewport: { width: 160, height: 160 },
  });
  await page.evaluate(() => spy.loseGpu());
  await expect.poll(() => page.evaluate(() => spy.alive().devices + spy.alive().contexts)).toBe(1);
  await capture(river);
  expect(await backendOf(river)).toBe("webgpu");
  await expect(river.locator(".reading")).toHaveText("4.80 m");
  await river.getByRole("button", { name: /Measure/ }).click();
  await expect(river.locator(".result")).toContainText("a ratio of", { timeout: 150_000 });
});
