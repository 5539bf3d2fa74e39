// Small pieces that several instruments are made of.
import { create, setText } from "../ui/dom.ts";
import type { Lab, Point, Words } from "./lab.ts";

export function setAttributes(element: Element, attributes: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number> = {},
  ...children: (Node | string)[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** SVG path data through points. A missing point lifts the pen. */
export function pathThrough(points: (Point | undefined)[]): string {
  return points
    .map((point, index) =>
      point ? `${points[index - 1] ? "L" : "M"}${point[0].toFixed(1)} ${point[1].toFixed(1)}` : "",
    )
    .join("");
}

/** A drawing over the whole picture, in its pixels. It keeps its place when a printer scales the page. */
export function sheet(lab: Lab, ...shapes: SVGElement[]): { element: SVGElement; fit(): void } {
  const element = svg(
    "svg",
    { class: "sheet", preserveAspectRatio: "none", "aria-hidden": "true" },
    ...shapes,
  );
  return { element, fit: () => setAttributes(element, { viewBox: `0 0 ${lab.sizePx.join(" ")}` }) };
}

/** Leaves the same children alone, so that they keep the focus and the pointer. */
export function showOnly(box: Element, children: Element[]): void {
  const isSame = box.children.length === children.length && children.every((child) => box.contains(child));
  if (!isSame) box.replaceChildren(...children);
}

/** Puts an element at a point of the picture. */
export function putAt(element: HTMLElement, [u, v]: Point): void {
  element.style.left = `${100 * u}%`;
  element.style.top = `${100 * v}%`;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + share * (b[0] - a[0]),
  a[1] + share * (b[1] - a[1]),
];

/** The least round number that is not below `value`: a rung of the ladder, times a power of ten. */
export function roundUp(value: number, ladder = [1, 2, 5]): number {
  const exponent = Math.floor(Math.log10(value));
  const rung = ladder.find((step) => step * 10 ** exponent >= value * (1 - 1e-9)) ?? 10;
  return Number(`${rung}e${exponent}`);
}

/** A table with a heading for each column and each row. `cells[row][column]` are the rest. */
export function table(
  lab: Lab,
  columns: ((say: Words) => string)[],
  rowHeadings: Node[][],
): { element: HTMLElement; cells: HTMLElement[][] } {
  const headings = columns.map((text) => lab.worded(create("th", { scope: "col" }), text));
  const cells = rowHeadings.map(() => columns.slice(1).map(() => create("td", { class: "found" })));
  const rows = rowHeadings.map((heading, row) =>
    create("tr", {}, create("th", { scope: "row" }, ...heading), ...(cells[row] ?? [])),
  );
  const element = create(
    "table",
    {},
    create("thead", {}, create("tr", {}, ...headings)),
    create("tbody", {}, ...rows),
  );
  return { element, cells };
}

export function fillRow(cells: HTMLElement[] | undefined, texts: string[]): void {
  cells?.forEach((cell, column) => {
    setText(cell, texts[column] ?? "");
  });
}

/** A short stretch of a curve's line, or a patch of a zone's colour, for a legend. */
export const swatch = (kind: string): SVGElement =>
  svg("svg", { class: "swatch", "aria-hidden": "true" }, svg("path", { class: kind, d: "M0 6H22" }));

/** Calls `start` on a press; what it returns follows that pointer, until `end`. */
export function onDrag(
  element: HTMLElement | SVGElement,
  start: (event: PointerEvent) => (event: PointerEvent) => void,
  end?: () => void,
): void {
  let drag: { pointerId: number; move: (event: PointerEvent) => void } | undefined;
  const target = element as HTMLElement;
  target.addEventListener("pointerdown", (event) => {
    if (event.button || drag) return;
    target.setPointerCapture(event.pointerId);
    drag = { pointerId: event.pointerId, move: start(event) };
  });
  target.addEventListener("pointermove", (event) => drag?.pointerId === event.pointerId && drag.move(event));
  target.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (drag?.pointerId !== pointerId) return;
    drag = undefined;
    end?.();
  });
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Reports arrow keys as steps to the right and up, ten at a time with Shift. Other keys reach the page. */
export function onArrows(element: HTMLElement, move: (steps: Point) => void): void {
  element.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const stride = event.shiftKey ? 10 : 1;
    move([stride * arrow[0], stride * arrow[1]]);
  });
}
