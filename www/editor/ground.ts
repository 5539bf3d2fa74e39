// The still water as the camera sees it: a projective map between metres and the picture's pixels.
import type { Scene } from "../engine/api.ts";
import type { Point } from "../instruments/lab.ts";
import { clamp, distance, roundUp } from "../instruments/parts.ts";
import { minus, plus } from "./shaping.ts";

/** Shapes are cut off this far outside the picture, so that the cut is not seen. */
const MARGIN_PX = 4;
/** Towards the horizon, a pixel's move would fling a thing away. This is as a multiple of the nearest water's distance. */
const FURTHEST = 60;
const KEY_STRIDE_PX = 3;

/** Takes (0, 0), (1, 0), (1, 1) and (0, 1) to these. Heckbert 1989, "Fundamentals of Texture Mapping", 2.2.3. */
function quadFromSquare([a, b, c, d]: [Point, Point, Point, Point]): DOMMatrix {
  const cross = (one: Point, other: Point): number => one[0] * other[1] - one[1] * other[0];
  const [right, down, skew] = [minus(b, c), minus(d, c), plus(minus(a, b), minus(c, d))];
  const [g, h] = [cross(skew, down) / cross(right, down), cross(right, skew) / cross(right, down)];
  const column = ([x, y]: Point, w: number): number[] => [(1 + w) * x - a[0], (1 + w) * y - a[1], 0, w];
  return new DOMMatrix([...column(b, g), ...column(d, h), 0, 0, 1, 0, ...a, 0, 1]);
}

/** The part of a polygon where `side` is not negative (Sutherland and Hodgman 1974). */
function keepInside(corners: DOMPoint[], side: (corner: DOMPoint) => number): DOMPoint[] {
  return corners.flatMap((from, at) => {
    const to = corners[(at + 1) % corners.length] ?? from;
    const kept = side(from) >= 0 ? [from] : [];
    if (side(from) >= 0 === side(to) >= 0) return kept;
    const share = side(from) / (side(from) - side(to));
    const mix = (axis: "x" | "y" | "w"): number => from[axis] + share * (to[axis] - from[axis]);
    return [...kept, new DOMPoint(mix("x"), mix("y"), 0, mix("w"))];
  });
}

const flatten = ({ x, y, w }: DOMPoint): Point => [x / w, y / w];

export class Ground {
  readonly sizePx: Point;
  readonly #waterFromPixels: DOMMatrix;
  readonly #pixelsFromWater: DOMMatrix;

  /** Undefined if the water is seen edge on, or not at all. */
  static of(scene: Scene, sizePx: Point): Ground | undefined {
    if (scene.get("camera") === "side" || !sizePx[0] || !sizePx[1]) return undefined;
    // The square under the picture's foot is below the horizon if any of the picture is.
    const [a, b, c, d] = [0, 1, 1, 0].map(
      (u, at) => scene.pointOnWater(u, at < 2 ? 1 : 2) as Point | undefined,
    );
    return a && b && c && d && new Ground(quadFromSquare([a, b, c, d]), sizePx);
  }

  private constructor(waterFromSquare: DOMMatrix, sizePx: Point) {
    this.sizePx = sizePx;
    this.#waterFromPixels = waterFromSquare.translate(0, -1).scale(1 / sizePx[0], 1 / sizePx[1]);
    this.#pixelsFromWater = this.#waterFromPixels.inverse();
  }

  isSameAs(other: Ground | undefined): boolean {
    return other !== undefined && String(this.#waterFromPixels) === String(other.#waterFromPixels);
  }

  /** Undefined at the horizon and over it. */
  toWater([x, y]: Point): Point | undefined {
    const point = this.#waterFromPixels.transformPoint({ x, y });
    return point.w > 1 / FURTHEST ? flatten(point) : undefined;
  }

  /** What is behind the eye lies far below the picture. */
  toPixels([x, y]: Point): Point {
    const place = this.#pixelsFromWater.transformPoint({ x, y });
    return place.w > 0 ? flatten(place) : [this.sizePx[0] / 2, 1e6];
  }

  /** The nearest place that is so far inside the picture. */
  confine([x, y]: Point, insetPx = 0): Point {
    return [clamp(x, insetPx, this.sizePx[0] - insetPx), clamp(y, insetPx, this.sizePx[1] - insetPx)];
  }

  /** What the picture holds of a point, a line or a polygon, in metres. */
  partInSight(points: Point[]): Point[] {
    const [width, height] = this.sizePx;
    const sides: ((corner: DOMPoint) => number)[] = [
      ({ x, w }) => x + MARGIN_PX * w,
      ({ y, w }) => y + MARGIN_PX * w,
      ({ x, w }) => (width + MARGIN_PX) * w - x,
      ({ y, w }) => (height + MARGIN_PX) * w - y,
    ];
    const corners = points.map(([x, y]) => this.#pixelsFromWater.transformPoint({ x, y }));
    const kept = sides
      .reduce(keepInside, corners)
      .map((corner) => flatten(this.#waterFromPixels.transformPoint(corner)));
    // A line is cut on the way out and on the way back.
    return kept.filter((point, at) => kept.findIndex((other) => distance(point, other) < 1e-6) === at);
  }

  /** The metres east and north of one pixel to the right, at a point. */
  pixelAt(point: Point): Point {
    const [x, y] =
      this.#pixelsFromWater.transformPoint({ x: point[0], y: point[1] }).w > 0
        ? this.toPixels(point)
        : this.sizePx;
    const [here, beside] = [x, x + 1].map((x) => flatten(this.#waterFromPixels.transformPoint({ x, y })));
    return minus(beside as Point, here as Point);
  }

  /** Steps of the arrow keys, to the camera's right and ahead, as a round number of metres. */
  stride(point: Point, [right, ahead]: Point): Point {
    const pixel = this.pixelAt(point);
    const pixelM = Math.hypot(...pixel);
    const [east, north] = pixel.map(
      (axis) => (axis / pixelM) * Math.max(0.01, roundUp(KEY_STRIDE_PX * pixelM)),
    ) as Point;
    return [right * east - ahead * north, right * north + ahead * east];
  }
}
