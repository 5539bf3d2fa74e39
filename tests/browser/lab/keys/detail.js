import { expect } from "../../support/index.js";
import { minima, spacing } from "../measuring.js";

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
