import { expect } from "../../support/index.js";
import { angleOfRayAt, atAngle, recordedGauges, wavelengthBetween } from "../measuring.js";

const sine = (degrees) => Math.sin((degrees * Math.PI) / 180);

export default {
  frequency: ([river]) => {
    const period = recordedGauges(river).map((reading) => reading.period);
    return { period, frequency: period.map((seconds) => 1 / seconds) };
  },
  speed: ([river]) => {
    const [deep, shallow] = ["section-from", "section-to"].map((end) =>
      wavelengthBetween(river, [Math.sign(river.get(end)[0]) * 4, 0], river.get(end)),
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
  wall: (rivers) => {
    const [first, second] = rivers.map((river) => {
      // The waves come from the west, and the protractor is at the origin.
      const [east, north] = river.get("protractor-normal");
      const incidence = (Math.atan2(north, -east) * 180) / Math.PI;
      const inReflectedBeam = atAngle([0, 0], 180 - 2 * incidence, 6.5);
      expect(Math.abs(angleOfRayAt(river, inReflectedBeam) - incidence)).toBeLessThan(1.5);
      return incidence;
    });
    return { first, second };
  },
};
