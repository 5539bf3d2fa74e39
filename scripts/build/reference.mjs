// The text of docs/settings.md.

/** @typedef {import("../../www/settings/table.ts").Table} Table */

/** @type {Record<string, string>} */
const HEADINGS = {
  main: "The three main sliders",
  school: "School notation",
  waves: "Wind and waves",
  river: "River",
  basin: "Stones, the boat and the basin",
  scene: "Scene",
  view: "View",
  playback: "Playback",
  page: "Page",
  instrument: "Instruments",
};

/** What follows a group's table. @type {Record<string, string>} */
const NOTES = {
  school: `These keep no value of their own: they write and read \`wave-height\` and \`period\`. Of a pair, the last given wins.
Removing one attribute brings back the other, if the element has it; assigning \`null\` to either brings back the default.

They are sliders where \`controls\` names them, as in \`controls=amplitude,frequency\`; \`all\` leaves them out.
Moving one fires \`change\` under both names. Anything else that alters the value, such as Reset, fires it for
\`wave-height\` or \`period\` alone. A link carries those two unrounded, so \`frequency=0.8\` travels as \`period=1.25\`, and
\`frequency=0.7\` as \`period=1.4285714285714286\`, which reads as 0.7 Hz again.`,
};

/** @param {string} text */
const code = (text) => (text ? `\`${text}\`` : "");

/** @param {Table["settings"][number]} setting */
function valuesOf({ name, kind, min, max, unit = "", wraps, words = [], low = [], high = [], ...list }) {
  if (kind === "items") {
    const { most, fields = [], corners } = list;
    const sizes = fields
      .filter((field) => field.min > 0)
      .map((size) => `; ${size.name} ${size.min} to ${size.max} m`);
    const form = code(fields.map((field) => field.name).join() + (corners ? "…" : ""));
    return `up to ${most} of ${form}${corners ? `, with up to ${corners} corners` : ""}${sizes.join("")}`;
  }
  if (kind === "flag") return "flag";
  if (wraps) return "any angle, or a compass point";
  if (kind === "number") return `${min} to ${max}${/^[a-z]/.test(unit) ? " " : ""}${unit}`;
  if (kind === "point")
    return `${low.map((end, axis) => `${"xyz"[axis]} ${end} to ${high[axis]}`).join(", ")} m`;
  if (name === "controls") return "`basic`, `all`, `none`, `play`, or a list of these names";
  return (kind === "list" ? "list of " : "") + words.map(code).join(", ");
}

/** @param {Table} table */
export function settingsReference({ settings, textLimitBytes }) {
  const sections = Object.entries(HEADINGS).map(([group, heading]) => {
    const rows = settings
      .filter((setting) => setting.group === group)
      .map(
        (setting) =>
          `| ${code(setting.name)} | ${valuesOf(setting)} | ${code(setting.default)} | ${setting.meaning} |`,
      );
    return [
      `## ${heading}`,
      "",
      "| name | values | default | meaning |",
      "| --- | --- | --- | --- |",
      ...rows,
      ...(NOTES[group] ? ["", NOTES[group]] : []),
    ].join("\n");
  });
  return `# Settings

<!-- \`npm run docs\` writes this page from src/settings/table.rs. -->

Each setting is a URL parameter (\`?wave-height=0.1\`), an attribute (\`wave-height="0.1"\`) and a property
(\`river.waveHeight\`). A property reads as a typed value, and takes that or text. Assigning \`null\`, or
removing the attribute, brings back the default. Axes are metres east, north and up, from the middle of
the river at the still level.

${sections.join("\n\n")}

## Whose value holds

From the bottom up: the default, the preset's, the author's (address, attribute or property, whichever came last), and
the reader's. Reset takes the reader's away, except \`paused\`, \`lang\` and \`controls\`. A new value from the author replaces
the reader's, and a new \`camera\`, \`eye\` or \`target\` ends her drag.

Before the wasm has loaded, a property reads as \`NaN\` if its number has a unit, is out of range or is otherwise not plain.

## How values are read

| you may write | for example |
| --- | --- |
| a name in any case, with \`-\`, \`_\` or neither | \`waveHeight\`, \`WAVE_HEIGHT\` |
| a unit | \`8 cm\`, \`900 ms\`, \`2 Hz\`, \`18 km/h\`, \`45°\` |
| a decimal comma, or full-width characters | \`1,5\`, \`１．５\` |
| a compass point, or a time of day | \`SW\`, \`6:30\`, \`5pm\` |
| a flag that is on | the bare name, \`on\`, \`true\`, \`yes\`, \`1\` |
| a flag that is off | \`off\`, \`false\`, \`no\`, \`0\` |
| a list of things, with \`;\` between them and \`,\` between their numbers. There a comma is never a decimal mark | \`0,-4;0,4\`, \`(0, -4) (0, 4)\`, \`[[0,-4],[0,4]]\` |
| a query that an editor has escaped | \`period=2&amp;depth=1\` |

Parameters with other names are ignored, unless the name is a slip or two from a setting's and the value suits that
setting: \`perod=3\`, but not \`dept=physics\`. Whatever is not used as given raises a notice, which shows over
the picture and in \`readouts.notices\`:

| code | cause | result |
| --- | --- | --- |
| \`out-of-range\` | a value outside its range, a canvas past the device's texture limit, too many things, or a layout or a speed past [what the basin holds](physics.md#the-basin) | clamped |
| \`unused\` | a wall of no length, a thing on land, a dipper inside a post, a shoal that crosses itself or has no area, or any of them under \`model=paper\` | that thing does nothing, and the rest stay |
| \`unreadable\` | a slip in a name, text that is no value, a comma that could mark decimals or thousands, or a query or value over ${textLimitBytes} bytes | ignored; a list keeps its other words or things |
| \`breaking\` | a wave too steep for its length | drawn at the limit |
| \`shallow\` | a wave too high for the depth | drawn at the limit |

A notice about a value goes when that setting gets another. One about a name or a whole query goes when the reader
alters any setting.
`;
}
