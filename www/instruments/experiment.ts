// The experiment of Mukai, Kato and Kosugi (2008): what switching models gains on one even mesh, by its size.
import { create, setText } from "../ui/dom.ts";
import { type Costs, conditionsOf, measureCosts } from "./costs.ts";
import type { Lab } from "./lab.ts";
import { fillRow, table } from "./parts.ts";

/** The paper's two meshes, with its gains in per cent, and two that it could not have drawn. */
const MESHES = [
  { polygons: 1_000, papersGain: 8 },
  { polygons: 12_000, papersGain: 96 },
  { polygons: 100_000 },
  { polygons: 1_000_000 },
];
const COLUMNS = ["polygons", "allNear", "withZones", "gain", "papersGain"] as const;

/** A button, and a table that fills in row by row. Its results stay for as long as they hold. */
export function createExperiment(lab: Lab): HTMLElement {
  const headings = MESHES.map(({ polygons }) => [lab.worded(create("span"), () => lab.fixed(polygons, 0))]);
  const { element, cells } = table(
    lab,
    COLUMNS.map((column) => (say) => say.experiment[column]),
    headings,
  );
  const status = create("p", { class: "note", role: "status" });
  let results: Costs[] = [];
  let state: "idle" | "busy" | "failed" = "idle";
  let measuredIn = "";

  function show(): void {
    if (measuredIn !== conditionsOf(lab)) results = [];
    start.setAttribute("aria-disabled", String(state === "busy"));
    MESHES.forEach(({ papersGain }, row) => {
      const costs = results[row];
      const times = [costs?.allNearMs, costs?.withZonesMs].map((ms) => lab.measure(ms ?? NaN, "ms"));
      const gains = [costs && 100 * (costs.allNearMs / costs.withZonesMs - 1), papersGain];
      fillRow(cells[row], [
        ...times,
        ...gains.map((gain) => (gain === undefined ? "–" : lab.fixed(gain, 0, "%"))),
      ]);
    });
    setText(
      status,
      state !== "idle" ? lab.say.saving[state] : results.length > 0 ? lab.say.experiment.why : "",
    );
  }

  async function run(): Promise<void> {
    [results, measuredIn] = [[], conditionsOf(lab)];
    for (const { polygons } of MESHES) {
      show();
      // A change of setting meanwhile would leave rows that cannot be compared.
      if (measuredIn !== conditionsOf(lab) || !element.isConnected) return;
      results = [...results, await measureCosts(lab, { polygons: String(polygons) })];
    }
  }

  const start = lab.button(
    (say) => say.experiment.start,
    async () => {
      if (state === "busy") return;
      state = "busy";
      state = await run().then(
        () => "idle" as const,
        () => "failed" as const,
      );
      show();
    },
  );
  lab.onWords(show);
  lab.host.onChange(show);
  return create("div", { class: "experiment" }, start, element, status);
}
