import { angleOfRayAt, recordedGauges, wavelengthBetween } from "../measuring.js";

const sine = (degrees) => Math.sin((degrees * Math.PI) / 180);

export default {
  frequency: ([river]) => {
    const period = recordedGauges(river).map((reading) => reading.period);
    return { period, frequency: period.map((seconds) => 1 / seconds) };
  },
  speed: ([river]) => {
    const [deep, shallow] = ["section-from", "section-to"].map((end) =>
      wavelengthBetween(river, [0, 0], river.get(end)),
    );
    const { frequency } = river.survey();
    return {
      deep,
      shallow,
      deepSpeed: frequency * deep,
      shallowSpeed: frequency * shallow,
      ratio: deep / shallow,
    };
  },
  slant: (rivers) => {
    const angles = rivers.map((river) => [angleOfRayAt(river, [-13, 0]), angleOfRayAt(river, [12, -5])]);
    const [[incidence, refraction], [widerIncidence, widerRefraction]] = angles;
    const ratio = angles.map(([i, r]) => sine(i) / sine(r));
    return { incidence, refraction, widerIncidence, widerRefraction, ratio };
  },
  wall: ([first, second]) => ({
    first: angleOfRayAt(first, [0, 6.5]),
    second: angleOfRayAt(second, [3.25, 5.63]),
  }),
};
