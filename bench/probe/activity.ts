// Watches the page's use of WebGPU and WebGL2: whether it gives the GPU any work, when it first
// draws to a canvas, and when the GPU has caught up.

import { after } from "./intercept.ts";

const queues = new Set<GPUQueue>();
const glContexts = new Set<WebGL2RenderingContext>();
let commandCount = 0;
let drewToCanvas: () => void;

export const firstSubmission = new Promise<void>((resolve) => {
  drewToCanvas = resolve;
});

/** When the first frame had been handed to the GPU, and when the GPU had drawn it. */
export const firstFrame = firstSubmission.then(async () => {
  const submittedMs = performance.now();
  await finish();
  return { submittedMs, drawnMs: performance.now() };
});

// An engine may clear its canvas long before it has a picture, so only a draw on the canvas counts.
const ofCanvas = new WeakSet<object>();
let hasDrawnOnCanvas = false;
after(GPUCanvasContext.prototype, "getCurrentTexture", (_, texture) => ofCanvas.add(texture));
after(GPUTexture.prototype, "createView", (texture, view) => ofCanvas.has(texture) && ofCanvas.add(view));
after(GPUCommandEncoder.prototype, "beginRenderPass", (_, pass, [{ colorAttachments }]) => {
  const [first] = colorAttachments;
  if (first && ofCanvas.has(first.resolveTarget ?? first.view)) ofCanvas.add(pass);
});
for (const name of ["draw", "drawIndexed", "executeBundles"] as const) {
  after(GPURenderPassEncoder.prototype, name, (pass) => {
    hasDrawnOnCanvas ||= ofCanvas.has(pass);
  });
}
after(GPUQueue.prototype, "submit", (queue) => {
  queues.add(queue);
  commandCount++;
  if (hasDrawnOnCanvas) drewToCanvas();
});
after(GPUQueue.prototype, "writeBuffer", () => commandCount++);
after(GPUQueue.prototype, "writeTexture", () => commandCount++);

let canvasIsBound = true;
after(WebGL2RenderingContext.prototype, "bindFramebuffer", (gl, _, [target, framebuffer]) => {
  if (target !== gl.READ_FRAMEBUFFER) canvasIsBound = !framebuffer;
});
for (const name of [
  "blitFramebuffer",
  "drawArrays",
  "drawArraysInstanced",
  "drawElements",
  "drawElementsInstanced",
] as const) {
  after(WebGL2RenderingContext.prototype, name, (gl) => {
    glContexts.add(gl);
    commandCount++;
    if (canvasIsBound) drewToCanvas();
  });
}

/** Chromium's `gl.finish()` only flushes. Reading a pixel does wait. */
function finishGl(gl: WebGL2RenderingContext): void {
  const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound);
}

/** Resolves when the GPU has done all that it was given. */
export async function finish(): Promise<void> {
  glContexts.forEach(finishGl);
  await Promise.all([...queues].map((queue) => queue.onSubmittedWorkDone()));
}

/** Submissions, uploads and WebGL2 draws so far. */
export const commands = (): number => commandCount;

export const backend = (): "webgpu" | "webgl2" => (glContexts.size > 0 ? "webgl2" : "webgpu");
