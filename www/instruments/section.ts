// Height against distance along a line. Along the waves' travel, it is figures 2 and 3 of Mukai, Kato and Kosugi (2008).
import { create, setText } from "../ui/dom.ts";
import { Plane } from "../ui/plane.ts";
import { Graph } from "./graph.ts";
import type { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point } from "./lab.ts";
import { Orbits } from "./orbits.ts";
import { clamp, onDrag, putAt, setAttributes, swatch } from "./parts.ts";
import { SectionLine } from "./section-line.ts";

/** In the order in which they are drawn. */
const CURVES = ["envelope", "land", "cosine", "incoming", "virtual", "sum"] as const;
const IN_LEGEND = ["incoming", "virtual", "sum", "envelope"] as const;
const COLUMNS_PER_WAVE = 48;
const COLUMN_RANGE = [200, 480] as const;
/** A handle this near the cut, as a share of its length, is marked on the graph. */
const NEAR_THE_CUT = 0.02;

type Column = [
  fromBank: number,
  incoming: number,
  virtual: number,
  cosine: number,
  lowest: number,
  highest: number,
  surface: number,
];

const amplitudeOf = (column: Column): number => (column[5] - column[4]) / 2;

export class Section implements Instrument {
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly #lab: Lab;
  readonly #graph: Graph;
  readonly #plane: Plane;
  readonly #orbits: Orbits;
  readonly #handles: () => Handle[];
  readonly #curves: SVGPathElement[];
  readonly #markers = new Map<Handle, HTMLElement>();
  readonly #legend: HTMLElement;
  readonly #bankLabel: HTMLElement;
  readonly #stretch = create("span", { class: "note hint" });
  readonly #showsCosine = create("input", { type: "checkbox" });
  readonly #showsOrbits = create("input", { type: "checkbox" });
  readonly #comparisons: HTMLElement;
  readonly #amplitudes = create("span", { class: "found" });
  readonly #amplitudeLegend = create(
    "span",
    { class: "legend" },
    create("span", {}, swatch("envelope"), this.#amplitudes),
  );
  readonly #line: SectionLine;

  /** `handles` gives those of the other instruments on show. */
  constructor(lab: Lab, handles: () => Handle[]) {
    this.#lab = lab;
    this.#handles = handles;
    this.#graph = new Graph(lab);
    this.#plane = new Plane(this.#graph.area);
    this.#orbits = new Orbits(lab);
    this.#curves = CURVES.map((kind) => this.#graph.curve(kind));
    this.#line = new SectionLine(lab);
    this.marks = this.#line.marks;
    this.#bankLabel = lab.worded(create("span", { class: "bank-label" }), (say) => say.section.bank);
    this.#graph.area.append(this.#bankLabel);

    const name = (kind: (typeof IN_LEGEND)[number] | "cosine" | "orbits"): HTMLElement =>
      lab.worded(create("span"), (say) => say.section[kind]);
    this.#legend = create(
      "span",
      { class: "legend" },
      ...IN_LEGEND.map((kind) => create("span", {}, swatch(kind), name(kind))),
    );
    this.#comparisons = create(
      "span",
      { class: "legend" },
      create("label", {}, this.#showsCosine, swatch("cosine"), name("cosine")),
      create("label", {}, this.#showsOrbits, name("orbits")),
    );
    this.#comparisons.addEventListener("input", () => this.update(true));
    const options = create("span", { class: "buttons options" }, this.#comparisons, this.#line.switch);
    this.card = lab.card(
      "section",
      [this.#stretch, this.#legend, this.#amplitudeLegend, options],
      this.#graph.element,
      this.#orbits.element,
    );
  }

  update(hasChanged: boolean): void {
    const lab = this.#lab;
    const lengthM = lab.survey.cut[4];
    const count = Math.round(
      clamp((COLUMNS_PER_WAVE * lengthM) / lab.scene.readouts().wavelength, ...COLUMN_RANGE),
    );
    const columns = lab.scene.section(count) as Column[];
    const banks = banksIn(columns);
    const { isChosen } = this.#line;
    const ahead = isChosen ? undefined : banks.find(({ isAhead }) => isAhead)?.share;
    const say = lab.say.section;
    const water = columns.filter(([fromBankM]) => fromBankM >= 0);
    const tallestM = Math.max(0, ...water.map((column) => Math.abs(column[6])), ...water.map(amplitudeOf));
    this.#graph.setAxes(
      {
        from: -(ahead ?? 0) * lengthM,
        to: (1 - (ahead ?? 0)) * lengthM,
        title: isChosen ? say.lineAxis : ahead === undefined ? say.distanceAxis : say.bankAxis,
        isUnsigned: true,
      },
      tallestM,
    );
    this.#drawCurves(columns, banks);
    this.#bankLabel.hidden = ahead === undefined;
    this.#orbits.update(
      this.#showsOrbits.checked && this.#isOpenWater,
      columns.map(([fromBankM]) => fromBankM >= 0),
    );
    this.#placeMarkers();

    const onWater = columns.flatMap(([fromBankM], index) =>
      fromBankM >= 0 ? [lab.cutPoint(index / (count - 1))] : [],
    );
    this.#line.update(hasChanged, endsOf(onWater), endsOf(columns).map(amplitudeOf));
    this.#stateAmplitudes(water.map(amplitudeOf));
    if (!hasChanged) return;
    const { area, scaleM } = this.#graph;
    const stretch = area.clientHeight / (2 * scaleM) / (area.clientWidth / lengthM);
    setText(this.#stretch, stretch ? say.stretch(lab.fixed(stretch, stretch < 10 ? 1 : 0)) : "");
    const describe = isChosen ? say.lineGraph : say.graph;
    area.setAttribute("aria-label", describe(lab.spoken(lengthM, "m"), lab.measure(scaleM, "m")));
    this.#comparisons.hidden = !this.#isOpenWater || !lab.scene.readouts().drawnHeight;
  }

  /** A basin's waves come from all sides, so they have no one incoming wave, cosine or orbit. */
  get #isOpenWater(): boolean {
    return !this.#lab.survey.hasBasin;
  }

