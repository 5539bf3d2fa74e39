// Keeps one river's picture on show: gets it a surface when it is needed, draws while there is
// something new to see, and starts again when the GPU is lost.
import type { Engine, River } from "../engine/api.ts";
import { discard } from "../engine/discard.ts";
import type { Failure } from "../engine/failure.ts";
import type { Backend } from "../public.ts";
import type { Entry } from "../settings/query.ts";
import type { Settings } from "../settings/store.ts";
import { windowOf } from "../ui/dom.ts";
import type { Plane } from "../ui/plane.ts";
import { Backends } from "./backends.ts";
import { openSurface, type Surface } from "./devices.ts";
import { Easel } from "./easel.ts";
import { didNeighbourTakeContext, isFramed } from "./neighbours.ts";
import { hasRoom, inTurn, leave, makeRoom, type Sitter, sit } from "./seats.ts";
import { Sight } from "./sight.ts";
import { type Animated, type Pace, Ticker } from "./ticker.ts";

const PAUSE_AFTER_LOSS_MS = 200;
/** How long after a change a playing river waits before it renews its still. */
const QUIET_MS = 700;

export interface PictureEvents {
  progress(fraction: number): void;
  beforeDraw(): void;
  frame(scriptMs: number): void;
  /** `failure`, `hasDrawn` or `isWaitingForTouch` may have changed, or the notices. */
  state(): void;
}

interface Request {
  resolve(surface: Surface): void;
  reject(failure: Failure): void;
}

export class Picture implements Animated, Sitter {
  failure: Failure | undefined;
  hasDrawn = false;
  /** The step that it is waiting for, if any. It does not reject. */
  work: Promise<void> | undefined;
  readonly easel: Easel;
  readonly #box: HTMLElement;
  readonly #settings: Settings;
  readonly #events: PictureEvents;
  readonly #sight: Sight;
  /** Those who wait for a frame, even out of sight. */
  readonly #requests: Request[] = [];
  #ticker: Ticker | undefined;
  #backends: Backends | undefined;
  #engine: Engine | undefined;
  #isHeld = false;
  /** Who has taken its surface while it was in sight: a river of this page, or of another frame. */
  #gaveWayTo: "page" | "frame" | undefined;
  #isPlaying = false;
  #isAuto = false;
  #changedAtMs = 0;
  #hasResized = false;
  #hasPrepared = false;

  constructor(box: HTMLElement, plane: Plane, settings: Settings, events: PictureEvents) {
    this.#box = box;
    this.#settings = settings;
    this.#events = events;
    this.easel = new Easel(box);
    this.#sight = new Sight(box, plane, (hasResized) => this.#onLook(hasResized));
  }

  get backend(): Backend | undefined {
    return this.#engine?.backend;
  }

  get surface(): Surface | undefined {
    return this.easel.surface;
  }

  get canvas(): HTMLCanvasElement {
    return this.easel.canvas;
  }

  get isInSight(): boolean {
    return this.#sight.isInSight;
  }

  /** A paused picture has time for all its detail. */
  get governedBy(): Engine | undefined {
    return this.#isPlaying && this.#isAuto ? this.#engine : undefined;
  }

  /** Whether `capture` would give a picture, and not fail or wait to be revealed. */
  get canCapture(): boolean {
    return !this.failure && this.#sight.hasSize;
  }

  get isWaitingForTouch(): boolean {
    return this.#gaveWayTo !== undefined && this.#isPlaying;
  }

