// Holds every number in an answer key to the model: the shipped wasm, given the figure's own settings.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../../../scripts/build/generate.mjs";
import { DIST, ROOT } from "../../../scripts/shell.mjs";
import { initSync, Scene } from "../../../www/generated/webgpu.js";
import { LESSONS } from "../../../www/lessons/index.ts";
import { expect, test } from "../support/index.js";
import { numberIn } from "./hands.js";

const wasm = readdirSync(DIST).find((name) => /webgpu.*\.wasm$/.test(name));
initSync({ module: readFileSync(join(DIST, wasm)) });

/** What a gauge at a point reads. */
function gauge(river, x, y) {
  const heights = new Float64Array(2400);
  river.trace(x, y, 0, 0.005, heights);
  const [range, period] = river.readTrace(heights, 0.005);
  return { range, period };
}

/** The places between `from` and `to` where `f` has a minimum. */
function minima(f, from, to, step = 0.002) {
  const values = Array.from({ length: (to - from) / step }, (_, index) => f(from + index * step));
  return values.flatMap((value, index) =>
    value < values[index - 1] && value <= values[index + 1] ? from + index * step : [],
  );
}

/** Crests along a line from the origin. */
const crests = (river, [east, north], from, to) =>
  minima((s) => -river.sample(s * east, s * north).elevation, from, to, 0.0005);

function spacing(river, direction = [1, 0]) {
  const found = crests(river, direction, 1, 21);
  return (found.at(-1) - found[0]) / (found.length - 1);
}

/** Follows the crest that starts at the origin for a tenth of a second. */
function crestSpeed(river) {
  const nearest = () => minima((x) => -river.sample(x, 0).elevation, -0.3, 0.5, 5e-5)[0];
  const before = nearest();
  river.step(0.1);
  const after = nearest();
  river.set("time", "0");
  return Math.abs(after - before) / 0.1;
}

/** Distances from the north bank at which the main wave and its reflection most nearly cancel. */
function nodes(river) {
  const swing = (fromBank) => {
    const heights = new Float64Array(4);
    river.trace(0, 30 - fromBank, 0, 0.5, heights);
    return Math.hypot(heights[0] - heights[2], heights[1] - heights[3]);
  };
  return minima(swing, 0, 12, 0.0005);
}

/** How fast the pattern slides along the north wall: a period apart, it has moved by one repeat. */
function slide(river) {
  const found = minima((x) => -river.sample(x, 30).elevation, -15, 15, 0.0005);
  return (found[1] - found[0]) / gauge(river, 0, 30).period;
}

function timedCrest(river, waves, name) {
  const [wavelength, speed] = [spacing(river), crestSpeed(river)];
  return { [name]: waves * wavelength, wavelength, time: (waves * wavelength) / speed, crestSpeed: speed };
}

/** A constant of the renderer, which no function exports. */
function constant(path, name) {
  return Number(new RegExp(`${name}: \\w+ = ([\\d.]+);`).exec(readFileSync(join(ROOT, path), "utf8"))[1]);
}

const MARCH = "shaders/programs/mist_march.wesl";
const mistSamples = () => 3 * constant(MARCH, "steps_per_third");

