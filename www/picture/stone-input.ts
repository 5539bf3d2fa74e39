// A tap on the water, or Enter on the picture, throws a stone.
import type { Scene } from "../engine/api.ts";
import { hasPerspective } from "../settings/in-force.ts";
import type { Settings } from "../settings/store.ts";
import type { Picture } from "./picture.ts";

type Pair = [number, number];

/** From the side, a tap this far over the still level is taken as meant for a crest. In picture heights. */
const CREST_REACH = 0.15;
/** Shares of the picture, from its middle outwards. */
const OUTWARDS = [0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45];

/** The water that is seen at a point of the picture, if any is. */
function waterAt(scene: Scene, [u, v]: Pair): Pair | undefined {
  const point = scene.pointOnWater(u, v) as Pair | undefined;
  if (!point || !scene.sample(...point)) return undefined;
  const level = scene.project(...point, 0)?.[1] ?? 0;
  return v > level - CREST_REACH ? point : undefined;
}

/** Shares of the picture, from its middle outwards. In perspective the very middle is too far off for small things. */
export function placesInSight(scene: Scene): Pair[] {
  const middle = hasPerspective(scene) ? 0.68 : 0.5;
  return OUTWARDS.flatMap((down) => OUTWARDS.map((across): Pair => [0.5 + across, middle + down])).filter(
    ([, v]) => v < 0.95,
  );
}

const waterInSight = (scene: Scene): Pair | undefined =>
  placesInSight(scene)
    .map((place) => waterAt(scene, place))
    .find(Boolean);

/** Returns what to call with the place of a tap, in shares of the picture. */
export function listenForStones(
  view: HTMLElement,
  picture: Picture,
  settings: Settings,
): (tap: Pair) => void {
  async function throwAt(aim: (scene: Scene) => Pair | undefined): Promise<void> {
    if (!settings.scene) await picture.whenLoaded();
    const point = settings.scene && settings.get("throw-stones") && aim(settings.scene);
    if (point) settings.splash("reader", ...point);
  }

  // Space is left to scroll the page, or to turn a slide.
  view.addEventListener("keydown", (event) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (event.key !== "Enter" || isShortcut || !settings.get("throw-stones")) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) throwAt(waterInSight);
  });
  return (tap) => throwAt((scene) => waterAt(scene, tap));
}
