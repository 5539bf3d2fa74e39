// A ruler's tape over the picture: its line, its ticks and its reading.
import { create, setText } from "../ui/dom.ts";
import type { Lab, Point } from "./lab.ts";
import { between, clamp, distance, pathThrough, putAt, roundUp } from "./parts.ts";
import { Stroke } from "./stroke.ts";

const LEAST_TICK_GAP_PX = 9;

export class Tape {
  readonly stroke = new Stroke("tape");
  readonly tag = create("span", { class: "tag found", "aria-hidden": "true" });
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  hide(): void {
    this.tag.hidden = true;
    this.stroke.draw("");
  }

  /** The reading stands under the tape, or on its far side from `avoided`. */
  draw(from: Point, to: Point, avoided?: Point): void {
    const lab = this.#lab;
    const [start, end] = [lab.toPixels(from), lab.toPixels(to)];
    if (!start || !end) {
      this.hide();
      return;
    }
    // From the side, the tape hangs under the surface, so as not to hide the waves.
    const dropPx = lab.isSideView ? 20 : 0;
    const lower = ([x, y]: Point): Point => [x, y + dropPx];
    const [lengthM, lengthPx] = [distance(from, to), distance(start, end) || 1];
    const side = end[0] < start[0] ? -1 / lengthPx : 1 / lengthPx;
    const [downX, downY] = [(start[1] - end[1]) * side, (end[0] - start[0]) * side];
    const tick = ([x, y]: Point, upPx: number, downPx: number): string =>
      pathThrough([
        [x - upPx * downX, y - upPx * downY],
        [x + downPx * downX, y + downPx * downY],
      ]);
    // Where two tapes meet, long end ticks would hide the point.
    const endPx = avoided ? 6 : 22;
    let d = pathThrough([lower(start), lower(end)]) + tick(start, endPx, endPx) + tick(end, endPx, endPx);

    const tickM = roundUp(Math.max(0.01, (lengthM / Math.min(lengthPx, 4000)) * LEAST_TICK_GAP_PX), [1]);
    for (let count = 1; count * tickM < lengthM; count++) {
      const place = lab.toPixels(between(from, to, (count * tickM) / lengthM));
      if (place) d += tick(lower(place), 0, count % 5 ? 4 : 8);
    }
    this.stroke.draw(d);

    const [x, y] = lower(between(start, end, 0.5));
    const other = avoided && lab.toPixels(avoided);
    const away = other && (other[0] - x) * downX + (other[1] - y) * downY > 0 ? -1 : 1;
    // Between grips that stand close there is no room for the reading, so it goes over them.
    const isCramped = lengthPx < 110 && downY > 0.7 && !other;
    const [tagX, tagY] = [x + 56 * away * downX, y + (isCramped ? -36 - dropPx : 24 * away * downY)];
    putAt(this.tag, [clamp(tagX / lab.sizePx[0], 0.1, 0.9), clamp(tagY / lab.sizePx[1], 0.07, 0.93)]);
    setText(this.tag, lab.fixed(lengthM, 2, "m"));
    this.tag.hidden = false;
  }
}
