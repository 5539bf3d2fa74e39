// What a frame costs on the reader's own machine, with the zones and without.
import type { Lab } from "./lab.ts";
import { timeFrames } from "./timing.ts";

/** A burst lasts about this long, so that the wait for the GPU's answer is a small part of it. */
const BURST_MS = 250;
const MOST_FRAMES = 240;
const ROUNDS = 3;
/** On a machine so slow that this has passed, one round has to do. */
const PATIENCE_MS = 6000;

export interface Costs {
  withZonesMs: number;
  allNearMs: number;
}

/** The two cases take turns, and each keeps its best round, since other work only ever adds time. */
export async function measureCosts(
  { host, scene }: Lab,
  overrides: Record<string, string> = {},
): Promise<Costs> {
  const quality = scene.get("quality") === "low" ? "low" : "high";
  const costMs = async (lod: string, frames: number): Promise<number> =>
    (await timeFrames(host, frames, { lod, quality, view: "natural", paused: "off", ...overrides })) / frames;

  const startMs = performance.now();
  const frames = Math.min(MOST_FRAMES, Math.ceil(BURST_MS / (await costMs("auto", 4))));
  const costs = { withZonesMs: Infinity, allNearMs: Infinity };
  for (let round = 0; round < ROUNDS && (round === 0 || performance.now() - startMs < PATIENCE_MS); round++) {
    costs.allNearMs = Math.min(costs.allNearMs, await costMs("near", frames));
    costs.withZonesMs = Math.min(costs.withZonesMs, await costMs("auto", frames));
  }
  return costs;
}

/** What costs depend on, but for `polygons`. The measurement chooses `lod` and `view` itself. */
export function conditionsOf(lab: Lab): string {
  const seen = ["camera", "eye", "target", "fov", "span", "quality", "frozen-eye", "backend"];
  const groups = lab.stateOf("main", "waves", "river", "scene");
  return [groups, ...seen.map((name) => lab.scene.get(name)), lab.sizePx[0]].join(";");
}