/** For each step: its rivers, one a variant, and its given numbers in; its key out. */
const WORKINGS = {
  "wave-speed": {
    measure: ([river]) => timedCrest(river, 4, "fourWaves"),
    period: ([river]) => timedCrest(river, 2, "twoWaves"),
    height: ([river]) => {
      const across = river.waterOrbit(0.5).map(([along]) => along);
      // Stokes (1847): the speed gains (ka)²/2.
      const steepness = (Math.PI * river.readouts().drawnHeight) / spacing(river);
      return {
        wavelength: spacing(river),
        crestSpeed: crestSpeed(river),
        gain: 50 * steepness ** 2,
        sway: gauge(river, 0, 0).period,
        orbit: Math.max(...across) - Math.min(...across),
      };
    },
    depth: ([short, long]) => ({
      shortLength: spacing(short),
      shortSpeed: crestSpeed(short),
      longLength: spacing(long),
      longSpeed: crestSpeed(long),
      limit: Math.sqrt(9.81 * long.get("depth")),
    }),
    current: ([downstream, upstream]) => ({
      wavelength: [spacing(downstream), spacing(upstream)],
      crestSpeed: [downstream, upstream].map((river) => river.readouts().phaseSpeed),
      withSpeed: crestSpeed(downstream),
      withPeriod: gauge(downstream, 0, 0).period,
      againstSpeed: crestSpeed(upstream),
      againstPeriod: gauge(upstream, 0, 0).period,
    }),
    groups: ([river], { run }) => {
      const calmSpot = () => {
        const widths = river.section(4001).map((column) => column[5] - column[4]);
        return widths.indexOf(Math.min(...widths.slice(2500, 3800)), 2500) / 100;
      };
      const before = calmSpot();
      river.step(4);
      const speed = (calmSpot() - before) / 4;
      const { groupSpeed, phaseSpeed } = river.readouts();
      return { time: run / speed, groupSpeed: [speed, groupSpeed], crestSpeed: phaseSpeed };
    },
  },

  reflection: {
    absorbed: ([river]) => ({
      towards: river.survey().wavesTowards,
      range: [30, 28.44, 26, 19].map((y) => gauge(river, 0, y).range),
    }),
    wall: ([river]) => {
      const [firstNode, secondNode, thirdNode] = nodes(river);
      const unevenness = (time) => {
        river.set("time", String(time));
        return Math.abs(river.sample(0, 30).elevation - river.sample(0, 30 - 2 * firstNode).elevation);
      };
      const flatAt = minima(unevenness, 0, 3);
      return {
        atWall: gauge(river, 0, 30).range,
        firstNode,
        secondNode,
        thirdNode,
        spacing: [secondNode - firstNode, thirdNode - secondNode],
        stir: 1000 * gauge(river, 0, 30 - firstNode).range,
        flatEvery: flatAt[1] - flatAt[0],
      };
    },
    partial: ([river]) => {
      const [leastAt] = nodes(river);
      const [most, least] = [0, leastAt].map((fromBank) => gauge(river, 0, 30 - fromBank).range);
      const returned = (most - least) / (most + least);
      return { most, least, leastAt, returned, energy: 100 * river.get("reflection") ** 2 };
    },
    oblique: ([river, wider], { angle, widerAngle }) => {
      expect([river, wider].map((each) => Math.round(each.survey().wavesTowards))).toEqual([
        angle,
        widerAngle,
      ]);
      const [lines, widerLines] = [nodes(river), nodes(wider)];
      const arriving = river.survey().wavesTowards;
      return {
        spacing: lines[1] - lines[0],
        first: lines[0],
        slide: slide(river),
        arriving,
        // The wall runs east, so it keeps the eastward part of a bearing and reverses the northward.
        leaving: 180 - arriving,
        widerSpacing: widerLines[1] - widerLines[0],
        widerFirst: widerLines[0],
        widerSlide: slide(wider),
      };
    },
    wind: ([, west, north]) => ({
      alongRange: ["gauge-a", "gauge-b"].map((post) => gauge(west, ...west.get(post)).range),
      southRange: gauge(north, ...north.get("gauge-b")).range,
    }),
  },

  detail: {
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
  },

  mist: {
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
    scattering: () => {
      const asymmetry = constant(MARCH, "ASYMMETRY");
      return { asymmetry, ratio: ((1 + asymmetry) / (1 - asymmetry)) ** 3 };
    },
    shadow: () => {
      const samples = mistSamples();
      return { samples, direct: samples + samples * samples, stored: 2 * samples };
    },
    cubic: () => ({
      cell: constant("shaders/uniforms.wesl", "MIST_CELL_M"),
      linearCells: 2 ** 3,
      cubicCells: 4 ** 3,
    }),
  },
};

function riverFor(query) {
  const river = new Scene();
  for (const [name, text] of new URLSearchParams(query)) river.set(name, text);
  return river;
}

for (const [name, { steps }] of Object.entries(LESSONS)) {
  test(`the key of ${name} is what the model gives, to the last digit printed`, () => {
    for (const [id, { settings, variants = [""], given = {}, key = {} }] of Object.entries(steps)) {
      const rivers = variants.map((variant) => riverFor(`${settings}&${variant}`));
      for (const river of rivers) expect(river.notices(), `notices in ${id}`).toEqual([]);

      const numbers = Object.fromEntries(Object.entries(given).map(([what, text]) => [what, numberIn(text)]));
      const worked = WORKINGS[name][id]?.(rivers, numbers) ?? {};
      expect(Object.keys(worked).sort(), `the numbers of ${id}`).toEqual(Object.keys(key).sort());
      for (const [what, text] of Object.entries(key)) {
        const lastDigit = 10 ** -(/\.(\d+)/.exec(text)?.[1].length ?? 0);
        for (const value of [worked[what]].flat()) {
          // A little over half, for the grid on which crests and nodes are looked for.
          const error = Math.abs(value - numberIn(text));
          expect.soft(error, `${id}: ${what} is ${value}, not ${text}`).toBeLessThan(0.55 * lastDigit);
        }
      }
    }
  });
}

for (const language of LANGUAGES) {
  test(`answers in ${language} quote the whole key, and no quantity that is not in it`, async () => {
    const { lessons } = await import(`../../../www/lessons/words/${language}.ts`);
    for (const [name, { steps }] of Object.entries(LESSONS)) {
      for (const [id, { key = {} }] of Object.entries(steps)) {
        const { answer } = lessons.pages[name].steps[id];
        for (const what of Object.keys(key)) expect(answer).toContain(`{${what}}`);
        // One bare digit is a count or an equation's number.
        expect(answer).not.toMatch(/\d[.,]?\d|\d\s?(m|s|°|%)/);
      }
    }
  });
}
