// The normal-vector test, or back-face culling.
import type { Face } from "./shapes.ts";
import { centreOf, dot, minus, unit, type Vector } from "./vector.ts";

/** V. Any other point of the face would give the same N·V. */
export const towardsEye = (face: Face, eye: Vector): Vector => minus(eye, face.corners[0]);

/** N·V, less the rounding error that would give a sign to a face seen edge on. */
export const facing = (face: Face, eye: Vector): number =>
  Math.round(dot(face.normal, towardsEye(face, eye)) * 1e9) / 1e9;

export const frontFaces = (faces: Face[], eye: Vector): Face[] =>
  faces.filter((face) => facing(face, eye) > 0);

/** Lambert's cosine at the middle of a face, for a light at the eye. */
export const brightness = (face: Face, eye: Vector): number =>
  dot(unit(face.normal), unit(minus(eye, centreOf(face.corners))));
