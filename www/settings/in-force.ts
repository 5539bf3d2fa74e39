import type { River } from "../engine/api.ts";

export const followsWind = (river: River, name: string): boolean =>
  (name === "wave-height" || name === "period") && river.get("waves-from-wind") === true;

/** A setting's number, or what the wind has put in its place. */
export function numberInForce(river: River, name: string): number {
  if (!followsWind(river, name)) return Number(river.get(name));
  return name === "period" ? 1 / river.survey().frequency : river.readouts().drawnHeight;
}
