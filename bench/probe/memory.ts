// Tallies the WebGPU textures and buffers that are alive: neither destroyed nor collected.
// The canvas's own textures, the same for every page, are left out.

import { after } from "./intercept.ts";
import { textureBytes } from "./texture-bytes.ts";

/** Exposed by the browser's --expose-gc flag. */
declare function gc(options: { type: "major"; execution: "async" }): Promise<void>;

const created: WeakRef<GPUTexture | GPUBuffer>[] = [];
const destroyed = new WeakSet<GPUTexture | GPUBuffer>();
// A view or a bind group keeps its memory alive after the script has let go of the resource.
const keptAliveBy = new WeakMap<object, unknown>();

after(GPUDevice.prototype, "createTexture", (_, texture) => created.push(new WeakRef(texture)));
after(GPUDevice.prototype, "createBuffer", (_, buffer) => created.push(new WeakRef(buffer)));
after(GPUTexture.prototype, "destroy", (texture) => destroyed.add(texture));
after(GPUBuffer.prototype, "destroy", (buffer) => destroyed.add(buffer));
after(GPUTexture.prototype, "createView", (texture, view) => keptAliveBy.set(view, texture));
after(GPUDevice.prototype, "createBindGroup", (_, group, [{ entries }]) => {
  const resources = Array.from(entries, ({ resource }) =>
    "buffer" in resource ? resource.buffer : resource,
  );
  keptAliveBy.set(group, resources);
});

export async function liveBytes(): Promise<number> {
  await gc({ type: "major", execution: "async" });
  let bytes = 0;
  for (const reference of created) {
    const resource = reference.deref();
    if (!resource || destroyed.has(resource)) continue;
    bytes += resource instanceof GPUBuffer ? resource.size : textureBytes(resource);
  }
  return bytes;
}
