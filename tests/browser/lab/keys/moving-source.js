import {
  atAngle,
  crestsBetween,
  distance,
  heightAt,
  lowest,
  minima,
  recordedGauges,
  wavelengthBetween,
} from "../measuring.js";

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

const heightAstern = (river, degrees, metres) =>
  heightAt(river, atAngle(river.get("protractor-at"), 180 + degrees, metres));

/** The angle from the boat's track at which the wake is strongest. */
function strongest(river) {
  const radii = Array.from({ length: 60 }, (_, index) => 10 + 0.3 * index);
  const strength = (degrees) => Math.hypot(...radii.map((metres) => heightAstern(river, degrees, metres)));
  return lowest((degrees) => -strength(degrees), 5, 40, 0.25);
}

/** That of its outermost crest. */
function outermost(river) {
  const height = (degrees) => heightAstern(river, degrees, 12);
  return minima((degrees) => -height(degrees), 5, 85, 0.25).findLast((degrees) => height(degrees) > 0.002);
}

export default {
  lengths: ([resting, moving]) => ({
    atRest: wavelengthBetween(resting, [0, 0], [20, 0]),
    ahead: wavelengthBetween(moving, [6, 0], [20, 0]),
    behind: wavelengthBetween(moving, [-2, 0], [-28, 0]),
    moved: moving.get("dipper-speed") * moving.get("period"),
  }),
  speed: (rivers) => {
    const [ahead, behind] = rivers.map(crestSpeed);
    const length = distance(rivers[0].get("ruler-from"), rivers[0].get("ruler-to"));
    return {
      ahead,
      behind,
      time: [length / ahead, length / behind],
      boosted: ahead + rivers[0].get("dipper-speed"),
    };
  },
  count: ([river]) => {
    const [behindPeriod, aheadPeriod] = recordedGauges(river).map(({ period }) => period);
    return { aheadPeriod, behindPeriod, ahead: 1 / aheadPeriod, behind: 1 / behindPeriod };
  },
  shallow: (rivers) => {
    const [slower, faster] = rivers.map(outermost);
    return { slower, faster };
  },
  deep: ([slower, faster]) => {
    const rivers = [slower, faster];
    const [slowerLength, fasterLength] = rivers.map((river) => wavelengthBetween(river, [18, 17], [0, 17]));
    return {
      angle: rivers.map(strongest),
      slowerLength,
      fasterLength,
      edge: (Math.asin(1 / 3) * 180) / Math.PI,
    };
  },
};
