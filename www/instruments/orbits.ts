// The paths of the surface water along the section. They have a strip of their own, enlarged equally
// both ways, since on the stretched graph a circle would look like a bobbing up and down.
import { create, setText } from "../ui/dom.ts";
import type { Lab, Point } from "./lab.ts";
import { pathThrough, setAttributes, svg } from "./parts.ts";

const CELL_PX = 48;

const extent = (orbit: Point[], axis: 0 | 1): number =>
  Math.max(...orbit.map((place) => place[axis])) - Math.min(...orbit.map((place) => place[axis]));

export class Orbits {
  readonly element: HTMLElement;
  readonly #lab: Lab;
  readonly #paths = svg("path", { class: "orbit" });
  readonly #drops = svg("path", { class: "drop" });
  readonly #strip = svg("svg", { class: "orbits", "aria-hidden": "true" }, this.#paths, this.#drops);
  readonly #note = create("p", { class: "note found" });

  constructor(lab: Lab) {
    this.#lab = lab;
    this.element = create("div", {}, this.#strip, this.#note);
  }

  /** `isWater` says so for evenly spaced places along the cut. */
  update(isShown: boolean, isWater: boolean[]): void {
    this.element.hidden = !isShown;
    if (!isShown) return;
    const lab = this.#lab;
    const count = Math.max(4, Math.floor(lab.sizePx[0] / CELL_PX));
    const orbits = Array.from({ length: count }, (_, cell) => {
      const share = (cell + 0.5) / count;
      return isWater[Math.round(share * (isWater.length - 1))] ? lab.scene.waterOrbit(share) : [];
    });
    const [wideM, tallM] = ([0, 1] as const).map((axis) =>
      Math.max(0, ...orbits.map((orbit) => extent(orbit, axis))),
    ) as Point;
    const pixelsPerM = (0.8 * CELL_PX) / (Math.max(wideM, tallM, 2 * lab.survey.tallestCrest) || 1);
    const drawn = orbits.map((orbit, cell) =>
      orbit.map(
        ([alongM, upM]): Point => [
          (cell + 0.5) * CELL_PX + alongM * pixelsPerM,
          CELL_PX / 2 - upM * pixelsPerM,
        ],
      ),
    );
    setAttributes(this.#strip, { viewBox: `0 0 ${count * CELL_PX} ${CELL_PX}` });
    setAttributes(this.#paths, { d: drawn.map((orbit) => pathThrough([...orbit, orbit[0]])).join("") });
    setAttributes(this.#drops, { d: drawn.map(([now]) => pathThrough([now, now])).join("") });
    setText(this.#note, lab.say.section.orbitSize(lab.fixed(wideM, 3, "m"), lab.fixed(tallM, 3, "m")));
  }
}
