import { expect } from "../../support/index.js";
import { gauge, minima } from "../measuring.js";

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

export default {
  absorbed: ([river]) => ({
    towards: river.survey().wavesTowards,
    range: [30, 28.44, 26, 19].map((y) => gauge(river, 0, y).range),
    amplitude: gauge(river, 0, 26).range / 2,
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
      amplitudeAtWall: gauge(river, 0, 30).range / 2,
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
    expect([river, wider].map((each) => Math.round(each.survey().wavesTowards))).toEqual([angle, widerAngle]);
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
};
