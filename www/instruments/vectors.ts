// Directions on the level water.
import type { Point } from "./lab.ts";

export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];

/** A unit vector. Between points that coincide it is east. */
export function towards(from: Point, to: Point): Point {
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(east, north);
  return length ? [east / length, north / length] : [1, 0];
}

export const moved = (point: Point, direction: Point, metres: number): Point => [
  point[0] + metres * direction[0],
  point[1] + metres * direction[1],
];

/** A quarter turn anticlockwise. */
export const squareTo = ([east, north]: Point): Point => [-north, east];

export const turned = ([east, north]: Point, radians: number): Point => [
  east * Math.cos(radians) - north * Math.sin(radians),
  east * Math.sin(radians) + north * Math.cos(radians),
];

/** `direction` or its opposite, whichever is nearer to `side`. */
export const onSideOf = (direction: Point, side: Point): Point =>
  dot(direction, side) < 0 ? [-direction[0], -direction[1]] : direction;

/** In radians, anticlockwise. */
export const angleBetween = (from: Point, to: Point): number =>
  Math.atan2(dot(squareTo(from), to), dot(from, to));
