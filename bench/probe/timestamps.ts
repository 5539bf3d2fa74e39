// Gives every WebGPU pass a pair of timestamps. They are read back only when a recording ends,
// so that reading them costs the recorded frames nothing.

import { after, replace } from "./intercept.ts";

export interface PassTime {
  frame: number;
  label: string;
  ms: number;
}

interface Batch {
  device: GPUDevice;
  querySet: GPUQuerySet;
  passes: Omit<PassTime, "ms">[];
}

/** WebGPU allows 4096 queries in a set. */
const PASSES_PER_BATCH = 2048;

const deviceOf = new WeakMap<GPUCommandEncoder, GPUDevice>();
let batches: Batch[] = [];
let recordedFrame: number | undefined;

const { requestDevice } = GPUAdapter.prototype;
GPUAdapter.prototype.requestDevice = async function (descriptor = {}) {
  const requiredFeatures = [...(descriptor.requiredFeatures ?? [])];
  if (this.features.has("timestamp-query")) requiredFeatures.push("timestamp-query");
  const device = await requestDevice.call(this, { ...descriptor, requiredFeatures });
  // An invalid pass is skipped, and would look fast.
  device.addEventListener("uncapturederror", ({ error }) => reportError(new Error(error.message)));
  return device;
};

after(GPUDevice.prototype, "createCommandEncoder", (device, encoder) => deviceOf.set(encoder, device));

function batchWithRoom(device: GPUDevice): Batch {
  let batch = batches.findLast((candidate) => candidate.device === device);
  if (!batch || batch.passes.length === PASSES_PER_BATCH) {
    const querySet = device.createQuerySet({ type: "timestamp", count: 2 * PASSES_PER_BATCH });
    batch = { device, querySet, passes: [] };
    batches.push(batch);
  }
  return batch;
}

function timed<Descriptor extends GPUComputePassDescriptor>(
  encoder: GPUCommandEncoder,
  descriptor: Descriptor,
): Descriptor {
  const device = deviceOf.get(encoder);
  if (recordedFrame === undefined || !device?.features.has("timestamp-query")) return descriptor;
  const { querySet, passes } = batchWithRoom(device);
  const index = 2 * passes.length;
  // Babylon.js starts each label with the frame's number, in brackets.
  const label = (descriptor.label || encoder.label || "unlabelled").replace(/^\[.*?\] - /, "");
  passes.push({ frame: recordedFrame, label });
  const timestampWrites = { querySet, beginningOfPassWriteIndex: index, endOfPassWriteIndex: index + 1 };
  return { ...descriptor, timestampWrites };
}

replace(
  GPUCommandEncoder.prototype,
  "beginRenderPass",
  (begin) =>
    function (descriptor) {
      return begin.call(this, timed(this, descriptor));
    },
);
replace(
  GPUCommandEncoder.prototype,
  "beginComputePass",
  (begin) =>
    function (descriptor = {}) {
      return begin.call(this, timed(this, descriptor));
    },
);

async function read({ device, querySet, passes }: Batch): Promise<PassTime[]> {
  const count = 2 * passes.length;
  const size = count * BigInt64Array.BYTES_PER_ELEMENT;
  const resolved = device.createBuffer({
    size,
    usage: GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC,
  });
  const readable = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.resolveQuerySet(querySet, 0, count, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, readable, 0, size);
  device.queue.submit([encoder.finish()]);
  await readable.mapAsync(GPUMapMode.READ);
  const ns = new BigInt64Array(readable.getMappedRange());
  const times = passes.map((pass, index) => ({
    ...pass,
    ms: Number(ns[2 * index + 1] - ns[2 * index]) / 1e6,
  }));
  for (const resource of [resolved, readable, querySet]) resource.destroy();
  return times;
}

/** Passes begun from now on belong to this frame. */
export function recordFrame(frame: number): void {
  recordedFrame = frame;
}

export async function endRecording(): Promise<PassTime[]> {
  const recorded = batches;
  batches = [];
  recordedFrame = undefined;
  return (await Promise.all(recorded.map(read))).flat();
}
