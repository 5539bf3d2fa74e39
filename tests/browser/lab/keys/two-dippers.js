import { expect } from "../../support/index.js";
import {
  amplitudeAt,
  calmPoints,
  crestsBetween,
  distance,
  minima,
  pathDifference,
  recordedGauges,
  roughestPoint,
  wavelengthBetween,
} from "../measuring.js";

/** On the calm lines, from the middle outwards at `x` metres from the dippers. */
const differencesAt = (river, x) =>
  calmPoints(river, [x, -0.3], [x, x]).map((point) => pathDifference(river, point));

export default {
  add: (rivers) => {
    const [[aloneA, aloneB], [bothA, bothB]] = rivers.map((river) =>
      recordedGauges(river).map(({ range }) => range),
    );
    return { aloneA, aloneB, bothA, bothB };
  },
  paths: ([river]) => {
    const [near, far] = [5, 8].map((x) => differencesAt(river, x));
    const { wavelength } = river.readouts();
    return {
      first: [near[0], far[0]],
      firstWaves: far[0] / wavelength,
      brightWaves: pathDifference(river, roughestPoint(river, [8, 1.5], [8, 4.5])) / wavelength,
      secondWaves: far[1] / wavelength,
    };
  },
  gone: ([two, lower]) => {
    const [x, y] = [two.get("section-from"), two.get("section-to")];
    const [upper] = two.get("dippers");
    expect(distance(upper, x) + distance(x, y)).toBeCloseTo(distance(upper, y), 3);
    const [both, alone] = [amplitudeAt(two, y), amplitudeAt(lower, y)];
    return { atX: amplitudeAt(two, x), both, alone, energy: (both / alone) ** 2 };
  },
  apart: (rivers) => {
    const [close, far] = rivers.map((river) => {
      const [x] = river.get("ruler-from");
      return distance(...[-5, 5].map((y) => calmPoints(river, [x, 0], [x, y])[0]));
    });
    const [closeLines, farLines] = rivers.map((river) => {
      const [[, north], [, south]] = river.get("dippers");
      return minima((y) => amplitudeAt(river, [0.5, y]), south, north, 0.05).length;
    });
    return { close, far, closeLines, farLines };
  },
  lag: ([, lagging]) => {
    const [middle, next] = differencesAt(lagging, 7);
    return { middle, next };
  },
  row: ([one, , sixteen]) => {
    // A crest's bow: how far it falls back 2.5 m to the side.
    const bow = (river) => {
      const [middle] = crestsBetween(river, [4, 0], [6, 0]);
      return Math.min(...crestsBetween(river, [2, 2.5], [8, 2.5]).map((at) => Math.abs(at - 2 - middle)));
    };
    expect(bow(sixteen)).toBeLessThan(0.15);
    expect(bow(one)).toBeGreaterThan(0.4);
    return { wavelength: wavelengthBetween(sixteen, [2, 0], [12, 0]) };
  },
};
