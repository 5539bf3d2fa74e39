import { gauge, minima, spacing } from "../measuring.js";

/** Follows the crest that starts at the origin for a tenth of a second. */
function crestSpeed(river) {
  const nearest = () => minima((x) => -river.sample(x, 0).elevation, -0.3, 0.5, 5e-5)[0];
  const before = nearest();
  river.step(0.1);
  const after = nearest();
  river.set("time", "0");
  return Math.abs(after - before) / 0.1;
}

function timedCrest(river, waves, name) {
  const [wavelength, speed] = [spacing(river), crestSpeed(river)];
  return { [name]: waves * wavelength, wavelength, time: (waves * wavelength) / speed, crestSpeed: speed };
}

export default {
  measure: ([river]) => timedCrest(river, 4, "fourWaves"),
  period: ([river]) => timedCrest(river, 2, "twoWaves"),
  height: ([river]) => {
    const across = river.waterOrbit(0.5).map(([along]) => along);
    // Stokes (1847): the speed gains (ka)²/2.
    const steepness = (Math.PI * river.readouts().drawnHeight) / spacing(river);
    return {
      wavelength: spacing(river),
      crestSpeed: crestSpeed(river),
      amplitude: [gauge(river, 0, 0).range / 2, (Math.max(...across) - Math.min(...across)) / 2],
      gain: 50 * steepness ** 2,
      sway: gauge(river, 0, 0).period,
      orbit: Math.max(...across) - Math.min(...across),
    };
  },
  depth: ([short, long]) => ({
    shortLength: spacing(short),
    shortSpeed: crestSpeed(short),
    longLength: spacing(long),
    longSpeed: crestSpeed(long),
    limit: Math.sqrt(9.81 * long.get("depth")),
  }),
  current: ([downstream, upstream]) => ({
    wavelength: [spacing(downstream), spacing(upstream)],
    crestSpeed: [downstream, upstream].map((river) => river.readouts().phaseSpeed),
    withSpeed: crestSpeed(downstream),
    withPeriod: gauge(downstream, 0, 0).period,
    withFrequency: crestSpeed(downstream) / spacing(downstream),
    againstFrequency: crestSpeed(upstream) / spacing(upstream),
    againstSpeed: crestSpeed(upstream),
    againstPeriod: gauge(upstream, 0, 0).period,
  }),
  groups: ([river], { run }) => {
    const calmSpot = () => {
      const widths = river.section(4001).map((column) => column[5] - column[4]);
      return widths.indexOf(Math.min(...widths.slice(2500, 3800)), 2500) / 100;
    };
    const before = calmSpot();
    river.step(4);
    const speed = (calmSpot() - before) / 4;
    const { groupSpeed, phaseSpeed } = river.readouts();
    return { time: run / speed, groupSpeed: [speed, groupSpeed], crestSpeed: phaseSpeed };
  },
};
