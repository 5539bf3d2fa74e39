// Where a new thing goes, and how large it is.

import type { Scene } from "../engine/api.ts";
import type { Point } from "../instruments/lab.ts";
import { clamp, distance, roundUp } from "../instruments/parts.ts";
import { placesInSight } from "../picture/stone-input.ts";
import type { Ground } from "./ground.ts";
import { plus, polar } from "./shaping.ts";
import type { Kind, Thing } from "./things.ts";

type Shape = Omit<Thing, "kind" | "index">;

/** A place that is this far from every other thing is free. */
const ELBOW_ROOM_PX = 60;
const INSET_SHARE = 0.1;
/** Things that are within this many wavelengths of one point fit in one basin. */
const REACH_WAVES = 8;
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

/** Points of the water that are well inside the picture: all over it, and then close around the first of `taken`. */
function candidates(scene: Scene, ground: Ground, taken: Point[]): Point[] {
  const [widthPx, heightPx] = ground.sizePx;
  const isUsable = (point: Point | undefined): point is Point => {
    if (!point || !scene.sample(...point)) return false;
    const place = ground.toPixels(point);
    return distance(place, ground.confine(place, INSET_SHARE * Math.min(widthPx, heightPx))) === 0;
  };
  const allOver = placesInSight(scene)
    .map(([u, v]) => ground.toWater([u * widthPx, v * heightPx]))
    .filter(isUsable);
  const hub = taken.find(isUsable) ?? allOver[0];
  if (!hub) return [];
  const reachM = REACH_WAVES * scene.readouts().wavelength;
  const around = [0.3, 0.6, 0.9].flatMap((share) =>
    [0, 180, 90, 270, 45, 135, 225, 315].map((degrees) => plus(hub, polar(share * reachM, degrees))),
  );
  return [...allOver, ...around.filter(isUsable), hub].filter((point) => distance(point, hub) < reachM);
}

/** Of a size that suits the picture there. */
function shapeAt(scene: Scene, ground: Ground, kind: Kind, point: Point): Shape {
  const pictureHeightM = Math.hypot(...ground.pixelAt(point)) * Math.min(...ground.sizePx);
  const unitM = clamp(roundUp(pictureHeightM / 14, [1, 1.5, 2, 3, 5]), 0.2, 5);
  const centre = point.map((axis) => Math.round(10 * axis) / 10) as Point;
  const shape = shapeOf(scene, kind, unitM);
  return { ...shape, points: shape.points.map((corner) => plus(centre, corner)) };
}

/** Undefined if the picture has no water to put it on. */
export function newShape(scene: Scene, ground: Ground, kind: Kind, taken: Point[]): Shape | undefined {
  const choices = candidates(scene, ground, taken).map((point) => {
    const shape = shapeAt(scene, ground, kind, point);
    const gapsPx = taken.map((other) => distance(ground.toPixels(point), ground.toPixels(other)));
    const dryCount = shape.points.filter((corner) => !scene.sample(...corner)).length;
    return { shape, dryCount, roomPx: Math.min(ELBOW_ROOM_PX, ...gapsPx) };
  });
  return choices.sort((a, b) => a.dryCount - b.dryCount || b.roomPx - a.roomPx)[0]?.shape;
}
