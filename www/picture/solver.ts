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
    let editedAtMs = Number.NEGATIVE_INFINITY;
    do {
      await nextTask();
      const { scene } = this.#settings;
      if (scene?.takeBasinNews()) editedAtMs = performance.now();
      if (scene?.takeUpEdit()) continue;
      const waitMs = editedAtMs + DRAG_PAUSE_MS - performance.now();
      editedAtMs = Number.NEGATIVE_INFINITY;
      if (waitMs > 0) await sleep(waitMs);
      else scene?.solve();
    } while (this.#settings.scene?.isSolving());
    this.#onSolved();
  }
}
