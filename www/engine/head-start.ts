// The browser takes as long to make a WebGPU device as the wasm takes to arrive, so the first one is asked for
// meanwhile. wgpu cannot adopt a device: it gets an adapter that answers with the one already on its way.

/** A river in sight takes the device as soon as the wasm is there. */
const UNCLAIMED_MS = 300;

let waiting: { adapter: GPUAdapter; device: Promise<GPUDevice> } | undefined;

/** It asks for what `Gpu::descriptor` would, unless that is under way. Resolves with whether there is an adapter. */
export async function startDevice(): Promise<boolean> {
  if (waiting) return true;
  const adapter = await navigator.gpu?.requestAdapter().catch(() => null);
  if (!adapter) return false;
  const device = adapter.requestDevice({
    requiredFeatures: adapter.features.has("timestamp-query") ? ["timestamp-query"] : [],
    requiredLimits: { maxTextureDimension2D: adapter.limits.maxTextureDimension2D },
  });
  // A refusal is wgpu's to report.
  device.catch(() => {});
  adapter.requestDevice = () => device;
  waiting = { adapter, device };
  return true;
}

/** Gives the adapter once. */
export function takeAdapter(): Promise<GPUAdapter> | undefined {
  const adapter = waiting?.adapter;
  waiting = undefined;
  return adapter && Promise.resolve(adapter);
}

export function destroyIfUnclaimed(): void {
  setTimeout(() => {
    waiting?.device.then((device) => device.destroy(), Boolean);
    waiting = undefined;
  }, UNCLAIMED_MS);
}
