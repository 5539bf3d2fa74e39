// The page's GPU devices. On WebGPU all rivers share one. On WebGL2 each needs a context of its own,
// which comes with its canvas and passes from river to river.
import type { CompileAhead, Engine, Gpu, Painter, River } from "../engine/api.ts";
import { announceContext } from "./neighbours.ts";

/** A device that no river uses is kept this long, since making one takes far longer than a frame. */
const IDLE_MS = 300;

interface Device {
  engine: Engine;
  gpu: Gpu;
  gl: WebGL2RenderingContext | null;
  users: number;
  compile: CompileAhead;
  idleTimer?: number;
}

/** A canvas that can be drawn on, until it is released. */
export interface Surface {
  canvas: HTMLCanvasElement;
  painter: Painter;
  compile: CompileAhead;
  isLost(): boolean;
  release(): void;
}

const devices = new Set<Device>();

const isLost = ({ gpu, gl }: Device): boolean => gl?.isContextLost() || gpu.isLost();

function destroy(device: Device): void {
  devices.delete(device);
  device.gpu.free();
  // Left to the garbage collector, a context would go on counting towards the browser's limit.
  device.gl?.getExtension("WEBGL_lose_context")?.loseContext();
}

async function createDevice(engine: Engine, canvas: HTMLCanvasElement): Promise<Device> {
  const isGl = engine.backend === "webgl2";
  if (isGl) announceContext();
  const gpu = await engine.Gpu.create(canvas);
  const device = {
    engine,
    gpu,
    gl: isGl ? canvas.getContext("webgl2") : null,
    users: 0,
    compile: engine.compilerFor(gpu, canvas),
  };
  devices.add(device);
  return device;
}

export function submitFrames(): void {
  for (const { gpu } of devices) gpu.submit();
}

/** Call it for one river at a time, or two may each make the device that they could have shared. */
export async function openSurface(engine: Engine, riverOf: () => River | undefined): Promise<Surface> {
  const fresh = document.createElement("canvas");
  const isFree = (device: Device): boolean =>
    device.engine === engine && !(device.gl && device.users) && !isLost(device);
  const device = [...devices].find(isFree) ?? (await createDevice(engine, fresh));
  const canvas = (device.gl?.canvas ?? fresh) as HTMLCanvasElement;

  clearTimeout(device.idleTimer);
  device.users++;
  const leave = (): void => {
    if (--device.users === 0) device.idleTimer = window.setTimeout(destroy, IDLE_MS, device);
  };
  try {
    const painter = new engine.Painter(device.gpu, canvas);
    const withRiver = (step: "announceFor" | "prepare"): void => {
      const river = riverOf();
      if (river) painter[step](river);
    };
    const compiled = device.compile(() => withRiver("announceFor"));
    // The requests leave in a microtask. After that, this thread is free for the land.
    await undefined;
    withRiver("prepare");
    await compiled;
    const release = (): void => {
      leave();
      painter.free();
    };
    return { canvas, painter, compile: device.compile, release, isLost: () => isLost(device) };
  } catch (error) {
    leave();
    throw error;
  }
}
