// wgpu asks for pipelines one at a time, and the browser compiles each in turn. Asked through the
// asynchronous call, it compiles them on several cores, and wgpu's own calls then find them ready.
import type { Gpu, River } from "../engine/api.ts";

/** The browser remembers a pipeline only while someone holds it, so keep what this gives. */
export async function compileAhead(gpu: Gpu, river: River): Promise<unknown> {
  const device = gpu.device();
  const compiling: Promise<unknown>[] = [];
  if (device) {
    device.createRenderPipeline = (descriptor) => {
      compiling.push(device.createRenderPipelineAsync(descriptor));
      return {} as GPURenderPipeline;
    };
    gpu.describePipelines(river);
    Reflect.deleteProperty(device, "createRenderPipeline");
  }
  const compiled = Promise.allSettled(compiling);
  // The requests leave in a microtask. After that, this thread is free for the land.
  await undefined;
  gpu.generateLand();
  return compiled;
}
