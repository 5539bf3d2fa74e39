// The last few waves at one post, sampled evenly on the river's clock whatever the frame rate.
import type { River } from "../engine/api.ts";
import type { Point } from "./lab.ts";

export class Recording {
  /** Oldest first. */
  heightsM = new Float64Array();
  /** The newest sample's time, in steps. */
  #newest = 0;
  #stepS = 0;
  #post: Point = [0, 0];

  timeOf(index: number): number {
    return (this.#newest - (this.heightsM.length - 1 - index)) * this.#stepS;
  }

  /**
   * Brings it up to the clock. When the post moves or the waves change, the past is redrawn as the
   * model now gives it, so that the reading is true at once, paused too.
   */
  update(river: River, post: Point, stepS: number, count: number): void {
    const newest = Math.floor(Number(river.get("time")) / stepS + 1e-6);
    const isSameSetUp =
      stepS === this.#stepS && count === this.heightsM.length && `${post}` === `${this.#post}`;
    const gained = newest - this.#newest;
    const canGoOn = isSameSetUp && gained >= 0 && gained < count && this.#stillHolds(river);
    const fresh = canGoOn ? gained : count;
    if (!canGoOn) this.heightsM = new Float64Array(count);
    [this.#newest, this.#stepS, this.#post] = [newest, stepS, post];
    if (fresh === 0) return;
    this.heightsM.copyWithin(0, fresh);
    river.trace(...post, this.timeOf(count - fresh), stepS, this.heightsM.subarray(count - fresh));
  }

  #stillHolds(river: River): boolean {
    // A veering wind changes the waves all the time, and what was recorded is what happened.
    if (river.get("wind-veer")) return true;
    const last = this.heightsM.length - 1;
    // Two samples, since a change keeps the waves in phase at the moment when it is made.
    const again = new Float64Array(2);
    river.trace(...this.#post, this.timeOf(0), last * this.#stepS, again);
    const toleranceM = 1e-4 * river.readouts().drawnHeight;
    return [0, last].every(
      (index, which) => Math.abs((this.heightsM[index] ?? 0) - (again[which] ?? 0)) <= toleranceM,
    );
  }
}
