// A site other than the city, as plain shapes in metres. `src/site/outline.rs` makes a river of them.
import type { Scene } from "../engine/api.ts";

type Point = [x: number, y: number];

export interface SiteShapes {
  /** The water's outline, then its islands. */
  rings: Point[][];
  /** The way that it flows at the origin. */
  downstream: Point;
  bridges: [Point, Point][];
}

export function moveTo(scene: Scene, { rings, downstream, bridges }: SiteShapes): void {
  const packed = (points: Point[]): Float64Array => Float64Array.from(points.flat());
  scene.moveTo(rings.map(packed), packed([downstream]), packed(bridges.flat()));
}
