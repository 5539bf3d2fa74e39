// Lines and lengths on the still water, as the picture shows them.
import type { Lab, Point } from "./lab.ts";
import { distance, pathThrough } from "./parts.ts";

/** SVG path data, in pixels. */
export const pathOnWater = (lab: Lab, points: Point[]): string =>
  pathThrough(points.map((point) => lab.toPixels(point)));

/** Across the picture. Behind the eye, a guess. */
export function metresPerPixel(lab: Lab, point: Point): number {
  const [u, v] = lab.project(point) ?? [0.5, 1];
  const [here, beside] = [u, u + 1 / lab.sizePx[0]].map((share) => lab.scene.pointOnWater(share, v));
  return here && beside ? distance(here as Point, beside as Point) : 0.05;
}
