// The probe, on pages whose work is known.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { steadyFigures, takeSample } from "../harness/figures.mjs";
import { startSession } from "../harness/session.mjs";

const session = await startSession({ size: { width: 64, height: 64 }, warmUpFrames: 2 });
after(() => session.close());

const pageOf = (script, ...parameters) => ({
  name: `${script.name}(${parameters})`,
  path: "/test.html",
  body: `<canvas></canvas><script type="module">(${script})(...${JSON.stringify(parameters)})</script>`,
});

async function drawEachFrame(format) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const context = document.querySelector("canvas").getContext("webgpu");
  context.configure({ device, format: navigator.gpu.getPreferredCanvasFormat() });
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  window.kept = [
    device.createTexture({ size: [100, 10], format, usage, sampleCount: 4 }).createView(),
    device.createTexture({ size: [4, 4], format: "r8unorm", usage, mipLevelCount: 3 }),
    device.createBuffer({ size: 400, usage: GPUBufferUsage.UNIFORM }),
    device.createBuffer({ size: 8000, usage: GPUBufferUsage.UNIFORM }),
  ];
  window.kept[3].destroy();
  const module = device.createShaderModule({
    code: `@vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
      @fragment fn paint() -> @location(0) vec4f { return vec4f(); }`,
  });
  const fragment = { module, targets: [{ format: navigator.gpu.getPreferredCanvasFormat() }] };
  const pipeline = device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment });
  window.timestamps = [];
  requestAnimationFrame(function draw(timestamp) {
    window.timestamps.push(timestamp);
    const encoder = device.createCommandEncoder();
    const view = context.getCurrentTexture().createView();
    for (const label of ["first", "second", "second"]) {
      const colorAttachments = [{ view, loadOp: "clear", storeOp: "store" }];
      const pass = encoder.beginRenderPass({ label, colorAttachments });
      pass.setPipeline(pipeline);
      pass.draw(3);
      pass.end();
    }
    device.queue.submit([encoder.finish()]);
    requestAnimationFrame(draw);
  });
}

test("passes, commands, memory and the clock are as the page made them", async () => {
  const { sample, timestamps } = await session.visit(pageOf(drawEachFrame, "rgba16float"), async (frame) => ({
    sample: await takeSample(frame, 5),
    timestamps: await frame.evaluate(() => window.timestamps),
  }));
  const { passes, commands, gpuMs } = steadyFigures("", [sample]);
  const runs = Object.fromEntries(passes.map(({ label, runsPerFrame }) => [label, runsPerFrame]));
  assert.deepEqual(runs, { first: 1, second: 2 });
  assert.equal(commands, 5);
  assert.ok(gpuMs > 0);
  assert.equal(sample.memoryBytes, 100 * 10 * 8 * 4 + (16 + 4 + 1) + 400);
  assert.ok(Math.abs(timestamps.at(-1) - timestamps.at(-4) - 50) < 1e-6);
});

test("a page with a validation error gives no figure", async () => {
  // This format cannot be multisampled.
  assert.equal(
    await session.visit(pageOf(drawEachFrame, "rgba32uint"), (frame) => takeSample(frame, 5)),
    undefined,
  );
  assert.match(session.failures.at(-1).message, /multisampl/i);
});
