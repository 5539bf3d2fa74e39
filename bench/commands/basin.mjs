// How the basin answers an edit: the frames during a drag, and the wait for a steady pattern after it.

import { embedCase } from "../harness/cases.mjs";
import { median } from "../harness/statistics.mjs";
import { figure, table } from "../harness/tables.mjs";
import { twoGaps } from "./contestants.mjs";

const DRAG_M = 3;

/** Each gives its list for a thing that has been moved so far. @type {[string, string, string, (x: number) => string][]} */
const EDITS = [
  ["two gaps", "", "walls", (x) => twoGaps(x - 4)],
  ["two gaps, from above", "camera=top&preset=single-wave&period=1.25", "walls", (x) => twoGaps(x)],
  ["a short wall, long waves", "period=3", "walls", (x) => `${x},10,${x},22`],
  ["a short wall, short waves", "period=0.6&wave-height=0.02&current=0", "walls", (x) => `${x},16,${x},22`],
  ["two dippers", "wave-height=0", "dippers", (x) => `${x},16;0,22`],
  [
    "a shoal",
    "camera=top&preset=single-wave",
    "shoals",
    (x) => `0.2,${x - 16},-14,${x + 12},14,24,14,24,-14`,
  ],
  ["two gaps, on WebGL2", "backend=webgl2", "walls", (x) => twoGaps(x - 4)],
];

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function basin(session) {
  const { frames, rounds, sharedQuery } = session.options;
  const rows = [];
  for (const [name, query, list, textAt] of EDITS) {
    const testCase = embedCase(name, sharedQuery, query, `${list}=${textAt(0)}`);
    if (!session.wants(testCase)) continue;
    const texts = Array.from({ length: frames }, (_, frame) => textAt((DRAG_M * (frame + 1)) / frames));
    const row = await session.visit(testCase, async (frame) => {
      const drags = [];
      for (let round = 0; round < rounds; round++) {
        drags.push(await frame.evaluate(({ list, texts }) => benchProbe.edit(list, texts), { list, texts }));
      }
      return {
        name,
        settleMs: median(drags.map(({ settleMs }) => settleMs)),
        dropped: median(drags.map(({ dropped }) => dropped)),
        longestTaskMs: median(drags.map(({ longestTaskMs }) => longestTaskMs)),
        wasmMb: (await frame.evaluate(() => benchProbe.wasmBytes())) / 1e6,
      };
    });
    if (row) rows.push(row);
  }
  const markdown = table(
    `A drag of ${frames} frames, and then the wait: the median of ${rounds}`,
    ["case", "frames dropped", "longest task ms", "steady after ms", "wasm MB"],
    rows.map((row) => [
      row.name,
      ...[row.dropped, row.longestTaskMs, row.settleMs, row.wasmMb].map((value) => figure(value, 0)),
    ]),
  );
  return { markdown, data: rows };
}
