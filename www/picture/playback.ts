// One river's frames: it runs the clock and draws for as long as there is something new to see.
import type { Engine } from "../engine/api.ts";
import type { Settings } from "../settings/store.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Renderer } from "./renderer.ts";
import type { Solver } from "./solver.ts";
import type { Animated, Pace, Ticker } from "./ticker.ts";

/** How long after a change a playing river waits before it renews its still. */
const QUIET_MS = 700;

export interface PlaybackEvents {
  beforeDraw(): void;
  frame(scriptMs: number): void;
  /** What is written over the picture may have changed. */
  state(): void;
}

export class Playback implements Animated {
  /** That of the window which the river is in. */
  ticker: Ticker | undefined;
  /** Whether someone else is drawing on its surface. */
  isHeld = false;
  /** Since its last frame. */
  hasResized = false;
  readonly #settings: Settings;
  readonly #lifecycle: Lifecycle;
  readonly #renderer: Renderer;
  readonly #solver: Solver;
  readonly #events: PlaybackEvents;
  #isAuto = false;
  #changedAtMs = 0;

  constructor(
    settings: Settings,
    lifecycle: Lifecycle,
    renderer: Renderer,
    solver: Solver,
    events: PlaybackEvents,
  ) {
    this.#settings = settings;
    this.#lifecycle = lifecycle;
    this.#renderer = renderer;
    this.#solver = solver;
    this.#events = events;
  }

  /** A paused picture has time for all its detail. */
  get governedBy(): Engine | undefined {
    return this.#renderer.isPlaying && this.#isAuto ? this.#lifecycle.engine : undefined;
  }

  invalidate(): void {
    this.#changedAtMs = performance.now();
    this.#isAuto = this.#settings.get("quality") === "auto";
    if (!this.#renderer.isPlaying) this.#settings.scene?.setDetail(0);
    // Only frames carry a cross-fade to its end.
    if (!this.#lifecycle.surface || !this.#lifecycle.isInSight) this.#settings.scene?.settle();
  }

  /** Starts or stops its frames. */
  update(): void {
    const { state, isInSight } = this.#lifecycle;
    const needsFrames = !this.isHeld && (this.#renderer.isPlaying || !this.#renderer.isSettled);
    this.ticker?.setAnimating(this, state.name === "running" && isInSight && needsFrames);
  }

  frame(wallSeconds: number, { level, draws }: Pace, hasCompany: boolean): void {
    const renderer = this.#renderer;
    if (draws > 0) this.#events.beforeDraw();
    const startMs = performance.now();
    const hasDrawn = renderer.attempt((scene) => {
      scene.setDetail(level);
      for (let part = 0; part < (draws || 1); part++) {
        this.#settings.advance(wallSeconds / (draws || 1));
        if (draws > 0) renderer.draw(scene, hasCompany);
      }
    });
    if (!hasDrawn || draws === 0) return;
    void this.#solver.catchUp();
    // Only a frame can tell that the canvas is past the device's limit.
    if (this.hasResized) this.#events.state();
    this.hasResized = false;
    this.#events.frame((performance.now() - startMs) / draws);
    renderer.compileForSliders();
    const isDone = renderer.isSettled && !renderer.isPlaying;
    if (isDone || (renderer.isPlaying && startMs - this.#changedAtMs > QUIET_MS)) renderer.backUpIfFramed();
    if (isDone) this.update();
  }
}
