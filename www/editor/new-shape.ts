// Where a new thing goes, and how large it is.

import type { Scene } from "../engine/api.ts";
import type { Point } from "../instruments/lab.ts";
import { clamp, distance, roundUp } from "../instruments/parts.ts";
import { placesInSight } from "../picture/stone-input.ts";
import type { Ground } from "./ground.ts";
import { plus } from "./shaping.ts";
import type { Kind, Thing } from "./things.ts";

type Shape = Omit<Thing, "kind" | "index">;

/** A place that is this far from every other thing is free. */
const ELBOW_ROOM_PX = 60;
/** Waves slow down plainly over a shoal whose depth is this share of their length. */
const SHOAL_DEPTH_WAVES = 0.08;

/** About the origin, and a few `unitM` across. */
function shapeOf(scene: Scene, kind: Kind, unitM: number): Shape {
  const inUnits = (...points: Point[]): Point[] => points.map(([x, y]) => [x * unitM, y * unitM]);
  if (kind === "walls") return { points: inUnits([0, -2], [0, 2]) };
  if (kind !== "shoals") return { points: [[0, 0]], radiusM: kind === "posts" ? unitM / 2 : undefined };
  const depthM = Math.min(
    roundUp(SHOAL_DEPTH_WAVES * scene.readouts().wavelength, [1, 2, 3, 5]),
    Number(scene.get("depth")) / 2,
  );
  return { points: inUnits([-2, -2], [2, -2], [2, 2], [-2, 2]), depthM };
}

/** Undefined if the picture has no water to put it on. */
export function newShape(scene: Scene, ground: Ground, kind: Kind, taken: Point[]): Shape | undefined {
  const places = placesInSight(scene).flatMap(([u, v]) => {
    const place: Point = [u * ground.sizePx[0], v * ground.sizePx[1]];
    const point = ground.toWater(place);
    const roomPx = Math.min(ELBOW_ROOM_PX, ...taken.map((other) => distance(place, ground.toPixels(other))));
    return point && scene.sample(...point) ? { point, roomPx } : [];
  });
  const [best] = places.sort((a, b) => b.roomPx - a.roomPx);
  if (!best) return undefined;
  const pictureHeightM = Math.hypot(...ground.pixelAt(best.point)) * Math.min(...ground.sizePx);
  const unitM = clamp(roundUp(pictureHeightM / 14, [1, 1.5, 2, 3, 5]), 0.2, 5);
  const centre = best.point.map((axis) => Math.round(10 * axis) / 10) as Point;
  const shape = shapeOf(scene, kind, unitM);
  return { ...shape, points: shape.points.map((point) => plus(centre, point)) };
}
