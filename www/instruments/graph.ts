// Height against something: the axes that the gauge and the section share.
import { create, setText } from "../ui/dom.ts";
import type { Lab, Point } from "./lab.ts";
import { clamp, pathThrough, roundUp, setAttributes, svg } from "./parts.ts";

/** Curves are drawn in a box this many units wide and high, which is stretched to fit. */
const BOX = 1000;
/** Rungs whose halves are round too. */
const SCALES = [1, 1.2, 1.6, 2, 3, 4, 6, 8];
const LEAST_SCALE_M = 0.001;
const LEAST_LABEL_GAP_PX = 48;
const MOST_LABELS = 20;

interface Axis {
  from: number;
  to: number;
  title: string;
  /** Labels count outwards from zero, on both sides. */
  isUnsigned?: boolean;
}

export class Graph {
  readonly element: HTMLElement;
  /** The part within the axes. Children are placed by percentages. */
  readonly area: HTMLElement;
  /** The height at the top edge, and the depth at the bottom. */
  scaleM = 0;
  readonly #lab: Lab;
  readonly #curves = svg("svg", {
    viewBox: `0 0 ${BOX} ${BOX}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  readonly #labels = svg("svg", { class: "labels", "aria-hidden": "true" });
  readonly #grid = this.curve("grid");
  readonly #titles = [create("span"), create("span")] as const;
  #drawnAxes = "";
  #isScaleGuessed = false;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.curve("level").setAttribute("d", `M0 ${BOX / 2}H${BOX}`);
    this.area = create("div", { class: "area", role: "img" }, this.#curves, this.#labels);
    this.element = create(
      "div",
      { class: "graph" },
      this.area,
      create("p", { class: "note axes" }, ...this.#titles),
    );
  }

  /** Adds a curve, over those added before it. */
  curve(kind: string): SVGPathElement {
    return this.#curves.appendChild(svg("path", { class: kind }));
  }

  /** Points are a share of the width, and a height in metres. */
  path(points: (Point | undefined)[]): string {
    return pathThrough(
      points.map((point) => point && [point[0] * BOX, 0.5 * BOX * (1 - point[1] / this.scaleM)]),
    );
  }

  /** The scale stays while the waves fit it and can be read, so that taller waves look taller. */
  #chooseScale(tallestShownM: number): void {
    const { hasBasin, tallestCrest } = this.#lab.survey;
    const isWaiting = hasBasin && tallestShownM === 0;
    if (isWaiting && this.scaleM) return;
    // A basin's waves differ too much from place to place for one scale: those behind a gap would be a flat line.
    const neededM = Math.max(hasBasin && !isWaiting ? 0 : tallestCrest, tallestShownM, LEAST_SCALE_M);
    const fits = neededM <= this.scaleM && neededM >= this.scaleM / 5;
    if (!fits || this.#isScaleGuessed) this.scaleM = roundUp(neededM, SCALES);
    this.#isScaleGuessed = isWaiting;
  }

  setAxes({ from, to, title, isUnsigned }: Axis, tallestShownM: number): void {
    const lab = this.#lab;
    this.#chooseScale(tallestShownM);
    const axes = [from, to, title, this.scaleM, lab.sizePx[0]].join();
    if (axes === this.#drawnAxes) return;
    this.#drawnAxes = axes;

    const decimalsOf = (step: number): number => String(step).split(".")[1]?.length ?? 0;
    const step = roundUp((to - from) / clamp(this.area.clientWidth / LEAST_LABEL_GAP_PX, 5, MOST_LABELS));
    const labels: SVGElement[] = [];
    let grid = [0, 1, 3, 4].map((quarter) => `M0 ${(quarter * BOX) / 4}H${BOX}`).join("");
    for (let count = Math.ceil(from / step - 1e-9); count * step <= to + 1e-9; count++) {
      const share = (count * step - from) / (to - from);
      const text = lab.fixed((isUnsigned ? Math.abs(count) : count) * step, decimalsOf(step));
      const edge = share < 0.02 ? "first" : share > 0.98 ? "last" : "";
      grid += `M${(share * BOX).toFixed(1)} 0V${BOX}`;
      labels.push(
        svg("text", { class: `across ${edge}`, x: `${100 * share}%`, y: "100%", dy: "1.2em" }, text),
      );
    }
    for (const sign of [1, 0, -1]) {
      const text = sign ? lab.fixed(sign * this.scaleM, decimalsOf(this.scaleM)) : "0";
      labels.push(svg("text", { class: sign > 0 ? "up top" : "up", x: 4, y: `${50 - 50 * sign}%` }, text));
    }
    setAttributes(this.#grid, { d: grid });
    this.#labels.replaceChildren(...labels);
    setText(this.#titles[0], `↑ ${lab.say.heightAxis}`);
    setText(this.#titles[1], `${title} →`);
  }
}
