// The least that any WebGPU page can cost: it fills the canvas with one changing colour.

const adapter = await navigator.gpu.requestAdapter();
const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
const context = canvas.getContext("webgpu") as GPUCanvasContext | null;
if (!adapter || !context) throw new Error("There is no WebGPU");
const device = await adapter.requestDevice();
const format = navigator.gpu.getPreferredCanvasFormat();
context.configure({ device, format });
document.body.append(canvas);

const module = device.createShaderModule({
  code: `
    @group(0) @binding(0) var<uniform> grey: f32;
    @vertex fn place(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
      return vec4f(4.0 * vec2f(f32(index & 1u), f32(index >> 1u)) - 1.0, 0.0, 1.0);
    }
    @fragment fn paint() -> @location(0) vec4f { return vec4f(grey); }`,
});
const fragment = { module, targets: [{ format }] };
const pipeline = device.createRenderPipeline({ layout: "auto", vertex: { module }, fragment });
const buffer = device.createBuffer({ size: 4, usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST });
const entries = [{ binding: 0, resource: { buffer } }];
const group = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });

const draw = (timeMs: number): void => {
  device.queue.writeBuffer(buffer, 0, Float32Array.of((timeMs / 5000) % 1));
  const encoder = device.createCommandEncoder();
  const view = context.getCurrentTexture().createView();
  const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
  pass.setPipeline(pipeline);
  pass.setBindGroup(0, group);
  pass.draw(3);
  pass.end();
  device.queue.submit([encoder.finish()]);
  requestAnimationFrame(draw);
};
draw(0);

export {};
