// The solid's geometry, from seeded random eyes. No browser is needed.
import { importTypeScript } from "../../../scripts/build/bundle.mjs";
import { expect, test } from "../support/index.js";

const parts = ["attributes", "camera", "facing", "raster", "scene", "shapes"];
const {
  SHAPES,
  COLUMNS,
  PIXELS_PER_UNIT,
  cameraAt,
  facing,
  frontFaces,
  linesOf,
  rasterise,
  readAttributes,
  sceneOf,
} = Object.assign({}, ...(await Promise.all(parts.map((part) => importTypeScript(`www/solid/${part}.ts`)))));

const CONVEX = ["house", "cube", "octahedron"];
/** The channel once more, as boxes from their least corner to their greatest: a floor and two walls. */
const CHANNEL_BOXES = ["-2,-3,-2 2,3,-1", "-2,-3,-2 2,-1,2", "-2,1,-2 2,3,2"].map((box) =>
  box.split(" ").map((corner) => corner.split(",").map(Number)),
);

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function eyesFrom(seed, count) {
  const random = randomFrom(seed);
  return Array.from({ length: count }, () => {
    const [around, z, distance] = [2 * Math.PI * random(), 2 * random() - 1, 8 + 20 * random()];
    const level = Math.sqrt(1 - z * z);
    return [level * Math.cos(around), level * Math.sin(around), z].map((part) => part * distance);
  });
}

/** Whether the way from the eye to a point passes through the channel's body, by more than `margin`. */
const isBlocked = (eye, point, margin) =>
  CHANNEL_BOXES.some(([least, greatest]) => {
    const spans = [0, 1, 2].map((axis) =>
      [least[axis] + margin, greatest[axis] - margin].map(
        (side) => (side - eye[axis]) / (point[axis] - eye[axis]),
      ),
    );
    const enters = Math.max(...spans.map((span) => Math.min(...span)));
    return enters < Math.min(0.97, ...spans.map((span) => Math.max(...span)));
  });

const mix = (a, b, part) => a.map((value, axis) => value + part * (b[axis] - value));

function pixelsThatDiffer({ faces, radius }, eye) {
  const camera = cameraAt(eye, radius);
  const culled = rasterise(frontFaces(faces, eye), camera, false).owners;
  const tested = rasterise(faces, camera, true).owners;
  let count = 0;
  for (let pixel = 0; pixel < culled.length; pixel++) if (culled[pixel] !== tested[pixel]) count++;
  return count;
}

test("the normals point outwards: by the divergence theorem they give each solid's volume", () => {
  const volumes = { house: 4 * 4 * 3 + (16 * 2) / 3, cube: 64, octahedron: 32, channel: 4 * (24 - 6) };
  for (const [name, { faces, edges }] of Object.entries(SHAPES)) {
    expect(new Set(edges.map((edge) => edge.faces.length)), `${name} is closed`).toEqual(new Set([2]));
    const cones = faces.map((face) => {
      // A face's area is that of its shadow on a plane of the axes, over the cosine between them.
      const axis = face.normal.findIndex(Boolean);
      const shadow = face.corners.map((corner) => corner.filter((_, other) => other !== axis));
      const twice = shadow.reduce(
        (sum, [u, v], at) => sum + u * shadow.at(at - 1)[1] - v * shadow.at(at - 1)[0],
        0,
      );
      return (-facing(face, [0, 0, 0]) * Math.abs(twice / face.normal[axis])) / 6;
    });
    expect(
      cones.reduce((sum, cone) => sum + cone),
      name,
    ).toBeCloseTo(volumes[name], 9);
  }
});

test("on a convex solid the normal-vector test and the depth test give the same pixels and lines", () => {
  for (const [index, eye] of eyesFrom(14, 24).entries()) {
    const shape = CONVEX[index % CONVEX.length];
    expect(pixelsThatDiffer(SHAPES[shape], eye), `${shape} from ${eye}`).toBe(0);
    const lines = (depthTest) => linesOf(sceneOf({ shape, view: "hidden-line", eye, depthTest }));
    expect(lines(true), `${shape} from ${eye}`).toEqual(lines(false));
  }
});

test("on the concave solid they differ, in a twentieth of the picture from the default eye", () => {
  const [{ eye }] = readAttributes(() => null);
  const { faces, radius } = SHAPES.channel;
  // With the back faces gone from both, the depth test is all that differs.
  expect(pixelsThatDiffer({ faces: frontFaces(faces, eye), radius }, eye)).toBeGreaterThan((800 * 720) / 20);
});

test("the depth test shows just those points of the concave solid that a ray from the eye reaches", () => {
  const random = randomFrom(5);
  const seen = { hidden: 0, shown: 0 };
  for (const start of eyesFrom(2008, 20)) {
    const { front, camera, raster } = sceneOf({
      shape: "channel",
      view: "shaded",
      eye: start,
      depthTest: true,
    });
    // The ends are not convex, and nothing can hide them. A face near edge on has too few pixels to ask.
    for (const face of front.filter((one) => one.corners.length === 4 && raster.areas.get(one) > 8000)) {
      for (let sample = 0; sample < 30; sample++) {
        const [a, b, c, d] = face.corners;
        const [u, v] = [0.1 + 0.8 * random(), 0.1 + 0.8 * random()];
        const point = mix(mix(a, b, u), mix(d, c, u), v);
        const [x, y] = camera.place(point).map((part) => Math.floor(part * PIXELS_PER_UNIT));
        const isHidden = isBlocked(camera.eye, point, 0.03);
        if (isHidden !== isBlocked(camera.eye, point, -0.03)) continue;
        seen[isHidden ? "hidden" : "shown"]++;
        if (isHidden === (raster.owners[y * COLUMNS + x] === face.index))
          throw new Error(`Face ${face.letter} is wrong at ${point}, from ${camera.eye}`);
      }
    }
  }
  expect(Math.min(seen.hidden, seen.shown)).toBeGreaterThan(200);
});

test("a value that cannot be used is named, and its default stands in", () => {
  const [defaults] = readAttributes(() => null);
  const eyes = ["0,0,0", "1,2,3", "9,9", "9,,9", "9,9,9,9", "9,9,x", "1e9,0,0"].map((text) => ["eye", text]);
  for (const [name, text] of [
    ["shape", "ball"],
    ["view", ""],
    ["depth-test", "maybe"],
    ["face", "J"],
    ...eyes,
  ]) {
    const read = readAttributes((asked) => (asked === name ? text : null));
    expect(read).toEqual([defaults, [expect.objectContaining({ name, text })]]);
  }
  const typed = { shape: " Cube", eye: "０， −９，０", face: "f", "depth-test": "" };
  expect(readAttributes((name) => typed[name] ?? null)).toEqual([
    { shape: "cube", view: "shaded", eye: [0, -9, 0], face: "F", depthTest: true },
    [],
  ]);
});
