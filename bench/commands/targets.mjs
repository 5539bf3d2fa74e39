// The project's performance targets, judged against the figures of one race.

import { percentile } from "../harness/statistics.mjs";
import { figure, table } from "../harness/tables.mjs";
import { CHECKS, OFF_SCREEN, OURS, PLAIN_PEERS, SMOOTH_PEERS } from "./contestants.mjs";

/**
 * @typedef {import("../harness/figures.mjs").Figures} Figures
 * @typedef {Exclude<keyof Figures, "name" | "backend" | "passes">} Quantity
 * @typedef {{ name: string }} Named
 *
 * @typedef {object} Target
 * @property {string} name
 * @property {number} value NaN if a case that it needs was not measured.
 * @property {number} [limit] Absent for a figure that is only reported.
 * @property {number} [byWallClock] The same ratio with the work that timestamps miss.
 * @property {number} [digits]
 */

/**
 * @param {Figures[]} figures
 * @param {import("../harness/figures.mjs").Hitch[]} drags
 * @returns {Target[]}
 */
export function judge(figures, drags) {
  /** @type {(testCase: Named, quantity: Quantity) => number} */
  const of = ({ name }, quantity) => figures.find((row) => row.name === name)?.[quantity] ?? Number.NaN;

  /** @type {(testCase: Named, rivals: Named[], quantity: Quantity) => number} */
  const overBest = (testCase, rivals, quantity) => {
    const measured = rivals.map((rival) => of(rival, quantity)).filter(Number.isFinite);
    return measured.length > 0 ? of(testCase, quantity) / Math.min(...measured) : Number.NaN;
  };

  /** @type {(name: string, testCase: Named, rivals: Named[], limit?: number) => Target} */
  const frameTime = (name, testCase, rivals, limit) => ({
    name,
    limit,
    value: overBest(testCase, rivals, "gpuMs"),
    byWallClock: overBest(testCase, rivals, "wallMs"),
  });

  /** @type {(rivals: Named[], quantity: Quantity) => number} */
  const worseCamera = (rivals, quantity) =>
    Math.max(overBest(OURS.tour, rivals, quantity), overBest(OURS.bank, rivals, quantity));

  const allPeers = [...PLAIN_PEERS, ...SMOOTH_PEERS];
  /** @param {"ratio" | "wallRatio"} kind */
  const worstDrag = (kind) =>
    percentile(
      drags.map((drag) => drag[kind]),
      100,
    );
  return [
    frameTime("tour ÷ fastest anti-aliased peer", OURS.tour, SMOOTH_PEERS, 0.5),
    frameTime("bank ÷ fastest anti-aliased peer", OURS.bank, SMOOTH_PEERS, 0.33),
    frameTime("bank, quality=low ÷ fastest peer without AA", OURS.low, PLAIN_PEERS, 0.5),
    frameTime("tour, mist=0.6 ÷ fastest anti-aliased peer", OURS.mist, SMOOTH_PEERS, 1),
    frameTime("two gaps ÷ fastest anti-aliased peer", OURS.basin, SMOOTH_PEERS, 0.5),
    frameTime("eight stones and the boat ÷ fastest anti-aliased peer", OURS.stones, SMOOTH_PEERS, 0.5),
    {
      name: "paced script time with a basin ÷ best peer",
      value: overBest(OURS.basin, allPeers, "pacedScriptMs"),
      limit: 1,
    },
    { name: "paced script time ÷ best peer", value: worseCamera(allPeers, "pacedScriptMs"), limit: 0.5 },
    { name: "first frame ÷ best peer", value: worseCamera(allPeers, "firstFrameMs"), limit: 0.5 },
    {
      name: "GPU memory ÷ leanest anti-aliased peer",
      value: worseCamera(SMOOTH_PEERS, "memoryMb"),
      limit: 1,
    },
    {
      name: "gzip kB before the first frame",
      value: of(CHECKS.withControls, "downloadKb"),
      limit: 230,
      digits: 1,
    },
    { name: "the same on WebGL2", value: of(CHECKS.webgl2, "downloadKb"), limit: 950, digits: 1 },
    { name: "GPU commands while paused", value: of(CHECKS.paused, "commands"), limit: 0, digits: 0 },
    { name: "GPU commands while off screen", value: of(OFF_SCREEN, "commands"), limit: 0, digits: 0 },
    frameTime("tour, five times as wide ÷ tour", CHECKS.wideTour, [OURS.tour], 1.2),
    frameTime("bank, five times as wide ÷ bank", CHECKS.wideBank, [OURS.bank], 1.2),
    {
      name: "dragging any slider, worst frame ÷ median",
      value: worstDrag("ratio"),
      byWallClock: worstDrag("wallRatio"),
      limit: 2,
    },
    frameTime("what the zones save: lod=near ÷ lod=auto", CHECKS.allNear, [OURS.bank]),
  ];
}

/** @param {Target} target */
export function verdict({ value, limit, byWallClock = value }) {
  if (Number.isNaN(value)) return "not measured";
  if (limit === undefined) return "no target";
  if (value > limit) return "**no**";
  return byWallClock > limit ? "by timestamps only" : "yes";
}

/** @param {Target[]} targets */
export function targetsTable(targets) {
  return table(
    "Targets",
    ["case", "measured", "by wall clock", "at most", "holds"],
    targets.map((target) => [
      target.name,
      figure(target.value, target.digits),
      figure(target.byWallClock ?? Number.NaN),
      String(target.limit ?? "–"),
      verdict(target),
    ]),
  );
}
