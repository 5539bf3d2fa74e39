// A labelled native range input for one numeric setting.
import strings from "../generated/strings/core.ts";
import { followsWind, numberInForce, whyIdle } from "../settings/in-force.ts";
import { keeperOf, readFrom } from "../settings/notation.ts";
import type { Setting, Track } from "../settings/setting.ts";
import type { Settings } from "../settings/store.ts";
import { create, setText } from "./dom.ts";
import { formatSpoken, formatValue } from "./format.ts";

/** A control for one setting. */
export interface Field {
  readonly element: HTMLElement;
  refresh(label: string, language: string): void;
}

export const SLIDER_KEYS = /^(Arrow|Page|Home|End)/;

/** A finger that has moved less than this may yet turn out to be scrolling. */
export const TOUCH_SLOP_PX = 10;

/**
 * A browser moves the thumb as soon as a finger lands on the track, even one that goes on to scroll the
 * page. So a finger's value is taken only once it has slid sideways, or has lifted where it landed.
 */
function listenToValue(input: HTMLInputElement, take: (value: number) => void, putBack: () => void): void {
  let finger: { start: Touch; intent?: "slide" | "scroll"; heldValue?: number } | undefined;
  const passive = { passive: true };
  input.addEventListener(
    "touchstart",
    ({ changedTouches: [start] }) => {
      finger = start && { start };
    },
    passive,
  );
  input.addEventListener(
    "touchmove",
    ({ changedTouches: [now] }) => {
      if (!finger || !now) return;
      const [acrossPx, downPx] = [now.screenX - finger.start.screenX, now.screenY - finger.start.screenY];
      if (Math.hypot(acrossPx, downPx) < TOUCH_SLOP_PX) return;
      finger.intent ??= Math.abs(acrossPx) > Math.abs(downPx) ? "slide" : "scroll";
    },
    passive,
  );
  for (const type of ["touchend", "touchcancel"]) {
    input.addEventListener(type, () => {
      if (type === "touchend" && finger?.intent !== "scroll" && finger?.heldValue !== undefined)
        take(finger.heldValue);
      finger = undefined;
    });
  }
  input.addEventListener("input", () => {
    if (finger) finger.heldValue = input.valueAsNumber;
    if (!finger || finger.intent === "slide") take(input.valueAsNumber);
    else putBack();
  });
}

export function createSlider({ name, unit }: Setting, track: Track, settings: Settings, id = name): Field {
  let { min, max } = track;
  const caption = create("label", { for: id });
  // The input speaks its own value.
  const shown = create("span", { class: "value", "aria-hidden": "true" });
  const input = create("input", { type: "range", id });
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
  const putBack = (): void => {
    input.value = String(settings.get(name));
  };
  listenToValue(input, (value) => settings.set("reader", { [name]: String(value) }), putBack);

  function refresh(label: string, language: string): void {
    const { scene } = settings;
    const value = scene ? numberInForce(scene, name) : Number(settings.get(name));
    setText(caption, label);
    input.disabled = !scene || followsWind(scene, name);
    if (scene) {
      if (value < min) min = Number((Math.floor(value / track.step) * track.step).toPrecision(12));
      max = Math.max(max, value);
      const why = whyIdle(scene, name);
      const idle = why && strings.get(language)[why];
      setText(shown, idle ?? formatValue(language, value, unit));
      input.setAttribute(
        "aria-valuetext",
        [formatSpoken(language, value, unit), idle ?? []].flat().join(", "),
      );
    }
    input.min = String(min);
    input.max = String(max);
    if (input.valueAsNumber !== value || !input.step) {
      input.step = "any";
      input.value = String(value);
    }
    if (scene && keeperOf(name) === "wave-height") {
      const fraction = (readFrom(name, scene.readouts().heightLimit) - min) / (max - min);
      mark.hidden = fraction > 1;
      mark.style.setProperty("--at", String(Math.max(0, fraction)));
    }
  }
  return { element, refresh };
}
