// The solids. Corners are whole numbers, so that a student can work a normal out by hand. z is up.
import { cross, length, minus, pairsRound, type Vector } from "./vector.ts";

/** Anticlockwise as seen from outside. The first three must not turn about a hollow. */
type Corners = [Vector, Vector, Vector, ...Vector[]];

export interface Face {
  /** Its place in the order of drawing. */
  index: number;
  letter: string;
  corners: Corners;
  v1: Vector;
  v2: Vector;
  normal: Vector;
}

export interface Edge {
  ends: [Vector, Vector];
  faces: Face[];
}

export interface Solid {
  faces: Face[];
  edges: Edge[];
  /** Of a ball about the origin that holds it. */
  radius: number;
}

function faceOf(corners: Corners, index: number): Face {
  const [p0, p1, p2] = corners;
  const [v1, v2] = [minus(p1, p0), minus(p2, p0)];
  return { index, letter: String.fromCharCode(65 + index), corners, v1, v2, normal: cross(v1, v2) };
}

function solidOf(outlines: Vector[][]): Solid {
  const faces = (outlines as Corners[]).map(faceOf);
  const edges = new Map<string, Edge>();
  for (const face of faces) {
    for (const ends of pairsRound(face.corners)) {
      const name = ends.map(String).sort().join(" ");
      edges.set(name, { ends, faces: [...(edges.get(name)?.faces ?? []), face] });
    }
  }
  return { faces, edges: [...edges.values()], radius: Math.max(...outlines.flat().map(length)) };
}

const square = (z: number): Vector[] => [
  [-2, -2, z],
  [2, -2, z],
  [2, 2, z],
  [-2, 2, z],
];

const reversed = (ring: Vector[]): Vector[] => [...ring].reverse();
const roof = (ring: Vector[], apex: Vector): Vector[][] => pairsRound(ring).map((eave) => [...eave, apex]);

/** The faces swept by a ring as it moves towards the side from which it runs anticlockwise. */
const walls = (ring: Vector[], move: (corner: Vector) => Vector): Vector[][] =>
  pairsRound(ring).map(([one, next]) => [one, next, move(next), move(one)]);

const wallsUpTo = (z: number): Vector[][] => walls(square(-2), ([x, y]) => [x, y, z]);

const channelEnd = (x: number): Vector[] => [
  [x, -3, -2],
  [x, 3, -2],
  [x, 3, 2],
  [x, 1, 2],
  [x, 1, -1],
  [x, -1, -1],
  [x, -1, 2],
  [x, -3, 2],
];

export const SHAPES = {
  house: solidOf([...roof(square(1), [0, 0, 3]), ...wallsUpTo(1), reversed(square(-2))]),
  cube: solidOf([...wallsUpTo(2), square(2), reversed(square(-2))]),
  octahedron: solidOf([...roof(square(0), [0, 0, 3]), ...roof(reversed(square(0)), [0, 0, -3])]),
  // The side that starts nearest the eye is drawn first, so that the faces behind it paint over it.
  channel: solidOf([
    channelEnd(2),
    ...walls(channelEnd(-2), ([, y, z]) => [2, y, z]).reverse(),
    reversed([...channelEnd(-2).slice(2), ...channelEnd(-2).slice(0, 2)]),
  ]),
};
