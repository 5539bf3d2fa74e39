import { expect } from "../../support/index.js";
import { crestsBetween, distance, gauge, heightAt, lowest } from "../measuring.js";

/** How far east the rings' centre is: there the water is the same to either side. */
function centre(river) {
  const radii = Array.from({ length: 60 }, (_, index) => 0.5 + index / 20);
  const lopsidedness = (x) =>
    radii.reduce((sum, r) => sum + Math.abs(heightAt(river, [x + r, 0]) - heightAt(river, [x - r, 0])), 0);
  return lowest(lopsidedness, 0, 4, 0.02);
}

export default {
  float: ([river]) => {
    const [splash, buoy] = [river.get("ruler-from"), river.get("ruler-to")];
    expect(gauge(river, ...buoy).range).toBeGreaterThan(0.02);
    river.set("section-from", String(splash));
    river.set("section-to", String(buoy));
    river.step(15);
    const [[carried]] = river.waterOrbit(1);
    return { after: distance(splash, buoy) + carried };
  },
  race: ([river]) => {
    const crests = crestsBetween(river, river.get("section-from"), river.get("section-to"));
    const across = (metres) => crests.find((at) => at > metres) - crests.findLast((at) => at < metres);
    return { inner: across(2.5), outer: across(3.5) };
  },
  current: (rivers) => {
    const [sooner, later] = rivers.map(centre);
    return { sooner, later, speed: [sooner / rivers[0].get("time"), later / rivers[1].get("time")] };
  },
  rapids: ([slow, fast], given) => {
    expect([slow.get("current"), fast.get("current")]).toEqual([given.slow, given.fast]);
    const range = (river, post) => gauge(river, ...river.get(post)).range;
    for (const reached of [range(slow, "gauge-a"), range(slow, "gauge-b"), range(fast, "gauge-b")])
      expect(reached).toBeGreaterThan(0.005);
    return { upstream: range(fast, "gauge-a"), limit: Math.sqrt(9.81 * fast.get("depth")) };
  },
};
