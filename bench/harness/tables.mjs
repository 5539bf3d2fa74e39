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

/**
 * @param {string} title
 * @param {import("./figures.mjs").Figures[]} cases
 */
export function figuresTable(title, cases) {
  return table(
    title,
    ["case", "GPU ms", "GPU p95", "wall ms", "script ms", "first frame ms", "GPU MB", "gzip kB"],
    cases.map((row) => [
      row.name,
      figure(row.gpuMs),
      figure(row.gpuP95Ms),
      figure(row.wallMs),
      figure(row.scriptMs),
      figure(row.firstFrameMs, 0),
      figure(row.memoryMb, 1),
      figure(row.downloadKb, 0),
    ]),
  );
}

/** @param {import("./figures.mjs").Hitch[]} hitches */
export function hitchTable(hitches) {
  return table(
    "Frames during a drag, worst first",
    ["case", "worst ÷ median", "median ms", "worst ms", "wall median", "wall worst"],
    hitches
      .toSorted((a, b) => b.ratio - a.ratio)
      .map(({ name, ratio, medianMs, worstMs, wallMedianMs, wallWorstMs }) => [
        name,
        ...[ratio, medianMs, worstMs, wallMedianMs, wallWorstMs].map((value) => figure(value)),
      ]),
  );
}
