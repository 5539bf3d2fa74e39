// The model's own figures, to check a measurement against.
import { create, setText } from "../ui/dom.ts";
import { noticesOf } from "../ui/wording.ts";
import type { Instrument, Lab, Words } from "./lab.ts";
import { zoneEnds } from "./zone-table.ts";

type Row = keyof Words["readouts"]["names"];

export class Readouts implements Instrument {
  readonly card: HTMLElement;
  readonly #lab: Lab;
  readonly #list = create("dl");
  readonly #cap = create("p", { class: "note" });
  readonly #rows = new Map<Row, { row: HTMLElement; value: HTMLElement }>();

  constructor(lab: Lab) {
    this.#lab = lab;
    for (const name of Object.keys(lab.say.readouts.names) as Row[]) {
      const value = create("dd");
      const row = create(
        "div",
        {},
        lab.worded(create("dt"), (say) => say.readouts.names[name]),
        value,
      );
      this.#rows.set(name, { row, value });
      this.#list.append(row);
    }
    this.card = lab.card("readouts", [], this.#list, this.#cap);
  }

  update(): void {
    const lab = this.#lab;
    const measures = lab.river.readouts();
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
      "near-end": nearEnd,
      "middle-end": middleEnd,
    };

    const chosen = lab.river.get("readout-list") as string[];
    const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);
    for (const [name, { row, value }] of this.#rows) {
      // In still water the two crest speeds are one.
      row.hidden = name === "speed-past-bank" ? !current || !isChosen("phase-speed") : !isChosen(name);
      setText(value, values[name]);
    }
    const cap = noticesOf(lab.figure.settings, lab.figure.language).find(
      ({ code }) => code === "breaking" || code === "shallow",
    );
    setText(this.#cap, cap && isChosen("drawn-height") ? cap.message : "");
  }
}
