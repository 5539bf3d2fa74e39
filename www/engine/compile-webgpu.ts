// wgpu asks for pipelines one at a time, and the browser compiles each in turn while the picture waits.
// Asked through the asynchronous call, which wgpu lacks, it compiles them on several cores.
// tests/browser/picture/compiling.spec.js holds wgpu to what this takes for granted.
import type { CompileAhead } from "./device.ts";

/** wgpu gets each pipeline when it asks again. */
export function compilerFor(device: GPUDevice): CompileAhead {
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
    return Promise.all(compiling);
  };
}
