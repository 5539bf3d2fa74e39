// Lines, arrows and labels in an SVG. A label goes where it is clearest of all that has been drawn.
import { type Point, pairsRound } from "./vector.ts";

const HEAD_LENGTH = 15;
const LABEL_RADIUS = 13;
const DIRECTIONS = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export const distance = (a: Point, b: Point): number => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const stepFrom = ([x, y]: Point, angleRad: number, reach: number): Point => [
  x + reach * Math.cos(angleRad),
  y + reach * Math.sin(angleRad),
];
export const along = (a: Point, b: Point, part: number): Point => [
  a[0] + part * (b[0] - a[0]),
  a[1] + part * (b[1] - a[1]),
];

function distanceToLine(point: Point, [a, b]: [Point, Point]): number {
  const reach = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
  return distance(point, along(a, b, Math.max(0, Math.min(1, reach / distance(a, b) ** 2 || 0))));
}

const pathThrough = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

function headPath(tail: Point, tip: Point, length: number): string {
  const back = Math.atan2(tail[1] - tip[1], tail[0] - tip[0]);
  return `${pathThrough([tip, stepFrom(tip, back - 0.36, length), stepFrom(tip, back + 0.36, length)])}Z`;
}

export class Sketch {
  readonly #root: SVGElement;
  readonly #size: Point;
  /** What a label keeps away from: a line, with the room that it needs and the cost of taking that. */
  readonly #obstacles: { line: [Point, Point]; room: number; cost: number }[] = [];

  /** Empties `root`. */
  constructor(root: SVGElement, width: number, height: number) {
    this.#root = root;
    this.#size = [width, height];
    root.setAttribute("viewBox", `0 0 ${width} ${height}`);
    root.replaceChildren();
  }

  add(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): void {
    this.#root.append(svg(tag, attributes, ...children));
  }

  lines(className: string, lines: [Point, Point][]): void {
    this.add("path", { class: className, d: lines.map(pathThrough).join("") });
    for (const line of lines) this.#obstacles.push({ line, room: LABEL_RADIUS, cost: 0.5 });
  }

  polygon(className: string, corners: Point[]): void {
    this.add("path", { class: className, d: `${pathThrough(corners)}Z` });
    for (const line of pairsRound(corners)) this.#obstacles.push({ line, room: LABEL_RADIUS, cost: 0.2 });
  }

  dot(className: string, [cx, cy]: Point, r: number): void {
    this.add("circle", { class: className, cx, cy, r });
    const centre: Point = [cx, cy];
    this.#obstacles.push({ line: [centre, centre], room: LABEL_RADIUS + r, cost: 3 });
  }

  head(tail: Point, tip: Point): void {
    this.add("path", { class: "head bare", d: headPath(tail, tip, distance(tail, tip)) });
  }

  arrow(className: string, tail: Point, tip: Point, headLength = HEAD_LENGTH): void {
    const head = Math.min(headLength, distance(tail, tip));
    const d = pathThrough([tail, along(tip, tail, (0.8 * head) / distance(tail, tip) || 0)]);
    const parts = [
      svg("path", { class: "halo", d }),
      svg("path", { class: "head", d: headPath(tail, tip, head) }),
      svg("path", { class: "shaft", d }),
    ];
    this.add("g", { class: `arrow ${className}` }, ...parts);
    this.#obstacles.push({ line: [tail, tip], room: LABEL_RADIUS + 3, cost: 3 });
  }

  text(className: string, [x, y]: Point, letter: string, subscript = ""): void {
    const lowered = subscript && svg("tspan", { dy: "0.3em" }, subscript);
    // Not `dominant-baseline`, which Safari does not hand down to a subscript.
    this.add("text", { class: className, x, y, dy: "0.3em" }, letter, lowered);
    const centre: Point = [x, y];
    this.#obstacles.push({ line: [centre, centre], room: 2.2 * LABEL_RADIUS, cost: 12 });
  }

  /** Near `anchor`, and if there is room, on its side away from `shunned`. */
  label(className: string, anchor: Point, shunned: Point, letter: string, subscript = ""): void {
    const [width, height] = this.#size;
    const costOf = (place: Point): number => {
      const margin = Math.min(...place, width - place[0], height - place[1]);
      let total = 50 * Math.max(0, LABEL_RADIUS - margin);
      for (const { line, room, cost } of this.#obstacles)
        total += cost * Math.max(0, room - distanceToLine(place, line));
      return total + 0.6 * distance(place, anchor) - 0.15 * distance(place, shunned);
    };
    const [best] = [18, 26, 36]
      .flatMap((reach) => DIRECTIONS.map((angle) => stepFrom(anchor, angle, reach)))
      .map((place) => ({ place, cost: costOf(place) }))
      .sort((one, other) => one.cost - other.cost);
    this.text(className, best?.place ?? anchor, letter, subscript);
  }
}
