// The last few waves at one post, as the present settings give them. So a reading is true at once when
// the post moves or the waves change, paused too. A basin has no past but what the post recorded.
import type { Scene } from "../engine/api.ts";
import type { Point } from "./lab.ts";

export class Trace {
  /** Oldest first, and evenly spaced on the river's clock. NaN where nothing was recorded. */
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

  /** The latest stretch that has no gap. */
  get unbrokenM(): Float64Array {
    const untilLast = this.heightsM.subarray(0, this.heightsM.findLastIndex(Number.isFinite) + 1);
    return untilLast.subarray(untilLast.findLastIndex(Number.isNaN) + 1);
  }

  /** The furthest that it goes from the still level. */
  get tallestM(): number {
    return this.heightsM.reduce((most, heightM) => Math.max(most, Math.abs(heightM) || 0), 0);
  }

  /** Brings it up to the clock. */
  update(scene: Scene): void {
    const { length } = this.heightsM;
    const newest = Math.floor(Number(scene.get("time")) / this.#stepS + 1e-6);
    const passed = newest < this.#newest ? length : Math.min(newest - this.#newest, length);
    this.#newest = newest;
    if (passed === 0) return;
    // A basin may have been behind the clock, so what it lacked at the end is asked for again.
    const lacked = length - 1 - this.heightsM.findLastIndex(Number.isFinite);
    const fresh = Math.min(passed + lacked, length);
    this.heightsM.copyWithin(0, passed);
    scene.trace(
      ...this.#post,
      (newest - fresh + 1) * this.#stepS,
      this.#stepS,
      this.heightsM.subarray(length - fresh),
    );
  }
}
