// The solid as the eye sees it: pixels on a canvas, under lines and arrows in an SVG.
// The pixels are the same in light and dark, so a page prints rightly with no redrawing.
import { type Camera, HEIGHT, WIDTH } from "./camera.ts";
import { brightness } from "./facing.ts";
import { COLUMNS, NO_FACE, PIXELS_PER_UNIT, ROWS } from "./raster.ts";
import { linesOf, type Scene } from "./scene.ts";
import type { Face } from "./shapes.ts";
import { along, distance, Sketch, stepFrom } from "./sketch.ts";
import { between, centreOf, dot, type Point, plus, times, unit, type Vector } from "./vector.ts";

/** Colours in the dark and in full light. */
const PLAIN: [Vector, Vector] = [
  [28, 62, 88],
  [255, 255, 255],
];
const PICKED: [Vector, Vector] = [
  [176, 128, 20],
  [255, 232, 150],
];
const PICKED_TINT = [240, 190, 50, 90];
const AXES: Record<string, Vector> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

function colourOf(face: Face, { view, picked, camera }: Scene): number[] {
  if (view !== "shaded") return face === picked ? PICKED_TINT : [0, 0, 0, 0];
  return [...between(...(face === picked ? PICKED : PLAIN), brightness(face, camera.eye)), 255];
}

export function paintFaces(canvas: HTMLCanvasElement, scene: Scene): void {
  const image = new ImageData(COLUMNS, ROWS);
  const pixels = new Uint32Array(image.data.buffer);
  const bytes = Uint8ClampedArray.from(scene.solid.faces.flatMap((face) => colourOf(face, scene)));
  const palette = new Uint32Array(bytes.buffer);
  const owners = scene.raster?.owners ?? [];
  for (let pixel = 0; pixel < owners.length; pixel++) {
    const owner = owners[pixel] ?? NO_FACE;
    if (owner !== NO_FACE) pixels[pixel] = palette[owner] ?? 0;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

function drawAxes(sketch: Sketch, { right, up }: Camera): void {
  const place = (axis: Vector, reach: number): Point => [
    40 + reach * dot(axis, right),
    HEIGHT - 40 - reach * dot(axis, up),
  ];
  for (const [name, axis] of Object.entries(AXES)) {
    sketch.arrow("axis", place(axis, 0), place(axis, 24), 6);
    sketch.text("axis", place(axis, 33), name);
  }
}

/** Only N's direction is drawn, as far as the picture has room for. */
function normalTip({ corners: [p0], normal }: Face, { camera, solid }: Scene): Point {
  const tipAt = (reach: number): Point => camera.place(plus(p0, times(unit(normal), reach * solid.radius)));
  const fits = ([x, y]: Point): boolean => Math.min(x, y, WIDTH - x, HEIGHT - y) > 8;
  let reach = 0.65;
  while (reach > 0.1 && !fits(tipAt(reach))) reach -= 0.01;
  return tipAt(reach);
}

/** A curved arrow inside the three corners, which goes round as they do. */
function drawWinding(sketch: Sketch, p0: Point, p1: Point, p2: Point): void {
  const [a, b, c] = [distance(p1, p2), distance(p2, p0), distance(p0, p1)];
  const twiceArea = (p1[0] - p0[0]) * (p2[1] - p0[1]) - (p1[1] - p0[1]) * (p2[0] - p0[0]);
  const radius = Math.min(15, Math.abs(twiceArea) / (a + b + c) - 7);
  if (radius < 7) return;
  const incentre = along(along(p0, p1, b / (a + b)), p2, c / (a + b + c));
  const at = (step: number): Point => stepFrom(incentre, 0.2 * step * Math.sign(twiceArea), radius);
  sketch.lines(
    "winding",
    Array.from({ length: 24 }, (_, step) => [at(step), at(step + 1)]),
  );
  sketch.head(at(23), at(27));
}

/** Each front face's letter stands towards its middle, where the picture shows that face. */
function drawLetters(sketch: Sketch, { front, camera, raster }: Scene): void {
  for (const { corners, index, letter } of front) {
    const middle = centreOf(corners);
    const isOwn = ([x, y]: Point): boolean =>
      raster?.owners[Math.floor(y * PIXELS_PER_UNIT) * COLUMNS + Math.floor(x * PIXELS_PER_UNIT)] === index;
    const hasRoom = (place: Point): boolean =>
      [0, 1, 2, 3, 4, 5].every((angleRad) => isOwn(stepFrom(place, angleRad, 10)));
    const places = [0, 0.4, 0.7].flatMap((part) => corners.map((corner) => between(middle, corner, part)));
    const place = places.map(camera.place).find(hasRoom);
    if (place) sketch.text("letter", place, letter);
  }
}

function drawVectors(sketch: Sketch, face: Face, scene: Scene): void {
  const { place } = scene.camera;
  const [p0, p1, p2] = [place(face.corners[0]), place(face.corners[1]), place(face.corners[2])];
  const [middle, tip] = [place(centreOf(face.corners)), normalTip(face, scene)];
  const side = scene.front.includes(face) ? "side" : "side behind";
  drawWinding(sketch, p0, p1, p2);
  sketch.arrow(side, p0, p1);
  sketch.arrow(side, p0, p2);
  sketch.arrow("normal", p0, tip);
  // V points at the reader, and an arrow seen from its tip is a dot in a ring.
  sketch.dot("sight ring", p0, 8);
  sketch.dot("sight", p0, 3);
  sketch.label("vector normal", tip, p0, "N");
  sketch.label("vector sight", p0, tip, "V");
  for (const [index, corner] of [p0, p1, p2].entries())
    sketch.label("corner", corner, middle, "p", `${index}`);
  sketch.label("vector side", along(p0, p1, 0.55), p2, "V", "1");
  sketch.label("vector side", along(p0, p2, 0.55), p1, "V", "2");
}

export function drawLines(root: SVGElement, scene: Scene): void {
  const { picked, camera, raster, front, view } = scene;
  const sketch = new Sketch(root, WIDTH, HEIGHT);
  drawAxes(sketch, camera);
  if (picked) {
    const fill = front.includes(picked) ? (raster ? "covered" : "tinted") : "away";
    sketch.polygon(`picked ${fill}`, picked.corners.map(camera.place));
  }
  sketch.lines("edges", linesOf(scene));
  if (picked) drawVectors(sketch, picked, scene);
  else if (view === "shaded") drawLetters(sketch, scene);
}
