import { atAngle, crestsBetween, heightAt, lowest, recordedGauges, wavelengthBetween } from "../measuring.js";

/** Follows a crest from the ruler's start towards its end. */
function crestSpeed(river) {
  const crests = () => crestsBetween(river, river.get("ruler-from"), river.get("ruler-to"));
  const [start] = crests();
  let at = start;
  for (let second = 0; second < 4; second++) {
    river.step(1);
    at = crests().find((crest) => crest > at);
  }
  return (at - start) / 4;
}

/** The angle from the boat's track at which the wake is strongest, between two distances from the bow. */
function strongest(river, near, far) {
  const radii = Array.from({ length: 100 }, (_, index) => near + ((far - near) * index) / 100);
  const strength = (degrees) =>
    Math.hypot(...radii.map((r) => heightAt(river, atAngle(river.get("protractor-at"), 180 + degrees, r))));
  return lowest((degrees) => -strength(degrees), 5, 80, 0.25);
}

export default {
  lengths: ([resting, moving]) => ({
    atRest: wavelengthBetween(resting, [0, 0], [20, 0]),
    ahead: wavelengthBetween(moving, [6, 0], [20, 0]),
    behind: wavelengthBetween(moving, [-2, 0], [-28, 0]),
    moved: moving.get("dipper-speed") * moving.get("period"),
  }),
  speed: (rivers) => {
    const speed = rivers.map(crestSpeed);
    return { speed, time: speed.map((each) => 12 / each), boosted: speed[0] + rivers[0].get("dipper-speed") };
  },
  count: ([river]) => {
    const [behindPeriod, aheadPeriod] = recordedGauges(river).map(({ period }) => period);
    return { aheadPeriod, behindPeriod, ahead: 1 / aheadPeriod, behind: 1 / behindPeriod };
  },
  shallow: (rivers) => {
    const [slower, faster] = rivers.map((river) => strongest(river, 6, 11));
    return { slower, faster };
  },
  deep: (rivers) => {
    const [slowerLength, fasterLength] = rivers.map((river) => wavelengthBetween(river, [18, 17], [-10, 17]));
    return {
      angle: rivers.map((river) => strongest(river, 10, 28)),
      slowerLength,
      fasterLength,
      edge: (Math.asin(1 / 3) * 180) / Math.PI,
    };
  },
};
