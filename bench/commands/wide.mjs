import { dragSliders, dragWindowEdge } from "../harness/drags.mjs";
import { measureEach } from "../harness/figures.mjs";
import { figure, figuresTable, hitchTable, table } from "../harness/tables.mjs";
import { wideCases } from "./wide-cases.mjs";

const SLOWEST_STARTS = 10;

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function wide(session) {
  const figures = await measureEach(session, wideCases(session.options.sharedQuery));
  const drags = [...(await dragSliders(session)), ...(await dragWindowEdge(session))];
  // The wall clock is the one measure that both back ends have.
  figures.sort((a, b) => b.wallMs - a.wallMs);
  const starts = figures
    .filter(({ firstFrameMs }) => Number.isFinite(firstFrameMs))
    .toSorted((a, b) => b.firstFrameMs - a.firstFrameMs)
    .slice(0, SLOWEST_STARTS)
    .map(({ name, firstFrameMs }) => [name, figure(firstFrameMs, 0)]);
  return {
    markdown: [
      figuresTable("Steady frames, worst first", figures),
      table("The slowest starts", ["case", "first frame ms"], starts),
      hitchTable(drags),
    ].join(""),
    data: { figures, drags },
  };
}
