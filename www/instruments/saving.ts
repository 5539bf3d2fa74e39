// Measures, on the reader's own machine, what the zones save.
import { create, setText } from "../ui/dom.ts";
import { type Costs, conditionsOf, measureCosts } from "./costs.ts";
import type { Lab } from "./lab.ts";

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
      outcome = await measureCosts(lab).catch(() => "failed" as const);
      show();
    },
  );
  lab.onWords(show);
  lab.host.onChange(show);
  return create("div", { class: "saving" }, start, result);
}
