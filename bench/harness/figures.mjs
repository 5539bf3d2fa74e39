// Turns the probe's recordings into figures. NaN stands for a figure that was not measured.

import { mean, median, percentile, sum } from "./statistics.mjs";

/**
 * @typedef {import("../probe/recording.ts").Recording} Recording
 * @typedef {Awaited<ReturnType<typeof takeSample>>} Sample
 * @typedef {ReturnType<typeof steadyFigures>} Figures
 * @typedef {ReturnType<typeof hitchFigures>} Hitch
 */

/**
 * @param {import("playwright-core").Frame} frame
 * @param {number} frames Back to back.
 * @param {number} pacedFrames At the screen's pace, where a script finds the processor's caches cold.
 */
export function takeSample(frame, frames, pacedFrames = 0) {
  return frame.evaluate(
    async ({ frames, pacedFrames }) => ({
      ...(await benchProbe.startUp()),
      ...(await benchProbe.backToBack(frames)),
      memoryBytes: await benchProbe.liveBytes(),
      // Last, since the probe sees nothing of what these frames make.
      pacedScriptMs: await benchProbe.pacedScriptMs(pacedFrames),
    }),
    { frames, pacedFrames },
  );
}

/**
 * The sum over each frame's passes; NaN where the GPU had work but gave no timestamps.
 * @param {Recording} recording
 */
function gpuMsByFrame({ scriptMs, passes, commands }) {
  const totals = scriptMs.map(() => (commands > 0 && passes.length === 0 ? Number.NaN : 0));
  for (const { frame, ms } of passes) totals[frame] += ms;
  return totals;
}

/**
 * Each label's share of an average frame, in the order in which the passes first ran.
 * @param {Recording["passes"]} passes
 * @param {number} frames
 */
function passFigures(passes, frames) {
  return [...new Set(passes.map(({ label }) => label))].map((label) => {
    const times = passes.filter((pass) => pass.label === label).map(({ ms }) => ms);
    return { label, ms: sum(times) / frames, runsPerFrame: times.length / frames };
  });
}

/**
 * @param {string} name
 * @param {Sample[]} samples One from each round.
 */
export function steadyFigures(name, samples) {
  const gpuMs = samples.flatMap(gpuMsByFrame);
  const [{ backend }] = samples;
  return {
    name,
    backend,
    gpuMs: mean(gpuMs),
    gpuP95Ms: percentile(gpuMs, 95),
    wallMs: median(samples.flatMap((sample) => sample.wallMs)),
    // The median, because a script that runs ahead of the GPU is now and then made to wait for it.
    scriptMs: median(samples.flatMap((sample) => sample.scriptMs)),
    pacedScriptMs: median(samples.flatMap((sample) => sample.pacedScriptMs)),
    firstFrameMs: median(samples.map((sample) => sample.firstFrameMs)),
    memoryMb:
      backend === "webgpu" ? Math.max(...samples.map((sample) => sample.memoryBytes)) / 1e6 : Number.NaN,
    // A page opened from a disk reports no size.
    downloadKb: Math.max(...samples.map((sample) => sample.downloadBytes)) / 1e3 || Number.NaN,
    commands: sum(samples.map((sample) => sample.commands)),
    passes: passFigures(
      samples.flatMap((sample) => sample.passes),
      gpuMs.length,
    ),
  };
}

/**
 * A frame's cost is its script time plus its GPU time, or its wall-clock time where there are no
 * timestamps. The wall clock alone would bury a fast frame in the wait for the GPU's answer.
 * @param {string} name
 * @param {Recording} recording Of frames run one by one.
 */
export function hitchFigures(name, recording) {
  const { scriptMs, wallMs } = recording;
  const costMs = gpuMsByFrame(recording).map((ms, frame) =>
    Number.isNaN(ms) ? wallMs[frame] : ms + scriptMs[frame],
  );
  const [medianMs, worstMs] = [median(costMs), Math.max(...costMs)];
  return {
    name,
    medianMs,
    worstMs,
    ratio: worstMs / medianMs,
    wallWorstMs: Math.max(...wallMs),
    wallRatio: Math.max(...wallMs) / median(wallMs),
  };
}

/**
 * Measures each wanted case once.
 * @param {import("./session.mjs").Session} session
 * @param {import("./cases.mjs").Case[]} cases
 */
export async function measureEach(session, cases) {
  /** @type {Figures[]} */
  const figures = [];
  for (const testCase of cases.filter(session.wants)) {
    const sample = await session.visit(testCase, (frame) => takeSample(frame, session.options.frames));
    if (sample) figures.push(steadyFigures(testCase.name, [sample]));
  }
  return figures;
}
