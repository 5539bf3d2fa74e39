// The model's own figures, to check a measurement against.
import { hasWaves } from "../settings/in-force.ts";
import { readFrom } from "../settings/notation.ts";
import { create, setText } from "../ui/dom.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Words } from "./lab.ts";
import { zoneEnds } from "./zone-table.ts";

type Row = keyof Words["readouts"]["names"];

export class Readouts implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #list = create("dl");
  /** A saved link keeps its rows, so the amplitude is a row only where it is listed. */
  readonly #amplitude = create("p", { class: "note found" });
  readonly #cap = create("p", { class: "note found" });
  readonly #zoneList = create("dl");
  /** The zones are no property of the waves, so they are folded away unless they are asked for. */
  readonly #zones = create("details");
  readonly #rows = new Map<Row, { row: HTMLElement; value: HTMLElement }>();

  constructor(lab: Lab) {
    this.#lab = lab;
    for (const name of Object.keys(lab.say.readouts.names) as Row[]) {
      const value = create("dd", { class: "found" });
      const row = create(
        "div",
        {},
        lab.worded(create("dt"), (say) => say.readouts.names[name]),
        value,
      );
      this.#rows.set(name, { row, value });
      this.#list.append(row);
    }
    this.#zones.append(
      lab.worded(create("summary", { class: "note" }), (say) => say.readouts.zones),
      this.#zoneList,
    );
    this.card = lab.card("readouts", [], this.#list, this.#amplitude, this.#cap, this.#zones);
  }

  update(): void {
    const lab = this.#lab;
    const measures = lab.scene.readouts();
    const { frequency, speedPastBank, current } = lab.survey;
    const [nearEnd, middleEnd] = zoneEnds(lab);
    const standsStill = !Number.isFinite(measures.periodAtBank);
    const values: Record<Row, string> = {
      wavelength: lab.measure(measures.wavelength, "m"),
      frequency: lab.measure(frequency, "Hz"),
      "phase-speed": lab.measure(measures.phaseSpeed, "m/s"),
      "speed-past-bank": lab.measure(standsStill ? 0 : speedPastBank, "m/s").replace("-", "−"),
      "group-speed": lab.measure(measures.groupSpeed, "m/s"),
      "period-at-bank": standsStill ? lab.say.readouts.standsStill : lab.measure(measures.periodAtBank, "s"),
      "drawn-height": lab.measure(measures.drawnHeight, "m"),
      amplitude: lab.measure(readFrom("amplitude", measures.drawnHeight), "m"),
      "near-end": nearEnd,
      "middle-end": middleEnd,
    };

    const chosen = lab.scene.get("readout-list") as string[];
    const isChosen = (name: string): boolean =>
      chosen.includes(name) || (chosen.length === 0 && name !== "amplitude");
    for (const [name, { row, value }] of this.#rows) {
      // In still water the two crest speeds are one.
      row.hidden = name === "speed-past-bank" ? !current || !isChosen("phase-speed") : !isChosen(name);
      const isOfWaves = !name.endsWith("-end") && name !== "drawn-height" && name !== "amplitude";
      setText(value, isOfWaves && !hasWaves(lab.scene) ? "–" : values[name]);
      const list = name.endsWith("-end") && chosen.length === 0 ? this.#zoneList : this.#list;
      if (row.parentNode !== list) list.append(row);
    }
    this.#zones.hidden = chosen.length > 0;
    setText(this.#amplitude, chosen.length > 0 ? "" : lab.say.readouts.amplitude(values.amplitude));
    // Only the main script has the notices' words in every language.
    const cap = lab.host.element.readouts.notices.find(
      ({ code }) => code === "breaking" || code === "shallow",
    );
    setText(this.#cap, cap && ["drawn-height", "amplitude"].some(isChosen) ? cap.message : "");
  }
}
