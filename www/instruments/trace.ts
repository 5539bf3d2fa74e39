// The last few waves at one post, as the present settings give them. So a reading is true at once when
// the post moves or the waves change, paused too.
import type { Scene } from "../engine/api.ts";
import type { Point } from "./lab.ts";

export class Trace {
  /** Oldest first, and evenly spaced on the river's clock. */
  readonly heightsM: Float64Array;
  readonly #post: Point;
  readonly #stepS: number;
  /** The newest sample's time, in steps. */
  #newest = -Infinity;

  constructor(post: Point, stepS: number, windowS: number) {
    this.heightsM = new Float64Array(Math.round(windowS / stepS) + 1);
    this.#post = post;
    this.#stepS = stepS;
  }

  /** Brings it up to the clock. */
  update(scene: Scene): void {
    const { length } = this.heightsM;
    const newest = Math.floor(Number(scene.get("time")) / this.#stepS + 1e-6);
    const fresh = newest < this.#newest ? length : Math.min(newest - this.#newest, length);
    this.#newest = newest;
    if (fresh === 0) return;
    this.heightsM.copyWithin(0, fresh);
    scene.trace(
      ...this.#post,
      (newest - fresh + 1) * this.#stepS,
      this.#stepS,
      this.heightsM.subarray(length - fresh),
    );
  }
}
