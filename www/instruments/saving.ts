// Measures, on the reader's own machine, what the zones save.
import { create, setText } from "../ui/dom.ts";
import type { Lab } from "./lab.ts";
import { timeFrames } from "./timing.ts";

/** A burst lasts about this long, so that the wait for the GPU's answer is a small part of it. */
const BURST_MS = 250;
const MOST_FRAMES = 240;
const ROUNDS = 3;
/** On a machine so slow that this has passed, one round has to do. */
const PATIENCE_MS = 6000;

interface Costs {
  withZonesMs: number;
  allNearMs: number;
}

/** The two cases take turns, and each keeps its best round, since other work only ever adds time. */
async function measure({ host, scene }: Lab): Promise<Costs> {
  const quality = scene.get("quality") === "low" ? "low" : "high";
  const costMs = async (lod: string, frames: number): Promise<number> =>
    (await timeFrames(host, frames, { lod, quality, view: "natural", paused: "off" })) / frames;

  const startMs = performance.now();
  const frames = Math.min(MOST_FRAMES, Math.ceil(BURST_MS / (await costMs("auto", 4))));
  const costs = { withZonesMs: Infinity, allNearMs: Infinity };
  for (let round = 0; round < ROUNDS && (round === 0 || performance.now() - startMs < PATIENCE_MS); round++) {
    costs.allNearMs = Math.min(costs.allNearMs, await costMs("near", frames));
    costs.withZonesMs = Math.min(costs.withZonesMs, await costMs("auto", frames));
  }
  return costs;
}

/** What the result depends on. The measurement chooses `lod` and `view` itself. */
function conditionsOf(lab: Lab): string {
  const seen = ["camera", "eye", "target", "fov", "span", "polygons", "quality", "frozen-eye", "backend"];
  return [
    lab.stateOf("main", "waves", "river", "scene"),
    ...seen.map((name) => lab.scene.get(name)),
    lab.sizePx[0],
  ].join(";");
}

/** A button, and its result for as long as that holds. */
export function createSaving(lab: Lab): HTMLElement {
  const result = create("p", { class: "result found", role: "status" });
  let outcome: Costs | "busy" | "failed" | undefined;
  let measuredIn = "";

  function show(): void {
    if (typeof outcome === "object" && measuredIn !== conditionsOf(lab)) outcome = undefined;
    const say = lab.say.saving;
    start.setAttribute("aria-disabled", String(outcome === "busy"));
    if (typeof outcome !== "object") {
      setText(result, outcome ? say[outcome] : "");
      return;
    }
    const { allNearMs, withZonesMs } = outcome;
    const ratio = lab.fixed(allNearMs / withZonesMs, 2);
    setText(result, say.result(lab.measure(allNearMs, "ms"), lab.measure(withZonesMs, "ms"), ratio));
  }

  const start = lab.button(
    (say) => say.saving.start,
    async () => {
      if (outcome === "busy") return;
      outcome = "busy";
      measuredIn = conditionsOf(lab);
      show();
      outcome = await measure(lab).catch(() => "failed" as const);
      show();
    },
  );
  lab.onWords(show);
  lab.host.onChange(show);
  return create("div", { class: "saving" }, start, result);
}
