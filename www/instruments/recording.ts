// What the gauge's posts have recorded since the clock was last set, however long that is.
import type { Scene } from "../engine/api.ts";
import type { Point } from "./lab.ts";

const SAMPLES_PER_S = 100;
/** A longer step is a jump to another time, and no stretch of river that anyone watched. */
const LONGEST_STEP_S = 60;
/** A basin may be behind the clock. So many samples that it lacked at the end are asked for again. */
const MOST_ASKED_AGAIN = 100;

export class Recording {
  /** Oldest first, for each post. NaN where a basin recorded nothing. */
  #heightsM: number[][] = [];
  /** The first sample's time, in samples. */
  #first = 0;

  get #length(): number {
    return this.#heightsM[0]?.length ?? 0;
  }

  /** One sample is no record. */
  get isEmpty(): boolean {
    return this.#heightsM.every(
      (heightsM) => heightsM.findIndex(Number.isFinite) === heightsM.findLastIndex(Number.isFinite),
    );
  }

  clear(): void {
    this.#heightsM = [];
  }

  /** Brings it up to the clock, on which it is sampled evenly whatever the frame rate. A step back takes samples away. */
  update(scene: Scene, posts: Point[]): void {
    const now = Number(scene.get("time")) * SAMPLES_PER_S;
    const end = Math.floor(now + 1e-6) + 1;
    if (
      this.#length === 0 ||
      end < this.#first ||
      end - this.#first - this.#length > LONGEST_STEP_S * SAMPLES_PER_S
    ) {
      this.clear();
      this.#first = Math.ceil(now - 1e-6);
    }
    const answered = (this.#heightsM[0]?.findLastIndex(Number.isFinite) ?? -1) + 1;
    const kept = Math.min(Math.max(answered, this.#length - MOST_ASKED_AGAIN), end - this.#first);
    const fresh = new Float64Array(end - this.#first - kept);
    this.#heightsM = posts.map((post, index) => {
      const heightsM = this.#heightsM[index] ?? [];
      heightsM.length = kept;
      scene.trace(...post, (this.#first + kept) / SAMPLES_PER_S, 1 / SAMPLES_PER_S, fresh);
      for (const heightM of fresh) heightsM.push(heightM);
      return heightsM;
    });
  }

  toCsv(): string {
    const cell = (heightM = Number.NaN): string => (Number.isNaN(heightM) ? "" : heightM.toFixed(6));
    const rows = Array.from({ length: this.#length }, (_, index) => {
      const cells = this.#heightsM.map((heightsM) => cell(heightsM[index]));
      return cells.some(Boolean) ? [((this.#first + index) / SAMPLES_PER_S).toFixed(3), ...cells].join() : [];
    }).flat();
    return ["time_s,height_a_m,height_b_m", ...rows, ""].join("\r\n");
  }
}
