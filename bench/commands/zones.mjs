// The experiment of Mukai, Kato and Kosugi (2008): what switching models gains, against the size of the mesh.

import { typedCase } from "../harness/cases.mjs";
import { measureEach } from "../harness/figures.mjs";
import { figure, table } from "../harness/tables.mjs";

const MESHES = [1_000, 12_000, 100_000, 1_000_000];
const MODELS = ["paper", "physical"];

/**
 * @param {import("../harness/session.mjs").Session} session
 * @returns {Promise<import("../harness/report.mjs").Report>}
 */
export async function zones(session) {
  /** @type {(model: string, polygons: number, lod: string) => ReturnType<typeof typedCase>} */
  const caseOf = (model, polygons, lod) =>
    typedCase(`model=${model}&polygons=${polygons}&lod=${lod}`, session.options.sharedQuery);
  const pairs = MODELS.flatMap((model) => MESHES.map((polygons) => ({ model, polygons })));
  const figures = await measureEach(
    session,
    pairs.flatMap(({ model, polygons }) => ["near", "auto"].map((lod) => caseOf(model, polygons, lod))),
  );
  const rows = pairs.map(({ model, polygons }) => {
    const [near, auto] = ["near", "auto"].map(
      (lod) => figures.find(({ name }) => name === caseOf(model, polygons, lod).name)?.gpuMs ?? Number.NaN,
    );
    return [
      model,
      polygons.toLocaleString("en"),
      figure(near),
      figure(auto),
      figure(100 * (near / auto - 1), 0),
    ];
  });
  const heads = ["model", "triangles", "lod=near, GPU ms", "lod=auto, GPU ms", "gain, %"];
  return { markdown: table("Switching models on one mesh", heads, rows), data: { figures } };
}
