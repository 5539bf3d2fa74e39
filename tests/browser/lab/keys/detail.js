import { expect } from "../../support/index.js";
import { minima, spacing } from "../measuring.js";

// The solids by the planes of their faces, a·x + b·y + c·z = d. (a, b, c) points outwards, and is twice as long as
// the triangle p₀p₁p₂ is large: for a roof, 4 × √8. Then N·V is a·x + b·y + c·z − d at the eye.
const PLANES = {
  house: {
    A: [0, -8, 8, 24],
    B: [8, 0, 8, 24],
    C: [0, 8, 8, 24],
    D: [-8, 0, 8, 24],
    E: [0, -12, 0, 24],
    F: [12, 0, 0, 24],
    G: [0, 12, 0, 24],
    H: [-12, 0, 0, 24],
    I: [0, 0, -16, 32],
  },
  channel: {
    A: [24, 0, 0, 48],
    B: [0, -16, 0, 48],
    C: [0, 0, 8, 16],
    D: [0, 12, 0, -12],
    E: [0, 0, 8, -8],
    F: [0, -12, 0, -12],
    G: [0, 0, 8, 16],
    H: [0, 16, 0, 48],
    I: [0, 0, -24, 48],
    J: [-24, 0, 0, 48],
  },
};

const eyeOf = ({ eye }) => eye.split(",").map(Number);
const product = ([a, b, c, d], [x, y, z]) => a * x + b * y + c * z - d;
const removedFrom = (eye, { shape }) =>
  Object.values(PLANES[shape]).filter((plane) => product(plane, eye) <= 0).length;

/** Every 5° of a sphere through the eye, short of its poles. */
function eyesAround(eye) {
  const [distance, step] = [Math.hypot(...eye), Math.PI / 36];
  return Array.from({ length: 72 * 35 }, (_, index) => {
    const [around, up] = [(index % 72) * step, (Math.floor(index / 72) - 17) * step];
    return [Math.cos(up) * Math.cos(around), Math.cos(up) * Math.sin(around), Math.sin(up)].map(
      (part) => part * distance,
    );
  });
}

export default {
  zones: ([river]) => {
    const { wavelength, nearEnd, middleEnd } = river.readouts();
    return { wavelength, nearEnd, middleEnd };
  },
  climb: ([river, higher, highest], given) => {
    expect([higher, highest].map((each) => each.get("eye")[2])).toEqual([given.high, given.highest]);
    expect(highest.readouts().nearEnd).toBe(0);
    let ceiling = 100;
    while (river.readouts().nearEnd > 0) {
      ceiling += 0.1;
      river.set("eye", `0,0,${ceiling}`);
    }
    const { nearEnd, middleEnd } = higher.readouts();
    return { nearEnd, middleEnd, ceiling, highestMiddleEnd: highest.readouts().middleEnd };
  },
  normal: (_rivers, _given, [solid]) => {
    const { [solid.face]: picked, C } = PLANES[solid.shape];
    const [nx, ny, nz] = picked;
    return { nx, ny, nz, front: product(picked, eyeOf(solid)), back: product(C, eyeOf(solid)) };
  },
  convex: (_rivers, _given, [solid]) => {
    const counts = eyesAround(eyeOf(solid)).map((eye) => removedFrom(eye, solid));
    return {
      removed: removedFrom(eyeOf(solid), solid),
      most: Math.max(...counts),
      fewest: Math.min(...counts),
    };
  },
  concave: (_rivers, _given, [solid]) => {
    const [{ E, F }, eye] = [PLANES[solid.shape], eyeOf(solid)];
    return { floor: product(E, eye), wall: product(F, eye), removed: removedFrom(eye, solid) };
  },
  faces: ([river], { eye }) => {
    expect(river.get("eye")[2]).toBe(eye);
    const height = (x) => river.sample(x, 0).elevation;
    const slopeAt = (x) => (height(x + 1e-4) - height(x - 1e-4)) / 2e-4;
    const slope = -slopeAt(minima(slopeAt, 0, 3)[0]);
    return { slope, turnAt: eye / slope };
  },
  models: ([physical, paper]) => ({
    physical: spacing(physical, [0, 1]),
    paper: paper.readouts().wavelength,
    chevrons: [spacing(paper, [Math.SQRT1_2, Math.SQRT1_2]), spacing(paper, [Math.SQRT1_2, -Math.SQRT1_2])],
  }),
};
