// Two posts in the water, and the height at each against time.
import { create, download, setText } from "../ui/dom.ts";
import { Graph } from "./graph.ts";
import { Handle } from "./handle.ts";
import type { Instrument, Lab, Point } from "./lab.ts";
import { clamp, distance, fillRow, roundUp, setAttributes, swatch, table } from "./parts.ts";
import { Recording } from "./recording.ts";

const LEAST_WAVES_SHOWN = 4;
const MOST_WAVES_SHOWN = 30;
const LONGEST_PERIOD_SHOWN_S = 60;
/** At the least half as many. With 50, a crest between two samples is missed by 0.2% of the range. */
const SAMPLES_PER_WAVE = 125;
const MOST_POINTS_DRAWN = 900;

interface Post {
  letter: string;
  handle: Handle;
  recording: Recording;
  curve: SVGPathElement;
}

export class Gauge implements Instrument {
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly handles: Handle[];
  readonly #lab: Lab;
  readonly #graph: Graph;
  readonly #posts: Post[];
  readonly #cells: HTMLElement[][];
  readonly #apart = create("span", { class: "note" });
  #windowS = 1;
  #stepS = 1;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#graph = new Graph(lab);
    const allow = (point: Point): Point => lab.river.nearestWater(...point).slice(0, 2) as Point;
    this.#posts = ["A", "B"].map((letter, index) => {
      const setting = `gauge-${letter.toLowerCase()}`;
      const homeShare = 0.64 + 0.16 * index;
      const handle = new Handle(lab, {
        setting,
        homeShare,
        letter,
        name: (say) => say.gauge.post(letter),
        allow,
      });
      return { letter, handle, recording: new Recording(), curve: this.#graph.curve(setting) };
    });
    this.handles = this.#posts.map(({ handle }) => handle);
    this.marks = this.handles.map(({ element }) => element);

    const columns = (["posts", "fromBank", "period", "range"] as const).map(
      (name) => (say: Lab["say"]) => say.gauge[name],
    );
    const rows = this.#posts.map(({ letter }) => [swatch(`gauge-${letter.toLowerCase()}`), new Text(letter)]);
    const { element, cells } = table(lab, columns, rows);
    this.#cells = cells;
    const save = create(
      "span",
      { class: "buttons" },
      lab.button(
        (say) => say.gauge.save,
        () => this.#save(),
      ),
    );
    const body = create("div", { class: "split" }, this.#graph.element, element);
    this.card = lab.card("gauge", [this.#apart, save], body);
    lab.onWords((say) => this.#graph.area.setAttribute("aria-label", say.gauge.graph));
  }

  update(hasChanged: boolean): void {
    const lab = this.#lab;
    if (hasChanged) this.#chooseWindow();
    this.#graph.setAxes({ from: -this.#windowS, to: 0, title: lab.say.gauge.timeAxis });
    this.#posts.forEach(({ handle, recording, curve }, row) => {
      handle.update(hasChanged);
      handle.hang(true);
      recording.update(lab.river, handle.point, this.#stepS, Math.round(this.#windowS / this.#stepS) + 1);
      setAttributes(curve, { d: this.#pathOf(recording) });

      const fromBankM = lab.river.nearestWater(...handle.point)[2];
      const [rangeM, periodS] = lab.river.readTrace(recording.heightsM, this.#stepS);
      // A tenth of a millimetre is as fine as anyone cares about.
      const range = rangeM < 0.01 ? lab.fixed(rangeM, 4, "m") : lab.measure(rangeM, "m");
      fillRow(this.#cells[row], [lab.fixed(fromBankM, 2, "m"), lab.measure(periodS, "s"), range]);
      if (hasChanged) handle.describe(fromBankM, lab.say.gauge.place(lab.spoken(fromBankM, "m"), range));
    });
    const [a, b] = this.handles.map(({ point }) => point) as [Point, Point];
    setText(this.#apart, lab.say.gauge.apart(lab.fixed(distance(a, b), 2, "m")));
  }

  /** Long enough for a few waves, or for two groups of them. */
  #chooseWindow(): void {
    const { river, survey } = this.#lab;
    const { periodAtBank } = river.readouts();
    // Crests that stand still have no period to go by.
    const periodS = Number.isFinite(periodAtBank)
      ? Math.min(periodAtBank, LONGEST_PERIOD_SHOWN_S)
      : 1 / survey.frequency;
    const beat = Number(river.get("beat"));
    const waves = beat ? clamp(2 / beat, LEAST_WAVES_SHOWN, MOST_WAVES_SHOWN) : LEAST_WAVES_SHOWN;
    this.#windowS = roundUp(waves * periodS, [1, 1.5, 2, 3, 4, 5, 6, 8]);
    this.#stepS = roundUp(periodS / SAMPLES_PER_WAVE);
  }

  #pathOf(recording: Recording): string {
    const { heightsM } = recording;
    const stride = Math.ceil(heightsM.length / MOST_POINTS_DRAWN);
    const points: Point[] = [];
    for (let index = heightsM.length - 1; index >= 0; index -= stride) {
      points.push([index / (heightsM.length - 1), heightsM[index] ?? 0]);
    }
    return this.#graph.path(points);
  }

  #save(): void {
    const [a, b] = this.#posts.map(({ recording }) => recording) as [Recording, Recording];
    const rows = Array.from(a.heightsM, (heightM, index) =>
      [a.timeOf(index).toFixed(3), heightM.toFixed(6), b.heightsM[index]?.toFixed(6)].join(),
    );
    const csv = ["time_s,height_a_m,height_b_m", ...rows, ""].join("\r\n");
    download(new Blob([csv], { type: "text/csv" }), "kawanami-gauge.csv");
  }
}
