/**
 * @param {number} value
 * @param {number} [digits]
 */
export const figure = (value, digits = 2) => (Number.isFinite(value) ? value.toFixed(digits) : "–");

/**
 * Markdown, padded so that it also reads in a terminal. Empty if there are no rows.
 * @param {string} title
 * @param {string[]} heads
 * @param {string[][]} rows
 */
export function table(title, heads, rows) {
  if (rows.length === 0) return "";
  const widths = heads.map((head, column) =>
    Math.max(3, head.length, ...rows.map((row) => row[column].length)),
  );
  const lines = [heads, widths.map((width) => "-".repeat(width)), ...rows].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`,
  );
  return `## ${title}\n\n${lines.join("\n")}\n\n`;
}

/** @typedef {import("./figures.mjs").Figures} Figures */

/** @type {[head: string, value: (row: Figures) => number, digits: number][]} */
const COLUMNS = [
  ["GPU ms", (row) => row.gpuMs, 2],
  ["GPU p95", (row) => row.gpuP95Ms, 2],
  ["wall ms", (row) => row.wallMs, 2],
  ["script ms", (row) => row.scriptMs, 2],
  ["paced script ms", (row) => row.pacedScriptMs, 2],
  ["first frame ms", (row) => row.firstFrameMs, 0],
  ["GPU MB", (row) => row.memoryMb, 1],
  ["gzip kB", (row) => row.downloadKb, 0],
];

/**
 * @param {string} title
 * @param {Figures[]} rows
 */
export function figuresTable(title, rows) {
  const columns = COLUMNS.filter(([, value]) => rows.map(value).some(Number.isFinite));
  return table(
    title,
    ["case", ...columns.map(([head]) => head)],
    rows.map((row) => [row.name, ...columns.map(([, value, digits]) => figure(value(row), digits))]),
  );
}

/** @param {import("./figures.mjs").Hitch[]} hitches */
export function hitchTable(hitches) {
  return table(
    "Frames during a drag, worst first",
    ["case", "worst ÷ median", "by wall clock", "median ms", "worst ms", "worst wall ms"],
    hitches
      .toSorted((a, b) => Math.max(b.ratio, b.wallRatio) - Math.max(a.ratio, a.wallRatio))
      .map(({ name, ratio, wallRatio, medianMs, worstMs, wallWorstMs }) => [
        name,
        ...[ratio, wallRatio, medianMs, worstMs, wallWorstMs].map((value) => figure(value)),
      ]),
  );
}
