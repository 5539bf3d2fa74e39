// Paints faces pixel by pixel, with or without a depth buffer.
import { type Camera, HEIGHT, WIDTH } from "./camera.ts";
import type { Face } from "./shapes.ts";
import { pairsRound } from "./vector.ts";

export const PIXELS_PER_UNIT = 2;
export const [COLUMNS, ROWS] = [WIDTH * PIXELS_PER_UNIT, HEIGHT * PIXELS_PER_UNIT];
export const NO_FACE = -1;

export interface Raster {
  /** The index of the face that each pixel shows, row by row. */
  owners: Int8Array;
  /** How many pixels each face would have by itself. */
  areas: Map<Face, number>;
}

interface Corner {
  x: number;
  y: number;
  nearness: number;
}

/** Where a level line crosses an outline, from left to right. */
function crossings(sides: [Corner, Corner][], y: number): Corner[] {
  return sides
    .filter(([top, bottom]) => top.y <= y && y < bottom.y)
    .map(([top, bottom]) => {
      const part = (y - top.y) / (bottom.y - top.y);
      const nearness = top.nearness + part * (bottom.nearness - top.nearness);
      return { x: top.x + part * (bottom.x - top.x), y, nearness };
    })
    .sort((one, other) => one.x - other.x);
}

/** Visits each pixel whose centre is in the face. */
function scan(face: Face, camera: Camera, visit: (pixel: number, nearness: number) => void): void {
  const corners = face.corners.map((corner): Corner => {
    const [x, y] = camera.place(corner);
    return { x: x * PIXELS_PER_UNIT, y: y * PIXELS_PER_UNIT, nearness: camera.nearness(corner) };
  });
  // Two faces then round their common edge alike, and leave no crack.
  const sides = pairsRound(corners).map((side) => side.sort((one, other) => one.y - other.y));
  for (let row = 0; row < ROWS; row++) {
    const ends = crossings(sides, row + 0.5);
    for (let [left, right] = ends.splice(0, 2); left && right; [left, right] = ends.splice(0, 2)) {
      const slope = (right.nearness - left.nearness) / (right.x - left.x);
      for (let column = Math.ceil(left.x - 0.5); column + 0.5 < right.x; column++)
        visit(row * COLUMNS + column, left.nearness + slope * (column + 0.5 - left.x));
    }
  }
}

const depthBuffer = new Float64Array(COLUMNS * ROWS);

/** Without the depth test, a pixel goes to the last face that covers it. */
export function rasterise(faces: Face[], camera: Camera, depthTest: boolean): Raster {
  const owners = new Int8Array(COLUMNS * ROWS).fill(NO_FACE);
  const areas = new Map<Face, number>();
  depthBuffer.fill(0);
  for (const face of faces) {
    let area = 0;
    scan(face, camera, (pixel, nearness) => {
      area++;
      if (depthTest && nearness <= (depthBuffer[pixel] ?? 0)) return;
      depthBuffer[pixel] = nearness;
      owners[pixel] = face.index;
    });
    areas.set(face, area);
  }
  return { owners, areas };
}

/** The share of a face's pixels that went to other faces. */
export function coveredShare({ owners, areas }: Raster, face: Face): number {
  let shown = 0;
  for (let pixel = 0; pixel < owners.length; pixel++) if (owners[pixel] === face.index) shown++;
  const area = areas.get(face);
  return area ? 1 - shown / area : 0;
}

/** The faces that cover a pixel, nearest first, whichever way they look. */
export function facesAt(faces: Face[], camera: Camera, column: number, row: number): Face[] {
  const hits: { face: Face; nearness: number }[] = [];
  for (const face of faces) {
    scan(face, camera, (pixel, nearness) => {
      if (pixel === row * COLUMNS + column) hits.push({ face, nearness });
    });
  }
  return hits.sort((one, other) => other.nearness - one.nearness).map(({ face }) => face);
}
