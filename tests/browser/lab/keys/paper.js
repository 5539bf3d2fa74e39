import { expect } from "../../support/index.js";
import { gauge, minima, spacing } from "../measuring.js";

const STEP = 0.002;
const heightsOf = (river) =>
  Array.from({ length: 2000 }, (_, index) => river.sample(index * STEP, 0).elevation);

/** From crest to crest, along a line from the origin at this angle to the river. */
const spacingAt = (river, degrees) =>
  spacing(river, [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)]);

export default {
  stokes: ([river]) => {
    const stokes = heightsOf(river);
    river.set("paper-off", "stokes");
    const cosine = heightsOf(river);
    return {
      cosine: [Math.max(...cosine), -Math.min(...cosine)],
      crest: Math.max(...stokes),
      trough: -Math.min(...stokes),
    };
  },
  motion: ([river], { angle }) => {
    const { phaseSpeed, wavelength, middleEnd } = river.readouts();
    const dip = (distance) => (Math.atan2(river.get("eye")[2], distance) * 180) / Math.PI;
    expect(dip(middleEnd - wavelength) - dip(middleEnd)).toBeCloseTo(angle, 4);
    return { speed: phaseSpeed, middleEnd };
  },
  height: ([river]) => ({ nearEnd: river.readouts().nearEnd }),
  normals: ([river]) => {
    // Middle water is shaded as a cosine.
    river.set("paper-off", "stokes");
    const heights = heightsOf(river);
    const slope = Math.max(...heights.slice(1).map((height, index) => (height - heights[index]) / STEP));
    return { slope, lean: (Math.atan(slope) * 180) / Math.PI };
  },
  "virtual-wave": ([river]) => {
    const [wall, node] = [river.get("gauge-a"), river.get("gauge-b")];
    const atWall = gauge(river, ...wall).range;
    expect(gauge(river, ...node).range).toBeLessThan(0.001);
    const [quarter] = minima((out) => gauge(river, 0, wall[1] - out).range, 0.7, 0.85, 0.001);
    river.set("paper-off", "stokes,virtual-wave");
    return { alone: gauge(river, ...wall).range, atWall, quarter };
  },
  wind: ([river]) => {
    const calm = spacingAt(river, 0);
    river.unset("paper-off");
    return { calm, windy: [spacingAt(river, 45), spacingAt(river, -45)] };
  },
  // On each side, the crests lie square to the sum or the difference of the two unit vectors.
  crease: ([river]) => ({ downwind: spacingAt(river, 15), upwind: spacingAt(river, -75) }),
  blend: ([river]) => {
    river.unset("paper-off");
    river.set("river-width", "300");
    const points = Array.from({ length: 40_000 }, (_, index) => [(index * 0.618034) % 1, index / 40_000]);
    const energyAt = (time) => {
      river.set("time", String(time));
      return points.reduce(
        (sum, [x, y]) => sum + river.sample(780 * x - 390, 280 * y - 140).elevation ** 2,
        0,
      );
    };
    return { energy: (100 * energyAt(0.75)) / energyAt(0) };
  },
  noise: ([river]) => ({ longest: river.readouts().wavelength, shortest: river.readouts().wavelength / 16 }),
};
