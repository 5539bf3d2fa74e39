import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../../scripts/shell.mjs";

/** A constant of the renderer, which no function exports. */
function constant(path, name) {
  return Number(new RegExp(`${name}: \\w+ = ([\\d.]+);`).exec(readFileSync(join(ROOT, path), "utf8"))[1]);
}

const MARCH = "shaders/programs/mist_march.wesl";
const mistSamples = () => 3 * constant(MARCH, "steps_per_third");

export default {
  march: (_, { halving, farther }) => ({
    samples: mistSamples(),
    passed: 100 * Math.exp((-Math.LN2 / halving) * farther),
  }),
  jitter: () => ({ samples: mistSamples() }),
  average: () => {
    const kept = constant("src/render/mist/mod.rs", "HISTORY_WEIGHT");
    const weights = Array.from({ length: 500 }, (_, age) => (1 - kept) * kept ** age);
    const frames = weights.findIndex((weight) => weight <= weights[0] / 10);
    return { newShare: weights[0], noiseLeft: Math.hypot(...weights), frames };
  },
  ghosts: ([river], { rate }) => {
    const drift = constant("src/frame/mist.rs", "WIND_SHARE") * river.get("wind-speed");
    const frames = Math.log(0.1) / Math.log(constant("src/render/mist/mod.rs", "HISTORY_WEIGHT"));
    return { drift, trail: (drift * frames) / rate };
  },
  scattering: () => {
    const asymmetry = constant(MARCH, "ASYMMETRY");
    return { asymmetry, ratio: ((1 + asymmetry) / (1 - asymmetry)) ** 3 };
  },
  shadow: () => {
    const samples = mistSamples();
    return { samples, direct: samples + samples * samples, stored: 2 * samples };
  },
  cubic: () => ({
    cell: constant("src/constants.rs", "MIST_CELL_M"),
    linearCells: 2 ** 3,
    cubicCells: 4 ** 3,
  }),
};
