import {
  amplitudeAt,
  calmPoints,
  distance,
  recordedGauges,
  roughestPoint,
  wavelengthBetween,
} from "../measuring.js";

function shareAtTheSide(river) {
  const [ahead, aside] = recordedGauges(river);
  return aside.range / ahead.range;
}

export default {
  width: (rivers) => {
    const [wide, narrow] = rivers.map(shareAtTheSide);
    return { wide, narrow };
  },
  length: (rivers) => {
    const [x, y] = [rivers[0].get("section-from"), rivers[0].get("section-to")];
    const wavelength = rivers.map((river) => wavelengthBetween(river, x, y));
    const [before, after] = rivers.map((river) => amplitudeAt(river, y));
    return { fiveWaves: wavelength.map((length) => 5 * length), wavelength, before, after };
  },
  longer: (rivers) => {
    const [shorter, longer] = rivers.map(shareAtTheSide);
    return { shorter, longer };
  },
  "two-gaps": ([river]) => {
    const [, [, southEdge], [, northEdge]] = river.get("walls");
    const [[, , , southEnd], [, , , northEnd]] = river.get("walls");
    const gaps = [
      [0, (southEnd + southEdge) / 2],
      [0, (northEnd + northEdge) / 2],
    ];
    const [x, y] = [river.get("section-from"), river.get("section-to")];
    const middle = [x[0], 0];
    const spacing = distance(...[x, y].map((end) => calmPoints(river, middle, end)[0]));
    const bright = roughestPoint(river, [x[0], spacing / 2], [x[0], 1.5 * spacing]);
    return {
      spacing,
      estimate: (distance(...gaps) * spacing) / x[0],
      byPaths: distance(gaps[0], bright) - distance(gaps[1], bright),
      wavelength: river.readouts().wavelength,
    };
  },
};
