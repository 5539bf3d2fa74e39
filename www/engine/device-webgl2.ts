import { Gpu } from "../generated/webgl2.js";
import type { Device } from "./device.ts";

interface ProvokingVertex {
  FIRST_VERTEX_CONVENTION_WEBGL: number;
  provokingVertexWEBGL(convention: number): void;
}

export async function openDevice(canvas: HTMLCanvasElement): Promise<Device> {
  const gpu = new Gpu(await Gpu.request(canvas));
  const gl = canvas.getContext("webgl2") as WebGL2RenderingContext;
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  gpu.setVendor(String(info && gl.getParameter(info.UNMASKED_VENDOR_WEBGL)));
  // WGSL takes a flat value from a triangle's first corner, as do Metal and Direct3D. They imitate GL's rule slowly.
  const corner = gl.getExtension("WEBGL_provoking_vertex") as ProvokingVertex | null;
  corner?.provokingVertexWEBGL(corner.FIRST_VERTEX_CONVENTION_WEBGL);
  // wgpu checks each call itself, at once.
  return { gpu, gl, errorsReported: async () => {} };
}
