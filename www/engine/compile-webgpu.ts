// wgpu asks for pipelines one at a time, and the browser compiles each in turn while the picture waits.
// Asked through the asynchronous call, which wgpu lacks, it compiles them on several cores.
import type { Gpu } from "../engine/api.ts";

/** Compiles the pipelines that `announce` asks for. wgpu gets each when it asks again. */
export type CompileAhead = (announce: () => void) => Promise<unknown>;

export function compilerFor(gpu: Gpu): CompileAhead {
  const device = gpu.device();
  // WebGL2 compiles each when it is needed.
  if (!device) return async () => {};

  const readyByLabel = new Map<string | undefined, GPURenderPipeline>();
  const compileNow = device.createRenderPipeline.bind(device);
  const handOver = (wanted: GPURenderPipelineDescriptor): GPURenderPipeline =>
    readyByLabel.get(wanted.label) ?? compileNow(wanted);

  return (announce) => {
    const compiling: Promise<unknown>[] = [];
    device.createRenderPipeline = (wanted) => {
      const pipeline = device.createRenderPipelineAsync(wanted);
      compiling.push(pipeline.then((ready) => readyByLabel.set(wanted.label, ready)));
      return {} as GPURenderPipeline;
    };
    try {
      announce();
    } finally {
      device.createRenderPipeline = handOver;
    }
    // One that fails will fail again in wgpu's own call, which reports it.
    return Promise.allSettled(compiling);
  };
}