  /** Lives in its box's present window, until the signal. */
  connect(signal: AbortSignal): void {
    const view = windowOf(this.#box);
    this.#ticker = Ticker.of(view);
    this.#sight.start(signal);
    for (const type of ["beforeprint", "afterprint"]) view.addEventListener(type, this, { signal });
    signal.addEventListener("abort", () => this.#release());
  }

  /** Loads the wasm, unless that has begun. */
  load(): void {
    if (!this.#backends) this.restart();
  }

  /** Forgets all failures, and tries the best back end again. */
  restart(): void {
    this.#backends = new Backends(String(this.#settings.get("backend")));
    this.#startAgain(undefined);
    this.#update();
  }

  /** Call it after any change to the River. */
  invalidate(): void {
    this.easel.isSettled = this.easel.isStillCurrent = false;
    this.#changedAtMs = performance.now();
    this.#hasPrepared = false;
    this.#isPlaying = !this.#settings.get("paused");
    this.#isAuto = this.#settings.get("quality") === "auto";
    if (!this.#isPlaying) this.#settings.river?.setDetail(0);
    // Only frames carry a cross-fade to its end.
    if (!this.easel.surface || !this.isInSight) this.#settings.river?.settle();
    if (this.#backends && this.#backends.wish !== this.#settings.get("backend")) this.restart();
    else this.touch();
  }

  /** The reader attends to this river, so it is the last to be stopped for another. */
  touch(): void {
    this.#gaveWayTo = undefined;
    if (this.easel.surface) sit(this);
    this.#update();
  }

  /** Stops its own frames while someone else draws on its surface. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.invalidate();
  }

  /** Resolves once the model has loaded, or has failed to. */
  async whenLoaded(): Promise<void> {
    this.load();
    while (!this.#settings.river && !this.failure) await this.work;
  }

  /** Resolves once it has a surface and has drawn on it, in sight or not. */
  whenRunning(): Promise<Surface> {
    this.load();
    return new Promise((resolve, reject) => {
      this.#requests.push({ resolve, reject });
      this.#sight.measure();
    });
  }

  /** The river as it is at this call, however long the picture takes to come. */
  async capture(): Promise<Blob> {
    const entries = this.#settings.entries();
    this.#sight.measure();
    while (this.work || !this.#keepStillOf(entries)) await this.whenRunning();
    return this.easel.stillAsPng();
  }

  frame(wallSeconds: number, { level, draws }: Pace, hasCompany: boolean): void {
    if (draws > 0) this.#events.beforeDraw();
    const startMs = performance.now();
    const hasDrawn = this.#paint((river) => {
      river.setDetail(level);
      for (let part = 0; part < (draws || 1); part++) {
        this.#settings.advance(wallSeconds / (draws || 1));
        if (draws > 0) this.easel.draw(river, hasCompany);
      }
    });
    if (!hasDrawn || draws === 0) return;
    this.#events.frame((performance.now() - startMs) / draws);
    if (!this.#hasPrepared) this.#prepareForSliders();
    const isDone = this.easel.isSettled && !this.#isPlaying;
    if (isDone || (this.#isPlaying && startMs - this.#changedAtMs > QUIET_MS)) this.#insure();
    if (isDone) this.#ticker?.setAnimating(this, false);
  }

  standUp(): void {
    const needsStill = !this.easel.isStillCurrent || this.isInSight;
    // One whose surface turns out to be lost has left its seat, and starts again.
    if (!needsStill || this.#keepStill(!this.#isPlaying)) this.#giveWay("page");
  }

  /** A GPU canvas often prints blank. */
  handleEvent({ type }: Event): void {
    // If another river has loaded the wasm, this one has its values before the page is laid out.
    this.load();
    if (type === "afterprint") this.easel.show();
    else if (this.#keepStill(!this.#isPlaying)) this.easel.showStill();
  }

  #onLook(hasResized: boolean): void {
    if (hasResized && this.#sight.hasSize) {
      this.#hasResized = true;
      this.#settings.resize(this.#sight.widthPx, this.#sight.heightPx);
    }
    const mayResume = this.#gaveWayTo === "page" && this.#engine && hasRoom(this.#engine.backend);
    if (this.#gaveWayTo && (mayResume || !this.isInSight)) {
      this.#gaveWayTo = undefined;
      this.#events.state();
    }
    this.#update();
  }

  /** Takes whatever step comes next. */
  #update(): void {
    if (!this.work && this.easel.surface?.isLost()) this.#onLoss();
    const { surface, isSettled } = this.easel;
    const needsFrames = !this.#isHeld && (this.#isPlaying || !isSettled);
    this.#ticker?.setAnimating(this, Boolean(surface) && !this.work && this.isInSight && needsFrames);

    if (this.failure) for (const { reject } of this.#requests.splice(0)) reject(this.failure);
    else if (this.work || !this.#backends) return;
    else if (surface) for (const { resolve } of this.#requests.splice(0)) resolve(surface);
    else if (!this.#engine) this.#waitFor(this.#loadEngine(this.#backends));
    else if (this.#needsSurface) this.#waitFor(inTurn(() => this.#openSurface()));
  }

  get #needsSurface(): boolean {
    const hasNews = this.#isPlaying || !this.easel.isStillCurrent;
    const isWatched = this.isInSight && hasNews && !this.#gaveWayTo;
    return isWatched || (this.#requests.length > 0 && this.#sight.hasSize);
  }

  #waitFor(step: Promise<unknown>): void {
    const work = step.then(() => {
      if (this.work === work) this.work = undefined;
      this.#update();
      this.#events.state();
    });
    this.work = work;
  }

  async #loadEngine(backends: Backends): Promise<void> {
    try {
      const engine = await backends.load(this.#events.progress);
      if (backends !== this.#backends) return;
      this.#engine = engine;
      this.#settings.useEngine(engine);
    } catch (failure) {
      if (backends === this.#backends) this.failure = failure as Failure;
    }
  }

  async #openSurface(): Promise<void> {
    const engine = this.#engine;
    if (!engine || !this.#needsSurface) return;
    makeRoom(engine.backend);
    try {
      const surface = await openSurface(engine, () => this.#settings.river);
      this.easel.setSurface(surface);
      if (engine === this.#engine && this.#sight.hasSize) await this.#drawFirstFrame(surface);
      else this.#release();
    } catch (error) {
      this.#settings.putAway();
      if (engine !== this.#engine) return;
      // WebGL2 has no back end after it, so a context that it has got is worth another try.
      if (this.easel.surface && engine.backend === "webgl2") this.#onLoss(error);
      else this.#startAgain(this.#backends?.refused(engine, error));
    }
  }

  /** Throws if the device refuses any of it, so that `ready` never resolves on a blank picture. */
  async #drawFirstFrame(surface: Surface): Promise<void> {
    sit(this);
    this.#gaveWayTo = undefined;
    this.#hasPrepared = false;
    this.easel.draw(this.#settings.river as River);
    this.#insure();
    this.easel.isStillCurrent = false;
    await surface.device.errorsReported();
    if (surface !== this.easel.surface) return;
    if (surface.isLost()) throw new Error("The first frame was refused");
    this.hasDrawn = true;
  }

  /** Compiles in the background what a drag would otherwise wait for. */
  #prepareForSliders(): void {
    const { surface } = this.easel;
    const controls = this.#settings.get("controls") as string[];
    const hasMistControl = ["all", "mist", "preset"].some((name) => controls.includes(name));
    // A pipeline that is refused does no harm until a frame needs it.
    this.#paint(() =>
      surface?.device.compileAhead?.(() => surface.painter.announceLater(hasMistControl)).catch(() => {}),
    );
    this.#hasPrepared = true;
  }

  /** False if there was no surface, or it has died. */
  #paint(strokes: (river: River) => void): boolean {
    const river = this.easel.surface && this.#settings.river;
    if (!river) return false;
    try {
      strokes(river);
    } catch (error) {
      this.#settings.putAway();
      this.#onLoss(error);
      return false;
    }
    // Only a frame can tell that the canvas is past the device's limit.
    if (this.#hasResized) this.#events.state();
    this.#hasResized = false;
    return true;
  }

  /** Another frame's river may cost this one its WebGL context without warning, so its still is made in good time. */
  #insure(): void {
    if (this.backend === "webgl2" && isFramed() && !this.easel.isStillCurrent) this.easel.copyToStill();
  }

  #keepStill(mustSettle: boolean, standIn?: River): boolean {
    return this.#paint((river) => {
      if (mustSettle) this.easel.drawUntilSettled(standIn ?? river);
      else this.easel.draw(river);
      this.easel.copyToStill();
    });
  }

  #keepStillOf(entries: Entry[]): boolean {
    if (!this.easel.surface) return false;
    if (String(entries) === String(this.#settings.entries())) return this.#keepStill(true);
    const earlier = this.#settings.copyRiver(entries);
    const isKept = this.#keepStill(true, earlier);
    discard(earlier);
    this.invalidate();
    return isKept;
  }

  #onLoss(cause?: unknown): void {
    const engine = this.#engine;
    if (this.easel.surface?.device.wasEvicted) this.#release();
    else if (engine?.backend === "webgl2" && didNeighbourTakeContext()) this.#giveWay("frame");
    else if (engine) this.#startAgain(this.#backends?.lost(engine, cause));
    this.#waitFor(new Promise((done) => setTimeout(done, PAUSE_AFTER_LOSS_MS)));
  }

  #startAgain(failure: Failure | undefined): void {
    this.#release();
    this.easel.isStillCurrent = false;
    this.#engine = undefined;
    this.failure = failure;
    this.#events.state();
  }

  #giveWay(to: "page" | "frame"): void {
    this.#release();
    if (this.isInSight) this.#gaveWayTo = to;
    this.#events.state();
  }

  #release(): void {
    this.#ticker?.setAnimating(this, false);
    leave(this);
    this.easel.setSurface(undefined);
  }
}
