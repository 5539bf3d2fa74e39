// wgpu asks for pipelines one at a time, and the browser compiles each in turn. Asked through the
// asynchronous call, it compiles them on several cores, and wgpu's own calls then find them ready.
import type { Gpu } from "../engine/api.ts";

/**
 * Compiles the pipelines that `announce` asks for. WebGL2 has no such call, and compiles each when it is needed.
 * The browser remembers a pipeline only while someone holds it, so keep what this gives.
 */
export function compileAhead(gpu: Gpu, announce: () => void): Promise<unknown>[] {
  const device = gpu.device();
  const compiling: Promise<unknown>[] = [];
  if (device) {
    device.createRenderPipeline = (descriptor) => {
      // If it fails, so will wgpu's own call, which reports it.
      compiling.push(device.createRenderPipelineAsync(descriptor).catch(() => {}));
      return {} as GPURenderPipeline;
    };
    announce();
    Reflect.deleteProperty(device, "createRenderPipeline");
  }
  return compiling;
}
