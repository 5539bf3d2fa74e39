// Measurements on the model, for working out the lessons' keys.

/** What a gauge at a point reads over 12 s. */
export function gauge(river, x, y, start = 0, stepS = 0.005) {
  const heights = new Float64Array(Math.round(12 / stepS));
  river.trace(x, y, start, stepS, heights);
  const [range, period] = river.readTrace(heights, stepS);
  return { range, period };
}

/** What the figure's posts A and B read in a basin, which has to be played for them. */
export function recordedGauges(river) {
  const [posts, start] = [[river.get("gauge-a"), river.get("gauge-b")], river.get("time")];
  river.watchPosts(new Float64Array(posts.flat()));
  river.step(12);
  return posts.map((post) => gauge(river, ...post, start, 0.02));
}

/** The places between `from` and `to` where `f` has a minimum. */
export function minima(f, from, to, step = 0.002) {
  const values = Array.from({ length: (to - from) / step }, (_, index) => f(from + index * step));
  return values.flatMap((value, index) =>
    value < values[index - 1] && value <= values[index + 1] ? from + index * step : [],
  );
}

/** Crests along a line from the origin. */
const crests = (river, [east, north], from, to) =>
  minima((s) => -river.sample(s * east, s * north).elevation, from, to, 0.0005);

export function spacing(river, direction = [1, 0]) {
  const found = crests(river, direction, 1, 21);
  return (found.at(-1) - found[0]) / (found.length - 1);
}

export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The point so many metres from `from`, towards `to`. */
export const onTheWay = (from, to, metres) =>
  from.map((axis, index) => axis + ((to[index] - axis) * metres) / distance(from, to));

/** The point so many metres from `centre`, at an angle anticlockwise from east. */
export const atAngle = ([x, y], degrees, metres) => [
  x + metres * Math.cos((degrees * Math.PI) / 180),
  y + metres * Math.sin((degrees * Math.PI) / 180),
];

/** The place between `from` and `to` where `f` is least. */
export function lowest(f, from, to, step) {
  const values = Array.from({ length: (to - from) / step + 1 }, (_, index) => f(from + index * step));
  return from + step * values.indexOf(Math.min(...values));
}

export const heightAt = (river, point) => river.sample(...point).elevation;

/** Distances from `from` of the crests on the way to `to`. Ripples below the still level are none. */
export function crestsBetween(river, from, to) {
  const height = (metres) => heightAt(river, onTheWay(from, to, metres));
  return minima((metres) => -height(metres), 0, distance(from, to), 0.005).filter((at) => height(at) > 0);
}

export function wavelengthBetween(river, from, to) {
  const found = crestsBetween(river, from, to);
  return (found.at(-1) - found[0]) / (found.length - 1);
}

/** What a section that starts at a point shows there. */
export function amplitudeAt(river, [x, y]) {
  river.set("section-from", `${x},${y}`);
  river.set("section-to", `${x + 1},${y}`);
  const [[, , , , bottom, top]] = river.section(2);
  return (top - bottom) / 2;
}

/** The points between `from` and `to` where the water moves least, and less than half as much as it does at most. */
export function calmPoints(river, from, to) {
  const amplitude = (metres) => amplitudeAt(river, onTheWay(from, to, metres));
  const most = amplitudeAt(river, roughestPoint(river, from, to));
  return minima(amplitude, 0, distance(from, to), 0.02)
    .filter((metres) => amplitude(metres) < most / 2)
    .map((metres) => onTheWay(from, to, metres));
}

export function roughestPoint(river, from, to) {
  const calmness = (metres) => -amplitudeAt(river, onTheWay(from, to, metres));
  return onTheWay(from, to, lowest(calmness, 0, distance(from, to), 0.02));
}

export function pathDifference(river, point) {
  const [first, second] = ["ruler-from", "ruler-other"].map((start) => distance(river.get(start), point));
  return Math.abs(first - second);
}

/** The angle from the protractor's normal of the ray whose crossbar lies along the crests round a point. */
export function angleOfRayAt(river, point) {
  const { wavelength } = river.readouts();
  const shares = [-0.5, -0.25, 0, 0.25, 0.5];
  const unevenness = (degrees) =>
    shares.reduce((sum, along) => {
      const middle = atAngle(point, degrees, along * wavelength);
      const heights = shares.map((aside) =>
        heightAt(river, atAngle(middle, degrees + 90, 1.7 * aside * wavelength)),
      );
      return sum + Math.max(...heights) - Math.min(...heights);
    }, 0);
  const [[x, y], [normalX, normalY]] = [river.get("protractor-at"), river.get("protractor-normal")];
  const normal = (Math.atan2(normalY - y, normalX - x) * 180) / Math.PI;
  return Math.abs(lowest(unevenness, normal - 90, normal + 90, 0.25) - normal);
}
