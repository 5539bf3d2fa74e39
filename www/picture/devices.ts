// The page's GPU devices. On WebGPU all rivers share one. On WebGL2 each needs a context of its own,
// which comes with its canvas and passes from river to river.
import type { Engine, Painter, Scene } from "../engine/api.ts";
import type { Device } from "../engine/device.ts";
import { discard } from "../engine/discard.ts";
import { Failure } from "../engine/failure.ts";
import { sleep } from "../sleep.ts";
import { announceContext } from "./neighbours.ts";
import { limitContexts } from "./slots.ts";

/** A device that no river uses is kept this long, since making one takes far longer than a frame. */
const IDLE_MS = 300;

interface SharedDevice extends Device {
  engine: Engine;
  users: number;
  /** Whether the browser took its context away to make room for another of ours. */
  wasEvicted?: boolean;
  idleTimer?: number;
}

/** A canvas that can be drawn on, until it is released. */
export interface Surface {
  canvas: HTMLCanvasElement;
  painter: Painter;
  device: Readonly<SharedDevice>;
  isLost(): boolean;
  release(): void;
}

const devices = new Set<SharedDevice>();

const isLost = ({ gpu, gl }: Device): boolean => gl?.isContextLost() || gpu.isLost();
const liveContexts = (): SharedDevice[] => [...devices].filter(({ gl }) => gl && !gl.isContextLost());

function destroy(device: SharedDevice): void {
  devices.delete(device);
  discard(device.gpu);
  // Left to the garbage collector, a context would go on counting towards the browser's limit.
  device.gl?.getExtension("WEBGL_lose_context")?.loseContext();
}

async function createDevice(engine: Engine, canvas: HTMLCanvasElement): Promise<SharedDevice> {
  if (engine.backend === "webgl2") announceContext();
  const others = liveContexts();
  const device: SharedDevice = { ...(await engine.openDevice(canvas)), engine, users: 0 };
  devices.add(device);
  // No browser states how many contexts it keeps. It drops an old one as it makes one too many.
  for (const other of device.gl ? others.filter(isLost) : []) {
    other.wasEvicted = true;
    limitContexts(liveContexts().length);
  }
  // wgpu 31 does not know WebGL's lesser extension, for half floats alone.
  if (device.gl && !device.gl.getExtension("EXT_color_buffer_float") && !isLost(device)) {
    destroy(device);
    throw new Failure("noFloats");
  }
  return device;
}

export function submitFrames(): void {
  for (const { gpu } of devices) gpu.submit();
}

/** Call it for one river at a time, or two may each make the device that they could have shared. */
export async function openSurface(engine: Engine, sceneOf: () => Scene | undefined): Promise<Surface> {
  const fresh = document.createElement("canvas");
  const isFree = (device: SharedDevice): boolean =>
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
    const withScene = (step: "announceFor" | "prepare"): void => {
      const scene = sceneOf();
      if (scene) painter[step](scene);
    };
    // WebGL2 compiles in the first frame, which blocks. The pause lets the page answer between one river and the next.
    const compiled = device.compileAhead?.(() => withScene("announceFor")) ?? sleep(0);
    // The requests leave in a microtask. After that, this thread is free for the land.
    await Promise.all([compiled, Promise.resolve().then(() => withScene("prepare"))]);
    const release = (): void => {
      leave();
      discard(painter);
    };
    return { canvas, painter, device, release, isLost: () => isLost(device) };
  } catch (error) {
    leave();
    throw error;
  }
}
