// Works out what is drawn: which faces, whose pixels, and which parts of the edges.
import type { Choices } from "./attributes.ts";
import { type Camera, cameraAt, toTenths } from "./camera.ts";
import { frontFaces } from "./facing.ts";
import { COLUMNS, coveredShare, NO_FACE, PIXELS_PER_UNIT, type Raster, rasterise } from "./raster.ts";
import { type Edge, type Face, SHAPES, type Solid } from "./shapes.ts";
import { between, dot, minus, type Point, type Vector } from "./vector.ts";

const SAMPLES_PER_EDGE = 400;

export interface Scene {
  solid: Solid;
  camera: Camera;
  view: Choices["view"];
  depthTest: boolean;
  picked: Face | undefined;
  /** The faces that pass the normal-vector test. */
  front: Face[];
  /** None where only lines are drawn, and nothing can cover them. */
  raster: Raster | undefined;
  /** How much of the picked face is behind nearer faces, though it passes. */
  hiddenShare: number;
}

export function sceneOf({ shape, view, eye, face, depthTest: wantsDepthTest }: Choices): Scene {
  const solid = SHAPES[shape];
  const camera = cameraAt(toTenths(eye), solid.radius);
  const front = frontFaces(solid.faces, camera.eye);
  const picked = solid.faces.find(({ letter }) => letter === face);
  const depthTest = wantsDepthTest && view !== "wireframe";
  const raster = depthTest || view === "shaded" ? rasterise(front, camera, depthTest) : undefined;
  const truth = (): Raster => (depthTest && raster) || rasterise(front, camera, true);
  const hiddenShare = picked && front.includes(picked) ? coveredShare(truth(), picked) : 0;
  return { solid, camera, view, depthTest, picked, front, raster, hiddenShare };
}

/** An edge runs between pixels, so it is lost only where all four around it show a face that covers it. */
function isCovered(point: Vector, edge: Edge, { solid, camera, raster, front, depthTest }: Scene): boolean {
  const [x, y] = camera.place(point);
  const first = Math.floor(y * PIXELS_PER_UNIT - 0.5) * COLUMNS + Math.floor(x * PIXELS_PER_UNIT - 0.5);
  return [0, 1, COLUMNS, COLUMNS + 1].every((offset) => {
    const owner = solid.faces[raster?.owners[first + offset] ?? NO_FACE];
    if (!owner) return false;
    return depthTest
      ? dot(owner.normal, minus(point, owner.corners[0])) < -1e-9
      : edge.faces.every((face) => face.index < owner.index || !front.includes(face));
  });
}

function uncoveredParts(edge: Edge, scene: Scene): [Point, Point][] {
  const parts: [Point, Point][] = [];
  let current: [Point, Point] | undefined;
  for (let sample = 0; sample <= SAMPLES_PER_EDGE; sample++) {
    const point = between(...edge.ends, sample / SAMPLES_PER_EDGE);
    const place = scene.camera.place(point);
    if (isCovered(point, edge, scene)) current = undefined;
    else if (current) current[1] = place;
    else {
      current = [place, place];
      parts.push(current);
    }
  }
  return parts;
}

export function linesOf(scene: Scene): [Point, Point][] {
  const { solid, view, front } = scene;
  return solid.edges
    .filter(({ faces }) => view === "wireframe" || faces.some((face) => front.includes(face)))
    .flatMap((edge) => uncoveredParts(edge, scene));
}
