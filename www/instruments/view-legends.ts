// The legends of `view=amplitude` and `view=lamp`: what the colours on the water stand for.
import { create, setText } from "../ui/dom.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab } from "./lab.ts";

const colourScale = (bar: HTMLElement, labels: HTMLElement[]): HTMLElement =>
  create("div", { class: "scale" }, bar, ...labels);

export class AmplitudeLegend implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #labels = [0, 1, 2].map(() => create("span"));

  constructor(lab: Lab) {
    this.#lab = lab;
    const channels = [...lab.survey.amplitudeColours].map((share) => Math.round(255 * share));
    const stops = Array.from(
      { length: channels.length / 3 },
      (_, stop) => `rgb(${channels.slice(3 * stop, 3 * stop + 3).join(" ")})`,
    );
    const bar = create("i");
    bar.style.backgroundImage = `linear-gradient(to right, ${stops.join()})`;
    const note = lab.worded(create("span", { class: "note" }), (say) => say.amplitude.meaning);
    this.card = lab.card("amplitude", [colourScale(bar, this.#labels), note]);
  }

  update(): void {
    const lab = this.#lab;
    // The colours run to a crest-to-trough height of 2 H, which is an amplitude of H.
    const topM = lab.survey.viewHeight;
    const texts = [
      lab.say.amplitude.calm,
      lab.fixed(topM / 2, 3, "m"),
      lab.say.amplitude.orMore(lab.fixed(topM, 3, "m")),
    ];
    for (const [index, label] of this.#labels.entries()) setText(label, texts[index] ?? "");
  }
}

export class LampLegend implements Instrument {
  readonly card: HTMLElement;

  constructor(lab: Lab) {
    const labels = (["trough", "level", "crest"] as const).map((name) =>
      lab.worded(create("span"), (say) => say.lamp[name]),
    );
    const note = lab.worded(create("span", { class: "note" }), (say) => say.lamp.meaning);
    this.card = lab.card("lamp", [colourScale(create("i"), labels), note]);
  }

  update(): void {}
}
