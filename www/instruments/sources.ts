// Where waves spread from, for the ruler to measure paths from.
import type { Scene } from "../engine/api.ts";
import { type Segment, wallsOf } from "./edges.ts";
import type { Point } from "./lab.ts";
import { between, distance } from "./parts.ts";
import { dot, towards } from "./vectors.ts";

/** Ends this close are joined. */
const JOINED_M = 0.01;
/** The cosine of the angle by which the far side of a gap may lie off a wall's line. */
const IN_LINE = 0.9;

interface End {
  wall: Segment;
  point: Point;
  outwards: Point;
}

/** The middle of each opening between two walls' ends that face each other. */
function gapsIn(walls: Segment[]): Point[] {
  const ends = walls.flatMap((wall): End[] => [
    { wall, point: wall[0], outwards: towards(wall[1], wall[0]) },
    { wall, point: wall[1], outwards: towards(wall[0], wall[1]) },
  ]);
  const faced = ends.map(({ wall, point, outwards }) => {
    const isAhead = (other: Point): boolean =>
      distance(point, other) < JOINED_M || dot(outwards, towards(point, other)) > IN_LINE;
    return ends
      .filter((other) => other.wall !== wall && isAhead(other.point))
      .sort((one, other) => distance(point, one.point) - distance(point, other.point))[0];
  });
  return ends.flatMap((end, index) => {
    const other = faced[index];
    if (!other || distance(end.point, other.point) < JOINED_M) return [];
    const otherIndex = ends.indexOf(other);
    return otherIndex > index && faced[otherIndex] === end ? [between(end.point, other.point, 0.5)] : [];
  });
}

/** The two dippers nearest to a point, or else gaps. */
export function twoSources(scene: Scene, near: Point): [Point, Point] | undefined {
  const byDistance = (points: Point[]): Point[] =>
    points.sort((one, other) => distance(near, one) - distance(near, other));
  const dippers = scene.get("dippers") as number[][] as Point[];
  const [first, second] = [...byDistance(dippers), ...byDistance(gapsIn(wallsOf(scene)))];
  return first && second && [first, second];
}
