import { embedCase } from "../harness/cases.mjs";
import { dragSliders, dragWindowEdge } from "../harness/drags.mjs";
import { measureEach } from "../harness/figures.mjs";
import { figure, table } from "../harness/tables.mjs";
import { DEFAULTS, DOORS, SCREENS, wideCases } from "./wide-cases.mjs";

/** @typedef {{ row: string, screen: string, value: number }} Cell */

/**
 * A column for each screen, and the worst row first. Where cells coincide, the greatest stands.
 * @param {string} title
 * @param {Cell[]} cells
 */
function byScreen(title, cells, digits = 2) {
  const measured = cells.filter(({ value }) => Number.isFinite(value));
  const rows = [...new Set(measured.map(({ row }) => row))].map((row) => {
    const own = measured.filter((cell) => cell.row === row);
    const worst = (/** @type {string} */ screen) =>
      Math.max(...own.filter((cell) => cell.screen === screen).map(({ value }) => value));
    return { row, values: SCREENS.map(({ name }) => worst(name)) };
  });
  rows.sort((a, b) => Math.max(...b.values) - Math.max(...a.values));
  return table(
    title,
    ["case", ...SCREENS.map(({ name }) => name)],
    rows.map(({ row, values }) => [row, ...values.map((value) => figure(value, digits))]),
  );
}

/** @param {import("../harness/session.mjs").Session} session */
async function dragOnEachScreen(session) {
  const drags = [];
  for (const { name: screen, ...conditions } of SCREENS) {
    /** @type {(action: string, query: string) => import("../harness/cases.mjs").Case} */
    const caseOf = (action, query) => ({
      ...embedCase(`${screen} ${action}`, session.options.sharedQuery, query),
      ...conditions,
    });
    const hitches = [
      ...(await dragSliders(session, caseOf("drag", "controls=all"))),
      ...(await dragWindowEdge(session, caseOf("resizing", ""))),
    ];
    drags.push(...hitches.map((hitch) => ({ ...hitch, screen, row: hitch.name.slice(screen.length + 1) })));
  }
  return drags;
}

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function wide(session) {
  const cases = new Map(wideCases(session.options.sharedQuery).map((one) => [one.name, one]));
  const figures = (await measureEach(session, [...cases.values()])).map((measured) => {
    const { screen = "", page = "", scene = "" } = cases.get(measured.name) ?? {};
    return { ...measured, screen, page, scene };
  });
  const drags = await dragOnEachScreen(session);

  const pages = figures.filter(({ scene }) => scene === DEFAULTS);
  const scenes = figures.filter(({ page }) => page in DOORS);
  // The wall clock is the one measure that both back ends have.
  const tables = [
    byScreen(
      "Each setting through its slowest door: wall ms",
      scenes.map(({ scene, screen, wallMs }) => ({ row: scene, screen, value: wallMs })),
    ),
    byScreen(
      "Each page: wall ms",
      pages.map(({ page, screen, wallMs }) => ({ row: page, screen, value: wallMs })),
    ),
    byScreen(
      "Each page: first frame ms",
      pages.map(({ page, screen, firstFrameMs }) => ({ row: page, screen, value: firstFrameMs })),
      0,
    ),
    byScreen(
      "Drags: worst frame, wall ms",
      drags.map((drag) => ({ ...drag, value: drag.wallWorstMs })),
    ),
    byScreen(
      "Drags: worst frame ÷ median",
      drags.map((drag) => ({ ...drag, value: drag.ratio })),
    ),
  ];
  return { markdown: tables.join(""), data: { figures, drags } };
}
