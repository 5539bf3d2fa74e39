import type { Gpu } from "../generated/webgpu.js";

/** Compiles the pipelines that `announce` asks for, side by side. It rejects if one is refused. */
export type CompileAhead = (announce: () => void) => Promise<unknown>;

/** A GPU as one back end gives it. */
export interface Device {
  gpu: Gpu;
  /** The browser's own object. */
  webgpu?: GPUDevice;
  gl?: WebGL2RenderingContext;
  /** Without it, wgpu builds each pipeline when a frame first needs it. */
  compileAhead?: CompileAhead;
  /** Resolves once the browser has reported any error in the calls made so far. */
  errorsReported(): Promise<unknown>;
}
