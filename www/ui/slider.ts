// A labelled native range input for one numeric setting.
import { followsWind, numberInForce } from "../settings/in-force.ts";
import type { Settings } from "../settings/store.ts";
import type { Setting, Track } from "../settings/table.ts";
import { create, setText } from "./dom.ts";
import { formatSpoken, formatValue } from "./format.ts";

/** A control for one setting. */
export interface Field {
  readonly element: HTMLElement;
  refresh(label: string, language: string): void;
}

export const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

export function createSlider({ name, unit }: Setting, track: Track, settings: Settings): Field {
  let { min, max } = track;
  const caption = create("label", { for: name });
  // The input speaks its own value.
  const shown = create("span", { class: "value", "aria-hidden": "true" });
  const input = create("input", { type: "range", id: name });
  const mark = create("span", { class: "limit", hidden: "" });
  const element = create(
    "div",
    { class: "field" },
    caption,
    shown,
    create("div", { class: "track" }, mark, input),
  );

  // The thumb moves in steps under the reader's hand, but shows a value from elsewhere as it is.
  const useSteps = (): void => {
    input.step = String(track.step);
  };
  input.addEventListener("pointerdown", useSteps);
  input.addEventListener("keydown", ({ key }) => SLIDER_KEYS.test(key) && useSteps());
  input.addEventListener("input", () => settings.setAsReader(name, input.valueAsNumber));

  function refresh(label: string, language: string): void {
    const { river } = settings;
    const value = river ? numberInForce(river, name) : Number(settings.get(name));
    setText(caption, label);
    input.disabled = !river || followsWind(river, name);
    if (river) {
      if (value < min) min = Number((Math.floor(value / track.step) * track.step).toPrecision(12));
      max = Math.max(max, value);
      setText(shown, formatValue(language, value, unit));
      input.setAttribute("aria-valuetext", formatSpoken(language, value, unit));
    }
    input.min = String(min);
    input.max = String(max);
    if (input.valueAsNumber !== value || !input.step) {
      input.step = "any";
      input.value = String(value);
    }
    if (river && name === "wave-height") {
      const fraction = (river.readouts().heightLimit - min) / (max - min);
      mark.hidden = fraction > 1;
      mark.style.setProperty("--at", String(Math.max(0, fraction)));
    }
  }
  return { element, refresh };
}
