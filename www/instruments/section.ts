// Height against distance along the waves' travel: figures 2 and 3 of Mukai, Kato and Kosugi (2008).
import { create, setText } from "../ui/dom.ts";
import { Plane } from "../ui/plane.ts";
import { Graph } from "./graph.ts";
import type { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point } from "./lab.ts";
import { Orbits } from "./orbits.ts";
import { clamp, onDrag, pathThrough, putAt, setAttributes, sheet, svg, swatch } from "./parts.ts";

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
];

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
  readonly #trace = svg("path", { class: "cut" });
  readonly #sheet: ReturnType<typeof sheet>;

  /** `handles` gives those of the other instruments on show. */
  constructor(lab: Lab, handles: () => Handle[]) {
    this.#lab = lab;
    this.#handles = handles;
    this.#graph = new Graph(lab);
    this.#plane = new Plane(this.#graph.area);
    this.#orbits = new Orbits(lab);
    this.#curves = CURVES.map((kind) => this.#graph.curve(kind));
    this.#sheet = sheet(lab, this.#trace);
    this.marks = [this.#sheet.element];
    this.#bankLabel = lab.worded(create("span", { class: "bank-label" }), (say) => say.section.bank);
    this.#graph.area.append(this.#bankLabel);

    const name = (kind: (typeof IN_LEGEND)[number] | "cosine" | "orbits"): HTMLElement =>
      lab.worded(create("span"), (say) => say.section[kind]);
    this.#legend = create(
      "span",
      { class: "legend" },
      ...IN_LEGEND.map((kind) => create("span", {}, swatch(kind), name(kind))),
    );
    const options = create(
      "span",
      { class: "legend options" },
      create("label", {}, this.#showsCosine, swatch("cosine"), name("cosine")),
      create("label", {}, this.#showsOrbits, name("orbits")),
    );
    options.addEventListener("input", () => this.update(true));
    this.card = lab.card(
      "section",
      [this.#stretch, this.#legend, options],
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
    const ahead = banks.find(({ isAhead }) => isAhead)?.share;
    const say = lab.say.section;
    this.#graph.setAxes({
      from: -(ahead ?? 0) * lengthM,
      to: (1 - (ahead ?? 0)) * lengthM,
      title: ahead === undefined ? say.distanceAxis : say.bankAxis,
      isUnsigned: true,
    });
    this.#drawCurves(columns, banks);
    this.#bankLabel.hidden = ahead === undefined;
    this.#orbits.update(
      this.#showsOrbits.checked,
      columns.map(([fromBankM]) => fromBankM >= 0),
    );
    this.#placeMarkers();

    this.#sheet.fit();
    const onWater = columns.flatMap(([fromBankM], index) =>
      fromBankM >= 0 && !lab.isSideView ? [lab.cutPoint(index / (count - 1))] : [],
    );
    const ends = [onWater[0], onWater.at(-1)].map((point) => point && lab.toPixels(point));
    setAttributes(this.#trace, { d: pathThrough(ends) });
    if (!hasChanged) return;
    const { area, scaleM } = this.#graph;
    const stretch = area.clientHeight / (2 * scaleM) / (area.clientWidth / lengthM);
    setText(this.#stretch, stretch ? say.stretch(lab.fixed(stretch, stretch < 10 ? 1 : 0)) : "");
    area.setAttribute("aria-label", say.graph(lab.spoken(lengthM, "m"), lab.measure(scaleM, "m")));
  }

  #drawCurves(columns: Column[], banks: Bank[]): void {
    const graph = this.#graph;
    const along = (height: (column: Column) => number, isOnLandToo = false): (Point | undefined)[] =>
      columns.map((column, index) =>
        isOnLandToo || column[0] >= 0 ? [index / (columns.length - 1), height(column)] : undefined,
      );
    const isReflected = columns.some((column) => column[2] !== 0);
    const hasEnvelope = isReflected || Boolean(this.#lab.scene.get("beat"));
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
      cosine: this.#showsCosine.checked && graph.path(along((column) => column[3])),
      incoming: isReflected && graph.path(along((column) => column[1])),
      virtual:
        isReflected &&
        graph.path(along((column) => column[2], true).map((point) => (point?.[1] ? point : undefined))),
      sum: graph.path(along((column) => column[1] + column[2])),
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
