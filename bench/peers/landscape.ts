// The scene that every peer draws, as plain arrays: about 100,000 triangles.
// Metres; y is up and the river runs along z. Colours are sRGB. Front faces wind anticlockwise.

import { seededRandom } from "./random.ts";

export type Triple = [number, number, number];

export interface Shape {
  positions: number[];
  colours: Triple[];
  indices: number[];
}

export const RIVER = { widthM: 64, lengthM: 3000 };
export const CAMERA = {
  eye: [-20, 4, 1400] as Triple,
  target: [-12, 0, 1300] as Triple,
  fovDegrees: 50,
  nearM: 0.5,
  farM: 9000,
};
export const FOG = { colour: [0.76, 0.82, 0.9] as Triple, densityPerM: 0.0009 };
export const TOWARDS_SUN: Triple = [-0.48, 0.64, 0.6];
/** Each peer takes anti-aliasing from its address. */
export const WANTS_MSAA = new URLSearchParams(location.search).has("msaa");

const mix = (from: Triple, to: Triple, share: number) =>
  from.map((value, axis) => value + (to[axis] - value) * share) as Triple;

function smoothstep(from: number, to: number, value: number): number {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)));
  return share * share * (3 - 2 * share);
}

/** Adds a sheet of quads whose corners come from `corner(column, row)`. */
function addSheet(
  shape: Shape,
  columns: number,
  rows: number,
  corner: (column: number, row: number) => [position: Triple, colour: Triple],
): Shape {
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const here = shape.colours.length;
      const next = here + columns + 1;
      const [position, colour] = corner(column, row);
      shape.positions.push(...position);
      shape.colours.push(colour);
      if (row < rows && column < columns) shape.indices.push(here, next, here + 1, here + 1, next, next + 1);
    }
  }
  return shape;
}

/** Adds a solid of revolution. Its outline is a list of [radius, height], from the bottom up. */
function addTurned(
  shape: Shape,
  sides: number,
  outline: number[][],
  colourAt: (heightM: number) => Triple,
): Shape {
  return addSheet(shape, sides, outline.length - 1, (side, ring) => {
    const [radius, height] = outline[ring];
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [[radius * Math.cos(angle), height, radius * Math.sin(angle)], colourAt(height)];
  });
}

const emptyShape = (): Shape => ({ positions: [], colours: [], indices: [] });

function arc(radius: number, centreHeight: number, rings: number): number[][] {
  return Array.from({ length: rings + 1 }, (_, ring) => {
    const angle = (Math.PI * ring) / rings;
    return [radius * Math.sin(angle), centreHeight - radius * Math.cos(angle)];
  });
}

function groundHeightM(x: number, z: number): number {
  const fromCentreM = Math.abs(x);
  const hills = 30 + 18 * Math.sin(x / 90 + z / 210) + 9 * Math.sin(z / 70);
  return -2.5 + 5 * smoothstep(22, 40, fromCentreM) + hills * smoothstep(110, 500, fromCentreM);
}

export function terrain(): Shape {
  const [columns, rows] = [100, 200];
  return addSheet(emptyShape(), columns, rows, (column, row) => {
    const across = (2 * column) / columns - 1;
    const x = 70 * across + 730 * across ** 5;
    const z = RIVER.lengthM * (row / rows - 0.5);
    const y = groundHeightM(x, z);
    const grass = mix([0.3, 0.46, 0.17], [0.4, 0.52, 0.2], 0.5 + 0.5 * Math.sin(7 * x + 3 * z));
    return [[x, y, z], mix([0.47, 0.41, 0.3], grass, smoothstep(0, 1.2, y))];
  });
}

export function tree(): Shape {
  const trunk = [0, 3].map((height) => [0.28, height]);
  const shape = addTurned(emptyShape(), 6, trunk, () => [0.33, 0.23, 0.15]);
  return addTurned(shape, 7, arc(2.9, 5.2, 6), (height) =>
    mix([0.1, 0.25, 0.09], [0.25, 0.45, 0.17], height / 8),
  );
}

export function building(): Shape {
  const walls = [0, 8].map((height) => [8, height]);
  const shape = addTurned(emptyShape(), 4, walls, () => [0.8, 0.77, 0.71]);
  const roof = [0, 1].map((share) => [8.6 * (1 - share), 8 + 2.5 * share]);
  return addTurned(shape, 4, roof, () => [0.56, 0.27, 0.22]);
}

/** A dome, seen from inside. */
export function sky(): Shape {
  const radiusM = 6000;
  return addTurned(emptyShape(), 16, arc(radiusM, 0, 24).reverse(), (height) =>
    mix(FOG.colour, [0.42, 0.6, 0.88], Math.sqrt(Math.max(0, height / radiusM))),
  );
}

/** Column-major matrices that stand copies on both banks, nearest first so that they hide the rest. */
function scatter(count: number, nearestM: number, farthestM: number): Float32Array {
  const random = seededRandom(count);
  const matrices = new Float32Array(16 * count);
  for (let index = 0; index < count; index++) {
    const x = (index % 2 ? 1 : -1) * (nearestM + (farthestM - nearestM) * random());
    const z = RIVER.lengthM * (0.5 - (index + random()) / count);
    const scale = 0.7 + 0.7 * random();
    matrices.set([scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, x, groundHeightM(x, z), z, 1], 16 * index);
  }
  return matrices;
}

export const treeMatrices = (): Float32Array => scatter(600, 40, 58);
export const buildingMatrices = (): Float32Array => scatter(200, 66, 105);
