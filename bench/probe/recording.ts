// The two ways to run frames: back to back, for their cost, and one by one, to catch a hitch.

import { commands, finish } from "./activity.ts";
import { layoutDone, tick } from "./clock.ts";
import { unobserved } from "./intercept.ts";
import { endRecording, type PassTime, recordFrame } from "./timestamps.ts";

export interface Recording {
  /** For each frame. */
  scriptMs: number[];
  /** For each frame if they ran one by one; else a single figure, their mean. */
  wallMs: number[];
  passes: PassTime[];
  commands: number;
}

/** Includes the microtasks that `work` queues, one of which sends its commands to the GPU. */
async function scriptTimeMs(work: () => void): Promise<number> {
  const startMs = performance.now();
  work();
  await Promise.resolve();
  return performance.now() - startMs;
}

async function record(run: () => Promise<Pick<Recording, "scriptMs" | "wallMs">>): Promise<Recording> {
  await finish();
  const commandsBefore = commands();
  const times = await run();
  return { ...times, commands: commands() - commandsBefore, passes: await endRecording() };
}

/** Never returns to the event loop, so neither the screen's rate nor the compositor is timed. */
export function backToBack(frames: number): Promise<Recording> {
  return record(async () => {
    const scriptMs: number[] = [];
    const startMs = performance.now();
    for (let frame = 0; frame < frames; frame++) {
      recordFrame(frame);
      scriptMs.push(await scriptTimeMs(tick));
    }
    await finish();
    return { scriptMs, wallMs: [(performance.now() - startMs) / frames] };
  });
}

/**
 * At the screen's pace, which keeps compositing between the timed frames. Before each it calls
 * `change` with the progress, 0 to 1; after each it waits for the GPU.
 */
export function oneByOne(frames: number, change?: (progress: number) => void): Promise<Recording> {
  return record(async () => {
    const scriptMs: number[] = [];
    const wallMs: number[] = [];
    for (let frame = 0; frame < frames; frame++) {
      recordFrame(frame);
      const changeMs = await scriptTimeMs(() => change?.(frame / Math.max(1, frames - 1)));
      await layoutDone();
      const startMs = performance.now();
      scriptMs.push(changeMs + (await scriptTimeMs(tick)));
      await finish();
      wallMs.push(changeMs + performance.now() - startMs);
    }
    return { scriptMs, wallMs };
  });
}

/** Script times at the screen's pace, with nothing else measured. */
export async function pacedScriptMs(frames: number): Promise<number[]> {
  // The script engine takes a few frames to get used to the methods having changed.
  const UNTIMED = 4;
  if (frames === 0) return [];
  return (await unobserved(() => oneByOne(UNTIMED + frames))).scriptMs.slice(UNTIMED);
}

/** Pauses now and then, so that whatever the page loads or compiles in the background arrives. */
export async function warmUp(frames: number): Promise<void> {
  const FRAMES_PER_PAUSE = 8;
  for (let frame = 0; frame < frames; frame++) {
    if (frame % FRAMES_PER_PAUSE === 0) await Promise.all([finish(), layoutDone()]);
    tick();
  }
  await finish();
}
