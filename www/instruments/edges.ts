// The edges on which a protractor can be laid: walls, the outlines of shoals, and the banks.
import type { Scene } from "../engine/api.ts";
import type { Point } from "./lab.ts";
import { between, clamp, distance } from "./parts.ts";
import { dot, moved, squareTo, towards } from "./vectors.ts";

/** The bank's direction is found from distances this far to either side. */
const PROBE_M = 0.05;

/** A place on an edge. */
export interface Foot {
  point: Point;
  /** A unit vector square to the edge, on either side. */
  normal: Point;
}

export type Segment = [Point, Point];

export const wallsOf = (scene: Scene): Segment[] =>
  (scene.get("walls") as number[][]).map(([x1 = 0, y1 = 0, x2 = 0, y2 = 0]) => [
    [x1, y1],
    [x2, y2],
  ]);

function shoalSidesOf(scene: Scene): Segment[] {
  return (scene.get("shoals") as number[][]).flatMap(([_depth, ...axes]) => {
    const count = axes.length / 2;
    const corner = (index: number): Point => axes.slice(2 * index, 2 * index + 2) as Point;
    return Array.from({ length: count }, (_, index): Segment => [corner(index), corner((index + 1) % count)]);
  });
}

function footOn([start, end]: Segment, point: Point): Foot {
  const along = towards(start, end);
  const share = (dot(along, point) - dot(along, start)) / distance(start, end);
  return { point: between(start, end, clamp(share, 0, 1)), normal: squareTo(along) };
}

/** In midstream, where no bank is nearer than another, there is none. */
function footOnBank(scene: Scene, point: Point): Foot[] {
  const [x, y, fromBankM] = scene.nearestWater(...point);
  const gain = (dx: number, dy: number): number =>
    scene.nearestWater(x + dx, y + dy)[2] - scene.nearestWater(x - dx, y - dy)[2];
  const slope: Point = [gain(PROBE_M, 0), gain(0, PROBE_M)];
  if (Math.hypot(...slope) < PROBE_M / 2) return [];
  const normal = towards([0, 0], slope);
  return [{ point: moved([x, y], normal, -fromBankM), normal }];
}

export function nearestEdge(scene: Scene, point: Point): Foot | undefined {
  const segments = [...wallsOf(scene), ...shoalSidesOf(scene)].filter((ends) => distance(...ends) > 0);
  const feet = [...segments.map((segment) => footOn(segment, point)), ...footOnBank(scene, point)];
  return feet.sort((one, other) => distance(one.point, point) - distance(other.point, point))[0];
}
