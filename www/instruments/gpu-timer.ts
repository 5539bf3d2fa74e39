// Times one frame on the GPU's own clock, where the browser offers one. The renderer carries no code for it.
import type { Device } from "../engine/api.ts";

/** Ends the timing; resolves with milliseconds, or with NaN if the GPU spoilt the measurement. */
export type StopTimer = () => Promise<number>;

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

const NS_PER_MS = 1e6;
const MOST_STAMPS = 256;
const POLL_MS = 20;
// GPUBufferUsage and GPUMapMode.
const [MAP_READ, COPY_SRC, COPY_DST, QUERY_RESOLVE] = [1, 4, 8, 512];

/** Adds up the frame's own passes. Two stamps around it would also count the GPU's wait for their commands. */
function startOnWebgpu(device: GPUDevice): StopTimer {
  const querySet = device.createQuerySet({ type: "timestamp", count: MOST_STAMPS });
  let stamps = 0;
  // Until the timer stops, this hides the method of the device's class.
  device.createCommandEncoder = (options) => {
    const encoder = GPUDevice.prototype.createCommandEncoder.call(device, options);
    const begin = encoder.beginRenderPass.bind(encoder);
    encoder.beginRenderPass = (pass) => {
      const timestampWrites = {
        querySet,
        beginningOfPassWriteIndex: stamps++,
        endOfPassWriteIndex: stamps++,
      };
      return begin(stamps <= MOST_STAMPS ? { ...pass, timestampWrites } : pass);
    };
    return encoder;
  };

  return async () => {
    Reflect.deleteProperty(device, "createCommandEncoder");
    // The frame may be waiting for those of the page's other rivers.
    await undefined;
    const size = 8 * MOST_STAMPS;
    const resolved = device.createBuffer({ size, usage: QUERY_RESOLVE | COPY_SRC });
    const readable = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
    const encoder = device.createCommandEncoder();
    encoder.resolveQuerySet(querySet, 0, MOST_STAMPS, resolved, 0);
    encoder.copyBufferToBuffer(resolved, 0, readable, 0, size);
    device.queue.submit([encoder.finish()]);
    try {
      await readable.mapAsync(MAP_READ);
      const times = new BigInt64Array(readable.getMappedRange());
      const totalNs = times.reduce((total, time, index) => (index % 2 ? total + time : total - time), 0n);
      return stamps > 0 && stamps <= MOST_STAMPS && totalNs >= 0n ? Number(totalNs) / NS_PER_MS : NaN;
    } catch {
      // The device was lost meanwhile.
      return NaN;
    } finally {
      for (const resource of [querySet, resolved, readable]) resource.destroy();
    }
  };
}

function startOnWebgl2(gl: WebGL2RenderingContext, timer: TimerExtension): StopTimer {
  const query = gl.createQuery();
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
  return async () => {
    gl.endQuery(timer.TIME_ELAPSED_EXT);
    do await new Promise((resume) => setTimeout(resume, POLL_MS));
    while (!gl.isContextLost() && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE));
    const isSpoilt = gl.isContextLost() || gl.getParameter(timer.GPU_DISJOINT_EXT);
    const elapsedMs = isSpoilt ? NaN : gl.getQueryParameter(query, gl.QUERY_RESULT) / NS_PER_MS;
    gl.deleteQuery(query);
    return elapsedMs;
  };
}

/** Undefined if GPU time cannot be had. */
export function startGpuTimer({ webgpu, gl }: Device): StopTimer | undefined {
  if (webgpu) return webgpu.features.has("timestamp-query") ? startOnWebgpu(webgpu) : undefined;
  const timer = gl?.getExtension("EXT_disjoint_timer_query_webgl2") as TimerExtension | null | undefined;
  return gl && timer ? startOnWebgl2(gl, timer) : undefined;
}
