// Which back end one river draws with: the best at first, the next when that fails or keeps dying.
import type { Engine } from "../engine/api.ts";
import { Failure } from "../engine/failure.ts";
import { bestBackend, loadEngine } from "../engine/load.ts";

const MOST_LOSSES = 3;
const LOSS_MEMORY_MS = 60_000;

export class Backends {
  /** The `backend` setting. */
  readonly wish: string;
  #hasFallenBack = false;
  #lossesMs: number[] = [];

  constructor(wish: string) {
    this.wish = wish;
  }

  async load(onProgress: (fraction: number) => void): Promise<Engine> {
    const wish = this.#hasFallenBack ? "webgl2" : this.wish;
    return loadEngine(wish === "webgpu" || wish === "webgl2" ? wish : await bestBackend(), onProgress);
  }

  /** Notes that a device could not be had, or could not draw a first frame. Returns a failure if nothing is left to try. */
  refused(engine: Engine, cause: unknown): Failure | undefined {
    // A GPU that has just been reset may need a moment.
    if (this.#lossesMs.length > 0) return this.lost(engine, cause);
    const reason = this.wish === "webgpu" ? "noWebgpu" : "noGraphics";
    return this.#fallBack(engine, cause instanceof Failure ? cause : new Failure(reason, "", cause));
  }

  /** Notes that a device died. Returns a failure if nothing is left to try. */
  lost(engine: Engine, cause: unknown): Failure | undefined {
    const nowMs = performance.now();
    this.#lossesMs = [...this.#lossesMs.filter((ms) => nowMs - ms < LOSS_MEMORY_MS), nowMs];
    if (this.#lossesMs.length < MOST_LOSSES) return undefined;
    return this.#fallBack(engine, new Failure("lost", "", cause));
  }

  #fallBack({ backend }: Engine, failure: Failure): Failure | undefined {
    console.warn(`Kawanami could not draw with ${backend}.`, failure.cause);
    if (backend === "webgl2" || this.wish === "webgpu") return failure;
    this.#hasFallenBack = true;
    this.#lossesMs = [];
    return undefined;
  }
}
