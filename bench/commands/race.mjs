import { barChart } from "../harness/chart.mjs";
import { dragSliders } from "../harness/drags.mjs";
import { measureEach, steadyFigures, takeSample } from "../harness/figures.mjs";
import { pictureName } from "../harness/report.mjs";
import { figuresTable, hitchTable } from "../harness/tables.mjs";
import { CHECKS, DRAGGED, FLOOR, OFF_SCREEN, OURS, PLAIN_PEERS, SMOOTH_PEERS } from "./contestants.mjs";
import { judge, targetsTable } from "./targets.mjs";

/** @typedef {import("../harness/session.mjs").Session} Session */

const PACED_FRAMES = 40;
const RACERS = [...Object.values(OURS), ...PLAIN_PEERS, ...SMOOTH_PEERS, FLOOR];
const PICTURED = [OURS.bank, ...SMOOTH_PEERS];

/**
 * Every racer takes a turn in every round, so that a drift in the GPU's speed falls on all alike.
 * @param {Session} session
 */
async function runRounds(session) {
  const { rounds, frames, out } = session.options;
  const entries = RACERS.filter(session.wants).map((racer) => ({
    racer,
    samples: /** @type {import("../harness/figures.mjs").Sample[]} */ ([]),
  }));
  /** @type {Record<string, Buffer>} */
  const pictures = {};
  for (let round = 0; round < rounds; round++) {
    for (const { racer, samples } of entries) {
      await session.visit(racer, async (frame) => {
        const sample = await takeSample(frame, frames, Math.min(frames, PACED_FRAMES));
        if (sample.commands < frames) throw new Error("It did not draw in every frame");
        samples.push(sample);
        if (out && round === 0 && PICTURED.includes(racer)) {
          pictures[pictureName(racer.name)] = await frame.page().screenshot();
        }
      });
    }
  }
  const finishers = entries.filter(({ samples }) => samples.length === rounds);
  return { pictures, racers: finishers.map(({ racer, samples }) => steadyFigures(racer.name, samples)) };
}

/** @param {Session} session */
async function measureOffScreen(session) {
  if (!session.wants(OFF_SCREEN)) return [];
  const sample = await session.visit(OFF_SCREEN, async (frame) => {
    await frame.evaluate(() => benchProbe.moveOffScreen());
    return takeSample(frame, session.options.frames);
  });
  return sample ? [steadyFigures(OFF_SCREEN.name, [sample])] : [];
}

/**
 * @param {Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function race(session) {
  const { racers, pictures } = await runRounds(session);
  const checks = [
    ...(await measureEach(session, Object.values(CHECKS))),
    ...(await measureOffScreen(session)),
  ];
  const drags = await dragSliders(session, DRAGGED);
  const figures = [...racers, ...checks];
  const targets = judge(figures, drags);

  const { size, rounds, frames } = session.options;
  const chart = barChart(
    `GPU milliseconds per frame at ${size.width}×${size.height} (${session.machine.adapter})`,
    racers.map(({ name, gpuMs }) => ({ name, ms: gpuMs, isOurs: name.startsWith("Kawanami") })),
  );
  return {
    markdown: [
      figuresTable(`The race: ${rounds} × ${frames} frames`, racers),
      figuresTable(`Further cases: ${frames} frames`, checks),
      hitchTable(drags),
      targetsTable(targets),
    ].join(""),
    data: { figures, drags, targets },
    files: { ...pictures, "race.svg": chart },
  };
}
