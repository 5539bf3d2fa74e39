import { hitchFigures } from "./figures.mjs";

/** Half a second from end to end: a brisk drag. */
const DRAG_FRAMES = 30;
const SETTLING_FRAMES = 20;

/** @param {import("./session.mjs").Session} session */
const dragFrames = (session) => Math.min(DRAG_FRAMES, session.options.frames);

/**
 * Drags every slider of the full panel in turn.
 * @param {import("./session.mjs").Session} session
 * @param {import("./cases.mjs").Case} testCase With `controls=all`.
 */
export async function dragSliders(session, testCase) {
  if (!session.wants(testCase)) return [];
  const hitches = await session.visit(testCase, async (frame) => {
    const sliders = frame.locator("kawanami-river input[type=range]");
    await sliders.first().waitFor({ state: "attached" });
    const hitches = [];
    for (const slider of await sliders.all()) {
      const { setting, recording } = await slider.evaluate(
        async (/** @type {HTMLInputElement} */ input, { frames, warmUpFrames }) => {
          const recording = await benchProbe.drag(input, frames);
          await benchProbe.warmUp(warmUpFrames);
          return { setting: input.id, recording };
        },
        {
          frames: dragFrames(session),
          warmUpFrames: Math.min(SETTLING_FRAMES, session.options.warmUpFrames),
        },
      );
      hitches.push(hitchFigures(`${testCase.name} ${setting}`, recording));
    }
    return hitches;
  });
  return hitches ?? [];
}

/**
 * @param {import("./session.mjs").Session} session
 * @param {import("./cases.mjs").Case} testCase
 */
export async function dragWindowEdge(session, testCase) {
  if (!session.wants(testCase)) return [];
  const recording = await session.visit(testCase, (frame) =>
    frame.evaluate((frames) => benchProbe.resize(frames), dragFrames(session)),
  );
  return recording ? [hitchFigures(testCase.name, recording)] : [];
}
