// The eye's perspective. Turning the solid moves the eye the other way, so the solid's own numbers never change.
import { cross, dot, length, minus, type Point, times, unit, type Vector } from "./vector.ts";

/** The picture's size, in the units of its drawing. */
export const [WIDTH, HEIGHT] = [400, 360];
const SOLID_RADIUS_IN_PICTURE = 158;
const STEEPEST_RAD = (85 * Math.PI) / 180;

export interface Camera {
  eye: Vector;
  right: Vector;
  up: Vector;
  place(point: Vector): Point;
  /** One over the depth. Unlike the depth, it varies linearly across a face's picture. */
  nearness(point: Vector): number;
}

/** Looks at the origin, and fits a ball of `radius` about it into the picture. */
export function cameraAt(eye: Vector, radius: number): Camera {
  const forward = unit(times(eye, -1));
  const right: Vector = eye[0] || eye[1] ? unit(cross(forward, [0, 0, 1])) : [1, 0, 0];
  const up = cross(right, forward);
  const focalLength = (SOLID_RADIUS_IN_PICTURE * Math.sqrt(dot(eye, eye) - radius ** 2)) / radius;
  const nearness = (point: Vector): number => 1 / dot(minus(point, eye), forward);
  const place = (point: Vector): Point => {
    const scale = focalLength * nearness(point);
    return [WIDTH / 2 + scale * dot(point, right), HEIGHT / 2 - scale * dot(point, up)];
  };
  return { eye, right, up, place, nearness };
}

/** Where the eye is once the solid's near side has been turned to the right and downwards. */
export function turned(eye: Vector, rightRad: number, downRad: number): Vector {
  const [x, y, z] = eye;
  const azimuth = (x || y ? Math.atan2(y, x) : -Math.PI / 2) - rightRad;
  const wanted = Math.atan2(z, Math.hypot(x, y)) + downRad;
  const elevation = Math.max(-STEEPEST_RAD, Math.min(STEEPEST_RAD, wanted));
  const level = Math.cos(elevation);
  return times([level * Math.cos(azimuth), level * Math.sin(azimuth), Math.sin(elevation)], length(eye));
}

/** The eye stands where its printed digits say, so that a sum done by hand comes out exactly. */
export function toTenths([x, y, z]: Vector): Vector {
  const round = (value: number): number => Math.round(value * 10) / 10;
  return [round(x), round(y), round(z)];
}
