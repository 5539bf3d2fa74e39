// Times frames by the wall clock, for readers who want to know what a frame costs on their own machine.

import type { Surface } from "../picture/devices.ts";
import type { Host } from "./host.ts";

async function gpuFinished({ device: { gl, webgpu } }: Surface): Promise<void> {
  // Browsers return from `finish` at once. Reading a pixel has to wait.
  gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  await webgpu?.queue.onSubmittedWorkDone();
}

/**
 * Draws frames back to back, and resolves with the milliseconds until the GPU finished them.
 * `overrides` are settings, as text, that hold for these frames alone.
 */
export async function timeFrames(
  { picture, settings }: Host,
  count: number,
  overrides: Record<string, string>,
): Promise<number> {
  const surface = await picture.whenRunning();
  const scene = settings.copyScene([...settings.entries(), ...Object.entries(overrides)]);
  picture.hold(true);
  try {
    // Pipelines are compiled and the landscape is refined before the clock starts.
    for (let frame = 0; frame < 16 && surface.painter.draw(scene, false); frame++);
    await gpuFinished(surface);

    const startMs = performance.now();
    for (let frame = 0; frame < count; frame++) {
      scene.step(1 / 60);
      surface.painter.draw(scene, false);
    }
    await gpuFinished(surface);
    return performance.now() - startMs;
  } finally {
    scene.free();
    picture.hold(false);
  }
}
