// One river's picture, as the rest of the page sees it. It joins five parts: Sight watches the box,
// Lifecycle gets a surface, Playback asks for frames, Renderer draws them, and Solver works out the basin.
import { discard } from "../engine/discard.ts";
import type { Failure } from "../engine/failure.ts";
import type { Backend } from "../public.ts";
import type { Entry } from "../settings/query.ts";
import type { Settings } from "../settings/store.ts";
import { toPng, windowOf } from "../ui/dom.ts";
import type { Plane } from "../ui/plane.ts";
import type { Surface } from "./devices.ts";
import { Lifecycle } from "./lifecycle.ts";
import { Playback, type PlaybackEvents } from "./playback.ts";
import { Renderer } from "./renderer.ts";
import { Sight } from "./sight.ts";
import { Solver } from "./solver.ts";
import { Ticker } from "./ticker.ts";

export interface PictureEvents extends PlaybackEvents {
  progress(fraction: number): void;
}

export class Picture {
  readonly #box: HTMLElement;
  readonly #settings: Settings;
  readonly #sight: Sight;
  readonly #renderer: Renderer;
  readonly #lifecycle: Lifecycle;
  readonly #playback: Playback;
  readonly #solver: Solver;

  constructor(box: HTMLElement, plane: Plane, settings: Settings, events: PictureEvents) {
    this.#box = box;
    this.#settings = settings;
    this.#sight = new Sight(box, plane, (hasResized) => this.#onLook(hasResized));
    this.#renderer = new Renderer(box, settings, (cause) => this.#lifecycle.onLoss(cause));
    this.#lifecycle = new Lifecycle(settings, this.#sight, this.#renderer, events.progress, () => {
      this.#playback.update();
      events.state();
    });
    this.#solver = new Solver(settings, () => {
      this.#renderer.invalidate();
      this.#update();
      events.state();
    });
    this.#playback = new Playback(settings, this.#lifecycle, this.#renderer, this.#solver, events);
  }

  get backend(): Backend | undefined {
    return this.#lifecycle.engine?.backend;
  }

  get surface(): Surface | undefined {
    return this.#lifecycle.surface;
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  get failure(): Failure | undefined {
    const { state } = this.#lifecycle;
    return state.name === "failed" ? state.failure : undefined;
  }

  get hasDrawn(): boolean {
    return this.#lifecycle.hasDrawn;
  }

  /** Whether `capture` would give a picture, and not fail or wait to be revealed. */
  get canCapture(): boolean {
    return !this.failure && this.#sight.hasSize;
  }

  get isWaitingForTouch(): boolean {
    return this.#lifecycle.state.name === "displaced" && this.#renderer.isPlaying;
  }

  /** Lives in its box's present window, until the signal. */
  connect(signal: AbortSignal): void {
    const view = windowOf(this.#box);
    this.#playback.ticker = Ticker.of(view);
    this.#sight.start(signal);
    view.addEventListener("beforeprint", () => this.#showStillForPrint(), { signal });
    view.addEventListener("afterprint", () => this.#renderer.show(), { signal });
    signal.addEventListener("abort", () => this.#lifecycle.release());
  }

  /** Loads the wasm, unless that has begun. */
  load(): void {
    if (this.#lifecycle.state.name === "unloaded") this.restart();
  }

  /** Forgets all failures, and tries the best back end again. */
  restart(): void {
    this.#lifecycle.restart();
  }

  /** Call it after any change to the Scene. */
  invalidate(): void {
    this.#renderer.invalidate();
    this.#playback.invalidate();
    if (this.#lifecycle.needsRestart) this.restart();
    else this.touch();
  }

  /** The reader attends to this river, so it is the last to be stopped for another. */
  touch(): void {
    this.#lifecycle.touch();
    this.#update();
  }

  /** Stops its own frames while someone else draws on its surface. */
  hold(isHeld: boolean): void {
    this.#playback.isHeld = isHeld;
    this.invalidate();
  }

  /** Resolves once the model has loaded, or has failed to. */
  whenLoaded(): Promise<void> {
    this.load();
    return this.#lifecycle.whenLoaded();
  }

  /** Resolves once it has a surface and has drawn on it, in sight or not. */
  whenRunning(): Promise<Surface> {
    this.load();
    return this.#lifecycle.whenRunning();
  }

  /** Resolves once the model has caught up with the settings, or has failed to load. */
  async settle(): Promise<void> {
    await this.whenLoaded();
    await this.#solver.catchUp();
  }

  /** The river as it is at this call, however long the picture takes to come. */
  async capture(): Promise<Blob> {
    const entries = this.#settings.entries();
    this.#sight.measure();
    while (!this.#keepStillOf(entries)) await this.whenRunning();
    return toPng(this.#renderer.still);
  }

  #keepStillOf(entries: Entry[]): boolean {
    if (this.#lifecycle.state.name !== "running") return false;
    if (String(entries) === String(this.#settings.entries())) return this.#renderer.keepStill(true);
    const earlier = this.#settings.copyScene(entries);
    const isKept = this.#renderer.keepStill(true, earlier);
    discard(earlier);
    this.invalidate();
    return isKept;
  }

  /** A GPU canvas often prints blank. */
  #showStillForPrint(): void {
    // If another river has loaded the wasm, this one has its values before the page is laid out.
    this.load();
    if (this.#renderer.keepStill()) this.#renderer.show(this.#renderer.still);
  }

  #onLook(hasResized: boolean): void {
    if (hasResized && this.#sight.hasSize) {
      this.#playback.hasResized = true;
      this.#settings.resize(this.#sight.widthPx, this.#sight.heightPx);
    }
    this.#update();
  }

  #update(): void {
    this.#lifecycle.update();
    this.#playback.update();
  }
}
