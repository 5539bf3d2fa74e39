import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @typedef {object} Report What a command found.
 * @property {string} markdown
 * @property {object} [data] Saved as JSON.
 * @property {Record<string, string | Buffer>} [files] Pictures, by file name.
 */

/** @param {string} name Of a case. */
export const pictureName = (name) => `${name.toLowerCase().replace(/[^a-z0-9.]+/g, "-")}.png`;

/**
 * Prints the report and, if there is an output folder, saves it there.
 * @param {string} command
 * @param {import("./session.mjs").Session} session
 * @param {Report} report
 */
export function publish(command, { machine, options, failures }, { markdown, data, files = {} }) {
  const { size, frames, rounds, sharedQuery, out } = options;
  const conditions = [
    machine.adapter,
    `Chromium ${machine.chromium}`,
    command !== "wide" && `${size.width}×${size.height}`,
    sharedQuery,
  ];
  const text = [
    `${conditions.filter(Boolean).join(", ")}\n\n`,
    machine.isSoftware ? "**Rendered in software. These times say little about any GPU.**\n\n" : "",
    markdown,
    ...failures.map(({ name, message }) => `- **Failed:** ${name}: ${message}\n`),
  ].join("");
  console.log(text);
  if (!out) return;
  const json = JSON.stringify({ machine, size, frames, rounds, sharedQuery, failures, ...data }, null, 2);
  const saved = data ? { ...files, [`${command}.md`]: text, [`${command}.json`]: json } : files;
  mkdirSync(out, { recursive: true });
  for (const [name, content] of Object.entries(saved)) writeFileSync(join(out, name), content);
}
