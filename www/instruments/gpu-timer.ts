// Times one frame on the GPU's own clock, where the browser offers one. wgpu has no timer on WebGL2, so there it is asked here.
import type { Painter } from "../engine/api.ts";
import type { Surface } from "../picture/devices.ts";
import { sleep } from "../sleep.ts";

/** Ends the timing; resolves with milliseconds, or with NaN if the GPU spoilt the measurement. */
export type StopTimer = () => Promise<number>;

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

const NS_PER_MS = 1e6;
const POLL_MS = 20;

async function whenTimed(painter: Painter): Promise<number> {
  let timeMs: number | undefined;
  while (timeMs === undefined) {
    await sleep(POLL_MS);
    timeMs = painter.takeTimeMs();
  }
  return timeMs;
}

function startOnWebgl2(gl: WebGL2RenderingContext, timer: TimerExtension): StopTimer {
  const query = gl.createQuery();
  gl.beginQuery(timer.TIME_ELAPSED_EXT, query);
  return async () => {
    gl.endQuery(timer.TIME_ELAPSED_EXT);
    do await sleep(POLL_MS);
    while (!gl.isContextLost() && !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE));
    const isSpoilt = gl.isContextLost() || gl.getParameter(timer.GPU_DISJOINT_EXT);
    const elapsedMs = isSpoilt ? NaN : gl.getQueryParameter(query, gl.QUERY_RESULT) / NS_PER_MS;
    gl.deleteQuery(query);
    return elapsedMs;
  };
}

/** Undefined if GPU time cannot be had. */
export function startGpuTimer({ painter, device: { gl } }: Surface): StopTimer | undefined {
  // The painter may be freed before its answer comes.
  if (painter.timeNextFrame()) return () => whenTimed(painter).catch(() => NaN);
  const timer = gl?.getExtension("EXT_disjoint_timer_query_webgl2") as TimerExtension | null | undefined;
  return gl && timer ? startOnWebgl2(gl, timer) : undefined;
}
