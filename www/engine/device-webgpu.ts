import { Gpu } from "../generated/webgpu.js";
import { compilerFor } from "./compile-webgpu.ts";
import type { Device } from "./device.ts";

export async function openDevice(canvas: HTMLCanvasElement): Promise<Device> {
  const gpu = new Gpu(await Gpu.request(canvas));
  const webgpu = gpu.device() as GPUDevice;
  // Chrome has this from version 132.
  gpu.setVendor(webgpu.adapterInfo?.vendor ?? "");
  const errorsReported = (): Promise<unknown> => {
    webgpu.pushErrorScope("validation");
    return webgpu.popErrorScope();
  };
  return { gpu, webgpu, compileAhead: compilerFor(webgpu), errorsReported };
}