  get #showsAmplitude(): boolean {
    return this.#line.isChosen || !this.#isOpenWater;
  }

  #stateAmplitudes(amplitudesM: number[]): void {
    const lab = this.#lab;
    // Stones' rings and bursts pass, and have no amplitude that stays.
    this.#amplitudeLegend.hidden = !this.#showsAmplitude || !amplitudesM.some(Boolean);
    if (this.#amplitudeLegend.hidden) return;
    const [leastM, greatestM] = [Math.min(...amplitudesM), Math.max(...amplitudesM)];
    setText(this.#amplitudes, lab.say.section.amplitudes(lab.fixed(leastM, 3), lab.fixed(greatestM, 3, "m")));
  }

  #drawCurves(columns: Column[], banks: Bank[]): void {
    const graph = this.#graph;
    const along = (height: (column: Column) => number, isOnLandToo = false): (Point | undefined)[] =>
      columns.map((column, index) =>
        isOnLandToo || column[0] >= 0 ? [index / (columns.length - 1), height(column)] : undefined,
      );
    const isReflected = this.#isOpenWater && columns.some((column) => column[2] !== 0);
    const hasEnvelope = isReflected || this.#showsAmplitude || Boolean(this.#lab.scene.get("beat"));
    const outline = [...along((column) => column[5]), ...along((column) => column[4]).reverse()].filter(
      Boolean,
    );
    const land = banks.map(({ share, isAhead }) => {
      const edge = Number(isAhead);
      const [top, bottom] = [graph.scaleM, -graph.scaleM];
      return graph.path([
        [edge, top],
        [share, top],
        [share, bottom],
        [edge, bottom],
      ]);
    });
    const paths: Record<(typeof CURVES)[number], string | false> = {
      envelope: hasEnvelope && graph.path(outline),
      land: land.join(""),
      cosine: this.#showsCosine.checked && this.#isOpenWater && graph.path(along((column) => column[3])),
      incoming: isReflected && graph.path(along((column) => column[1])),
      virtual:
        isReflected &&
        graph.path(along((column) => column[2], true).map((point) => (point?.[1] ? point : undefined))),
      sum: graph.path(along((column) => column[6])),
    };
    this.#curves.forEach((curve, index) => {
      setAttributes(curve, { d: paths[CURVES[index] ?? "sum"] || "" });
    });
    this.#legend.hidden = !isReflected;
  }

  /** The graph shows crests better than the picture does, so the handles can be dragged on it too. */
  #placeMarkers(): void {
    const lab = this.#lab;
    const handles = this.#handles();
    for (const handle of handles) if (!this.#markers.has(handle)) this.#addMarker(handle);
    for (const [handle, marker] of this.#markers) {
      const { share, asideM } = lab.onCut(handle.point);
      const isOnCut = asideM < NEAR_THE_CUT * lab.survey.cut[4] && Math.abs(share - 0.5) < 0.501;
      marker.hidden = !handles.includes(handle) || !isOnCut;
      putAt(marker, [share, 0]);
    }
  }

  #addMarker(handle: Handle): void {
    const { area } = this.#graph;
    const marker = create(
      "div",
      { class: `marker ${handle.setting}` },
      create("span", {}, handle.element.textContent),
    );
    onDrag(marker, (press) => {
      const { share } = this.#lab.onCut(handle.point);
      return (event) => {
        const [moved] = this.#plane.sharesBetween(press, event);
        handle.moveTo(this.#lab.cutPoint(clamp(share + moved, 0, 1)));
      };
    });
    this.#markers.set(handle, marker);
    area.append(marker);
  }
}

const endsOf = <Item>(items: Item[]): Item[] => [...items.slice(0, 1), ...items.slice(-1)];

interface Bank {
  share: number;
  /** Whether the waves run towards it. */
  isAhead: boolean;
}

/** Where the cut passes between water and land. */
function banksIn(columns: Column[]): Bank[] {
  return columns.flatMap(([afterM], index) => {
    const beforeM = columns[index - 1]?.[0] ?? afterM;
    if (beforeM < 0 === afterM < 0) return [];
    return { share: (index - afterM / (afterM - beforeM)) / (columns.length - 1), isAhead: afterM < 0 };
  });
}
