// The ways in which a thing can be altered. Each gives a new one.
import type { Point } from "../instruments/lab.ts";
import { between } from "../instruments/parts.ts";
import type { Thing } from "./things.ts";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

export const middleOf = (points: Point[]): Point => between([0, 0], points.reduce(plus), 1 / points.length);

/** Anticlockwise from east. */
export const angleDeg = (from: Point, to: Point): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export const polar = (length: number, degrees: number): Point => [
  length * Math.cos((degrees * Math.PI) / 180),
  length * Math.sin((degrees * Math.PI) / 180),
];

export const moved = (thing: Thing, by: Point): Thing => ({
  ...thing,
  points: thing.points.map((point) => plus(point, by)),
});

/** Anticlockwise, as seen from above. */
export function turned(thing: Thing, pivot: Point, degrees: number): Thing {
  const [cos, sin] = polar(1, degrees);
  const turn = ([x, y]: Point): Point => [x * cos - y * sin, x * sin + y * cos];
  return { ...thing, points: thing.points.map((point) => plus(pivot, turn(minus(point, pivot)))) };
}

export function resized(thing: Thing, pivot: Point, factor: number): Thing {
  if (thing.radiusM) return { ...thing, radiusM: factor * thing.radiusM };
  return { ...thing, points: thing.points.map((point) => between(pivot, point, factor)) };
}

/** With `count` of its points, from `start` on, replaced by `points`. */
export const spliced = (thing: Thing, start: number, count: number, ...points: Point[]): Thing => ({
  ...thing,
  points: [...thing.points.slice(0, start), ...points, ...thing.points.slice(start + count)],
});
