// A tape over the still level, between two ends that the reader drags.
import { create, setText } from "../ui/dom.ts";
import { Handle } from "./handle.ts";
import type { Instrument } from "./instrument.ts";
import type { Lab, Point } from "./lab.ts";
import { between, clamp, distance, pathThrough, putAt, roundUp, setAttributes, sheet, svg } from "./parts.ts";

const LEAST_TICK_GAP_PX = 9;

export class Ruler implements Instrument {
  readonly isSmall = true;
  readonly card: HTMLElement;
  readonly marks: Element[];
  readonly handles: [Handle, Handle];
  readonly #lab: Lab;
  readonly #reading = create("span", { class: "reading found" });
  readonly #tag = create("span", { class: "tag found", "aria-hidden": "true" });
  readonly #lines = [svg("path", { class: "tape-edge" }), svg("path")];
  readonly #sheet: ReturnType<typeof sheet>;

  constructor(lab: Lab) {
    this.#lab = lab;
    // From the side, a ruler that left the cut would read more than it is seen to span.
    const allow = (point: Point): Point => (lab.isSideView ? lab.cutPoint(lab.onCut(point).share) : point);
    this.handles = [
      new Handle(lab, { setting: "ruler-from", homeShare: 0.28, name: (say) => say.ruler.from, allow }),
      new Handle(lab, { setting: "ruler-to", homeShare: 0.52, name: (say) => say.ruler.to, allow }),
    ];
    this.#sheet = sheet(lab, ...this.#lines);
    this.marks = [this.#sheet.element, this.#tag, ...this.handles.map(({ element }) => element)];
    const hint = lab.worded(create("span", { class: "note hint" }), (say) => say.ruler.hint);
    this.card = lab.card("ruler", [this.#reading, hint]);
  }

  update(hasChanged: boolean): void {
    const lab = this.#lab;
    for (const handle of this.handles) handle.update(hasChanged);
    const [from, to] = [this.handles[0].point, this.handles[1].point];
    const lengthM = distance(from, to);
    if (hasChanged) {
      for (const element of [this.#reading, this.#tag]) setText(element, lab.fixed(lengthM, 2, "m"));
      for (const handle of this.handles) {
        // Height is to a listener what the picture is to others: it is how a crest is found.
        const heightM = lab.scene.sample(...handle.point)?.elevation;
        const water =
          heightM === undefined ? lab.say.ruler.onLand : lab.say.ruler.water(lab.fixed(heightM, 3, "m"));
        handle.describe(lengthM, `${lab.spoken(lengthM, "m")}, ${water}`);
      }
    }
    this.#draw(from, to, lengthM);
  }

  #draw(from: Point, to: Point, lengthM: number): void {
    const lab = this.#lab;
    const [start, end] = [lab.toPixels(from), lab.toPixels(to)];
    // On a steep ruler the upper grip points up, clear of the tape and of the other grip.
    const [runPx, risePx] = start && end ? [end[0] - start[0], start[1] - end[1]] : [1, 0];
    this.handles[0].hang(-risePx > Math.abs(runPx));
    this.handles[1].hang(risePx > Math.abs(runPx));
    this.#sheet.fit();
    this.#tag.hidden = !start || !end;
    let d = "";
    if (start && end) {
      // From the side, the tape hangs under the surface, so as not to hide the waves.
      const dropPx = lab.isSideView ? 20 : 0;
      const lower = ([x, y]: Point): Point => [x, y + dropPx];
      const lengthPx = distance(start, end) || 1;
      const side = end[0] < start[0] ? -1 / lengthPx : 1 / lengthPx;
      const [downX, downY] = [(start[1] - end[1]) * side, (end[0] - start[0]) * side];
      const tick = ([x, y]: Point, upPx: number, downPx: number): string =>
        pathThrough([
          [x - upPx * downX, y - upPx * downY],
          [x + downPx * downX, y + downPx * downY],
        ]);
      d = pathThrough([lower(start), lower(end)]) + tick(start, 22, 22) + tick(end, 22, 22);

      const tickM = roundUp(Math.max(0.01, (lengthM / Math.min(lengthPx, 4000)) * LEAST_TICK_GAP_PX), [1]);
      for (let count = 1; count * tickM < lengthM; count++) {
        const place = lab.toPixels(between(from, to, (count * tickM) / lengthM));
        if (place) d += tick(lower(place), 0, count % 5 ? 4 : 8);
      }
      const [x, y] = lower(between(start, end, 0.5));
      // Between grips that stand close there is no room for the reading, so it goes over them.
      const isCramped = lengthPx < 110 && downY > 0.7;
      const [tagX, tagY] = [x + 56 * downX, y + (isCramped ? -36 - dropPx : 24 * downY)];
      putAt(this.#tag, [clamp(tagX / lab.sizePx[0], 0.1, 0.9), clamp(tagY / lab.sizePx[1], 0.07, 0.93)]);
    }
    for (const line of this.#lines) setAttributes(line, { d });
  }
}
