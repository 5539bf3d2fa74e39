// Measurements on the model, for working out the lessons' keys.

/** What a gauge at a point reads. */
export function gauge(river, x, y) {
  const heights = new Float64Array(2400);
  river.trace(x, y, 0, 0.005, heights);
  const [range, period] = river.readTrace(heights, 0.005);
  return { range, period };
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
