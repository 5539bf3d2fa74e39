// Frames come at made-up intervals, so the result does not depend on this machine's speed.
import { assign, expect, ready, still, test } from "../support/index.js";
import { manualFrames, spy } from "../support/spy.js";

test("quality=auto spares a 30 Hz screen, relieves a slow GPU, and returns when it can", async ({
  visit,
}) => {
  const html = still('width="50" quality="auto"');
  const { page, river } = await visit("webgpu", html, { before: `(${spy})(); (${manualFrames})();` });
  await ready(river);
  await assign(river, { paused: false });

  /** The canvas's widths, in order, while a screen of this rate shows a GPU that needs so long for 50 pixels. */
  const widthsDuring = (frames, screenMs, fullFrameMs) =>
    river.locator("canvas").evaluate(
      (canvas, [count, refreshMs, costMs]) => {
        const widths = [canvas.width];
        let work = spy.work;
        runFrames(count, () => {
          const hasDrawn = spy.work > work;
          work = spy.work;
          if (canvas.width !== widths.at(-1)) widths.push(canvas.width);
          return Math.max(refreshMs, hasDrawn ? costMs * (canvas.width / 50) ** 2 : 0);
        });
        return widths;
      },
      [frames, screenMs, fullFrameMs],
    );

  await expect
    .poll(() => page.evaluate(() => runFrames(1, 1) ?? document.querySelector("kawanami-river").time))
    .toBeGreaterThan(0);
  expect(await widthsDuring(80, 1000 / 30, 5)).toEqual([50]);
  expect(await widthsDuring(40, 1000 / 30, 55)).toEqual([50, 41]);

  await assign(river, { paused: true });
  expect(await widthsDuring(2, 1000 / 30, 55)).toEqual([41, 50]);
  await assign(river, { paused: false });
  expect(await widthsDuring(150, 1000 / 30, 5)).toEqual([50, 41, 50]);
});
