import { typedCase } from "../harness/cases.mjs";
import { measureEach } from "../harness/figures.mjs";
import { figure, figuresTable, table } from "../harness/tables.mjs";

/** @param {import("../harness/figures.mjs").Figures["passes"][number] | undefined} pass */
function cell(pass) {
  if (!pass) return "";
  const runs = pass.runsPerFrame === 1 ? "" : ` (×${Number(pass.runsPerFrame.toFixed(2))})`;
  return figure(pass.ms, 3) + runs;
}

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function passes(session) {
  const { queries, sharedQuery } = session.options;
  const figures = await measureEach(
    session,
    queries.map((query) => typedCase(query, sharedQuery)),
  );
  const labels = [...new Set(figures.flatMap((row) => row.passes.map(({ label }) => label)))];
  const byPass = table(
    "GPU ms per frame in each pass (× its runs per frame, where that is not 1)",
    ["case", ...labels],
    figures.map((row) => [
      row.name,
      ...labels.map((label) => cell(row.passes.find((pass) => pass.label === label))),
    ]),
  );
  return { markdown: byPass + figuresTable("Whole frames", figures), data: { figures } };
}
