// Where one setting overrules another.
import type { River } from "../engine/api.ts";

export const followsWind = (river: River, name: string): boolean =>
  (name === "wave-height" || name === "period") && river.get("waves-from-wind") === true;

/** A setting's number, or what the wind has put in its place. */
export function numberInForce(river: River, name: string): number {
  if (!followsWind(river, name)) return Number(river.get(name));
  return name === "period" ? 1 / river.survey().frequency : river.readouts().drawnHeight;
}

/** The paper's waves run east until a wind blows. The physical model's follow its direction even in a calm. */
export const lacksWind = (river: River): boolean =>
  river.get("model") === "paper" && !river.get("wind-speed");

export const hasPerspective = (river: River): boolean =>
  !["top", "side"].includes(String(river.get("camera")));

/** Why a slider does nothing just now, if it does nothing. */
export function whyIdle(river: River, name: string): "noWind" | "unused" | undefined {
  if (name === "wind-direction" || name === "wind-veer") return lacksWind(river) ? "noWind" : undefined;
  if (name === "current" || name === "beat") return river.get("model") === "paper" ? "unused" : undefined;
  if (name === "span" || name === "fov")
    return hasPerspective(river) === (name === "span") ? "unused" : undefined;
  return undefined;
}
