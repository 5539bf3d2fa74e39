// The controls under the picture. All that decides their height is here, so the page does not shift
// when the rarer ones arrive from www/panel.
import strings from "../generated/strings/core.ts";
import { isBare } from "../settings/cards.ts";
import { hasWaves } from "../settings/in-force.ts";
import type { Settings } from "../settings/store.ts";
import { namesInGroup, settingNamed } from "../settings/table.ts";
import { button, create, setName, setText } from "./dom.ts";
import { formatMeasure } from "./format.ts";
import { createSlider, type Field } from "./slider.ts";

const STEP_SECONDS = 0.05;
const MAIN = namesInGroup("main");

export const togglePause = (settings: Settings): void =>
  settings.set("reader", { paused: settings.get("paused") ? "off" : "on" });

export class Bar {
  readonly element: HTMLElement;
  /** Where the panel puts the rest of `controls=all`, and its buttons. */
  readonly more = create("div", { class: "more" });
  readonly tools = create("span", { class: "tools" });
  /** An empty cell for each listed setting that the panel must supply. */
  readonly cells = new Map<string, HTMLElement>();
  readonly #settings: Settings;
  readonly #sliders = new Map<string, Field>();
  readonly #fields = create("div", { class: "fields" });
  readonly #readouts = [create("span"), create("span")] as const;
  readonly #buttons: Record<"pause" | "back" | "step" | "reset" | "fullScreen", HTMLButtonElement>;
  readonly #host: HTMLElement;
  #listed: string | undefined;

  constructor(host: HTMLElement, settings: Settings) {
    this.#settings = settings;
    this.#host = host;
    const stepBy = (seconds: number): void => {
      settings.set("reader", { paused: "on" });
      settings.step("reader", seconds);
    };
    this.#buttons = {
      pause: button("icon pause", () => togglePause(settings)),
      back: button("icon back", () => stepBy(-STEP_SECONDS)),
      step: button("icon step", () => stepBy(STEP_SECONDS)),
      reset: button("reset", () => settings.reset()),
      fullScreen: button("icon full-screen", () =>
        host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen(),
      ),
    };
    const { pause, back, step, reset, fullScreen } = this.#buttons;
    const readouts = create("p", { class: "readouts", part: "readouts" }, ...this.#readouts);
    const row = create("div", { class: "row" }, pause, back, step, reset, readouts, this.tools, fullScreen);
    this.element = create("div", { class: "bar", part: "controls" }, this.#fields, row);
  }

  /** Whether any control on show comes from the panel. */
  get needsPanel(): boolean {
    return !this.more.hidden || this.cells.size > 0;
  }

  refresh(language: string): void {
    const say = strings.get(language);
    const controls = this.#settings.get("controls") as string[];
    const hasInstruments = (this.#settings.get("instruments") as string[]).length > 0;
    const isAll = controls.includes("all");
    const names = controls.flatMap((word) => (word === "basic" || word === "all" ? MAIN : word));
    this.#layOut([...new Set(names)].filter((name) => name !== "paused" && settingNamed(name)));
    for (const [name, slider] of this.#sliders) slider.refresh(say.labels[name] ?? name, language);

    const { pause, back, step, reset, fullScreen } = this.#buttons;
    const isPaused = this.#settings.get("paused") === true;
    this.element.hidden = isBare(this.#settings);
    this.more.hidden = this.tools.hidden = !isAll;
    back.hidden = step.hidden = reset.hidden = !isAll && !hasInstruments;
    this.element.classList.toggle("with-steps", !step.hidden);
    fullScreen.hidden = !this.#host.ownerDocument.fullscreenEnabled;
    pause.classList.toggle("play", isPaused);
    setName(pause, isPaused ? say.play : say.pause);
    setName(back, say.stepBack);
    setName(step, say.step);
    setText(reset, say.reset);
    setName(fullScreen, say.fullScreen);

    const texts = this.#statedValues(language);
    this.#readouts.forEach((readout, index) => {
      setText(readout, texts[index] ?? "");
    });
  }

  #statedValues(language: string): string[] {
    const say = strings.get(language);
    const { scene } = this.#settings;
    if (!scene || scene.get("hide-answers")) return [];
    if (!hasWaves(scene)) return [say.noWaves];
    const measures = scene.readouts();
    return [
      `${say.wavelength} ${formatMeasure(language, measures.wavelength, "m")}`,
      `${say.speed} ${formatMeasure(language, measures.phaseSpeed, "m/s")}`,
    ];
  }

  #layOut(names: string[]): void {
    if (String(names) === this.#listed) return;
    this.#listed = String(names);
    this.#sliders.clear();
    this.cells.clear();
    this.#fields.replaceChildren(...names.map((name) => this.#createCell(name)));
  }

  #createCell(name: string): HTMLElement {
    const setting = settingNamed(name);
    if (setting?.track && MAIN.includes(name)) {
      const slider = createSlider(setting, setting.track, this.#settings);
      this.#sliders.set(name, slider);
      return slider.element;
    }
    const cell = create("div");
    this.cells.set(name, cell);
    return cell;
  }
}
