import { typedCase } from "../harness/cases.mjs";
import { pictureName } from "../harness/report.mjs";

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function shots(session) {
  const { queries, sharedQuery, frames, out } = session.options;
  /** @type {Record<string, Buffer>} */
  const files = {};
  for (const testCase of queries.map((query) => typedCase(query, sharedQuery)).filter(session.wants)) {
    await session.visit(testCase, async (frame) => {
      await frame.evaluate((frames) => benchProbe.warmUp(frames), frames);
      files[pictureName(testCase.name)] = await frame.page().screenshot();
    });
  }
  const saved = Object.keys(files).map((name) => `- ${out}/${name}\n`);
  return { markdown: saved.join(""), files };
}
