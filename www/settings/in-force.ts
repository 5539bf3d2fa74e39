// Where one setting overrules another.
import type { Scene } from "../engine/api.ts";
import { keeperOf, readFrom } from "./notation.ts";

export const followsWind = (scene: Scene, name: string): boolean =>
  ["wave-height", "period"].includes(keeperOf(name)) && scene.get("waves-from-wind") === true;

/** A setting's number, or what the wind has put in its place. */
export function numberInForce(scene: Scene, name: string): number {
  if (!followsWind(scene, name)) return Number(scene.get(name));
  return readFrom(
    name,
    keeperOf(name) === "period" ? 1 / scene.survey().frequency : scene.readouts().drawnHeight,
  );
}

/** The paper's waves run east until a wind blows. The physical model's follow its direction even in a calm. */
export const lacksWind = (scene: Scene): boolean =>
  scene.get("model") === "paper" && !scene.get("wind-speed");

/** Whether anything makes waves of the length and speed that the readouts give: the river, or a dipper. */
export const hasWaves = (scene: Scene): boolean =>
  scene.readouts().drawnHeight > 0 || (scene.get("model") !== "paper" && String(scene.get("dippers")) !== "");

export const hasPerspective = (scene: Scene): boolean =>
  !["top", "side"].includes(String(scene.get("camera")));

/** Why a slider does nothing just now, if it does nothing. */
export function whyIdle(scene: Scene, name: string): "noWind" | "unused" | undefined {
  if (name === "wind-direction" || name === "wind-veer") return lacksWind(scene) ? "noWind" : undefined;
  if (name === "current" || name === "beat") return scene.get("model") === "paper" ? "unused" : undefined;
  if (name === "span" || name === "fov")
    return hasPerspective(scene) === (name === "span") ? "unused" : undefined;
  return undefined;
}
