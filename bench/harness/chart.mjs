import { figure } from "./tables.mjs";

const ROW_PX = 26;
const LABEL_PX = 290;
const BAR_PX = 400;
const MARGIN_PX = 16;
const COLOURS = { ours: "#0b6e99", peer: "#a3abb2", text: "#1d2529" };

/** @param {string} text */
const escapeXml = (text) => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * An SVG of horizontal bars, shortest first. It has its own background, for dark pages.
 * @param {string} title
 * @param {{ name: string, ms: number, isOurs: boolean }[]} bars
 */
export function barChart(title, bars) {
  const longestMs = Math.max(...bars.map(({ ms }) => ms));
  const rows = bars
    .toSorted((a, b) => a.ms - b.ms)
    .map(({ name, ms, isOurs }, index) => {
      const lengthPx = Math.round((BAR_PX * ms) / longestMs);
      return `<g transform="translate(${LABEL_PX} ${MARGIN_PX + ROW_PX * (index + 1.3)})">
  <text x="-10" y="14" text-anchor="end">${escapeXml(name)}</text>
  <rect width="${lengthPx}" height="18" fill="${isOurs ? COLOURS.ours : COLOURS.peer}"/>
  <text x="${lengthPx + 6}" y="14">${figure(ms)}</text>
</g>`;
    });
  const [width, height] = [LABEL_PX + BAR_PX + 70, 2 * MARGIN_PX + ROW_PX * (bars.length + 1)];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="${COLOURS.text}">
<title>${escapeXml(title)}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${MARGIN_PX}" y="${MARGIN_PX + 12}" font-weight="bold">${escapeXml(title)}</text>
${rows.join("\n")}
</svg>
`;
}
