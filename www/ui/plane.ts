// Where a box lies on the screen, whatever its ancestors scale, turn or mirror.
import { create } from "./dom.ts";

type Pair = [number, number];

/** The box must be positioned. It gains an empty child at each of three corners, which the browser places. */
export class Plane {
  readonly #corners = [0, 1, 2].map(() => create("i", { class: "corner" }));

  constructor(box: Element) {
    box.append(...this.#corners);
  }

  /** The lengths of its top and left edges, in the window's CSS pixels. */
  get size(): Pair {
    const { a, b, c, d } = this.#windowFromShares();
    return [Math.hypot(a, b), Math.hypot(c, d)];
  }

  /** A pointer's place, in shares of the box's width and height from its top left. */
  sharesAt({ clientX, clientY }: MouseEvent): Pair {
    const { x, y } = this.#windowFromShares().inverse().transformPoint({ x: clientX, y: clientY });
    return [x, y];
  }

  /** How far a pointer has moved, in the same shares. */
  sharesBetween(from: MouseEvent, to: MouseEvent): Pair {
    const [start, end] = [this.sharesAt(from), this.sharesAt(to)];
    return [end[0] - start[0], end[1] - start[1]];
  }

  #windowFromShares(): DOMMatrix {
    const [origin, right, down] = this.#corners.map((corner) => corner.getBoundingClientRect()) as [
      DOMRect,
      DOMRect,
      DOMRect,
    ];
    const { x, y } = origin;
    return new DOMMatrix([right.x - x, right.y - y, down.x - x, down.y - y, x, y]);
  }
}
