// Works a river's basin through to its steady state, in slices between which the page draws and answers.
import type { Settings } from "../settings/store.ts";
import { nextTask, sleep } from "../sleep.ts";

/** Work that is begun in the middle of a drag would be thrown away, and might cost a frame. */
const DRAG_PAUSE_MS = 36;

export class Solver {
  readonly #settings: Settings;
  readonly #onSolved: () => void;
  #work: Promise<void> | undefined;

  constructor(settings: Settings, onSolved: () => void) {
    this.#settings = settings;
    this.#onSolved = onSolved;
  }

  /** Resolves once the basin has caught up with the settings and the clock, however they change meanwhile. */
  async catchUp(): Promise<void> {
    while (this.#settings.scene?.isSolving()) {
      this.#work ??= this.#solve().finally(() => {
        this.#work = undefined;
      });
      await this.#work;
    }
  }

  async #solve(): Promise<void> {
    let startAtMs = 0;
    do {
      await nextTask();
      const { scene } = this.#settings;
      if (scene?.takeBasinNews()) startAtMs = performance.now() + DRAG_PAUSE_MS;
      if (scene?.takeUpEdit()) continue;
      const waitMs = startAtMs - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      else scene?.solve();
    } while (this.#settings.scene?.isSolving());
    this.#onSolved();
  }
}
