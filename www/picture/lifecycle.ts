// Gets one picture a surface when it needs one, and starts again when the GPU is lost. state.ts has the map.
import type { Engine } from "../engine/api.ts";
import type { Failure } from "../engine/failure.ts";
import type { Settings } from "../settings/store.ts";
import { sleep } from "../sleep.ts";
import { Backends } from "./backends.ts";
import { openSurface, type Surface } from "./devices.ts";
import { didNeighbourTakeContext } from "./neighbours.ts";
import type { Renderer } from "./renderer.ts";
import type { Sight } from "./sight.ts";
import { claimSlot, hasRoom, inTurn, makeRoom, releaseSlot, type SlotHolder } from "./slots.ts";
import type { State } from "./state.ts";

const PAUSE_AFTER_LOSS_MS = 200;

interface Request {
  resolve(surface: Surface): void;
  reject(failure: Failure): void;
}

export class Lifecycle implements SlotHolder {
  /** Whether it has ever been `running`. */
  hasDrawn = false;
  readonly #settings: Settings;
  readonly #sight: Sight;
  readonly #renderer: Renderer;
  readonly #onProgress: (fraction: number) => void;
  readonly #onTransition: () => void;
  /** Those who wait for a frame, even out of sight. */
  readonly #requests: Request[] = [];
  /** Each move makes a new object, by which a step that has waited can tell that it was overtaken. */
  #state: State = { name: "unloaded" };
  #backends = new Backends("auto");
  #loading: Promise<void> | undefined;
  #pauseAfterLoss: Promise<void> | undefined;

  constructor(
    settings: Settings,
    sight: Sight,
    renderer: Renderer,
    onProgress: (fraction: number) => void,
    onTransition: () => void,
  ) {
    this.#settings = settings;
    this.#sight = sight;
    this.#renderer = renderer;
    this.#onProgress = onProgress;
    this.#onTransition = onTransition;
  }

  get state(): State {
    return this.#state;
  }

  get engine(): Engine | undefined {
    return "engine" in this.#state ? this.#state.engine : undefined;
  }

  get surface(): Surface | undefined {
    return "surface" in this.#state ? this.#state.surface : undefined;
  }

  get isInSight(): boolean {
    return this.#sight.isInSight;
  }

  /** Whether the `backend` setting has changed since it started. */
  get needsRestart(): boolean {
    return this.#state.name !== "unloaded" && this.#backends.wish !== this.#settings.get("backend");
  }

  /** Forgets all failures, and tries the best back end again. */
  restart(): void {
    this.#backends = new Backends(String(this.#settings.get("backend")));
    this.#loadOrFail(undefined);
  }

  /** Resolves once there is a Scene, or a failure. */
  async whenLoaded(): Promise<void> {
    while (this.#state.name === "loading" && !this.#settings.scene) await this.#loading;
  }

  whenRunning(): Promise<Surface> {
    return new Promise((resolve, reject) => {
      this.#requests.push({ resolve, reject });
      this.#sight.measure();
    });
  }

  /** Takes whatever step comes next. */
  update(): void {
    const state = this.#state;
    switch (state.name) {
      case "idle":
        if (this.#needsSurface) this.#open(state.engine);
        break;
      case "displaced": {
        const mayResume = state.by === "page" && hasRoom(state.engine.backend);
        if (mayResume || !this.isInSight || this.#requests.length > 0) this.touch();
        break;
      }
      case "running":
        if (state.surface.isLost()) this.onLoss();
        else for (const { resolve } of this.#requests.splice(0)) resolve(state.surface);
        break;
      case "failed":
        for (const { reject } of this.#requests.splice(0)) reject(state.failure);
    }
  }

  /** Makes it the last to be stopped for another river, or lets it run again if it was. */
  touch(): void {
    if (this.surface) claimSlot(this);
    if (this.#state.name === "displaced") this.#enter({ name: "idle", engine: this.#state.engine });
  }

  giveWay(): void {
    const needsStill = !this.#renderer.isStillCurrent || this.isInSight;
    // One whose surface turns out to be lost has released its slot, and starts again.
    if (!needsStill || this.#renderer.keepStill()) this.release("page");
  }

  /** Gives up its surface, if it has one. */
  release(to?: "page" | "frame"): void {
    if (!("surface" in this.#state)) return;
    const { engine } = this.#state;
    this.#enter(to ? { name: "displaced", engine, by: to } : { name: "idle", engine });
  }

  onLoss(cause?: unknown): void {
    if (!("surface" in this.#state)) return;
    const { engine, surface } = this.#state;
    this.#pauseAfterLoss = sleep(PAUSE_AFTER_LOSS_MS);
    if (surface.device.wasEvicted) this.release();
    else if (engine.backend === "webgl2" && didNeighbourTakeContext()) this.release("frame");
    else this.#loadOrFail(this.#backends.lost(engine, cause));
  }

  get #needsSurface(): boolean {
    const isWatched = this.isInSight && this.#renderer.hasNews;
    return isWatched || (this.#requests.length > 0 && this.#sight.hasSize);
  }

  /** The one place where the state changes, so a surface and its slot cannot be left behind. */
  #enter(state: State): State {
    const old = this.surface;
    this.#state = state;
    if (this.surface !== old) {
      (this.surface ? claimSlot : releaseSlot)(this);
      this.#renderer.setSurface(this.surface);
      old?.release();
    }
    this.update();
    this.#onTransition();
    return state;
  }

  #loadOrFail(failure: Failure | undefined): void {
    this.#renderer.isStillCurrent = false;
    if (failure) this.#enter({ name: "failed", failure });
    else this.#loading = this.#load();
  }

  async #load(): Promise<void> {
    const loading = this.#enter({ name: "loading" });
    await this.#pauseAfterLoss;
    try {
      const engine = await this.#backends.load(this.#onProgress);
      if (this.#state === loading) this.#settings.useEngine(engine);
      // Rust may have read `backend` otherwise, which restarts it.
      if (this.#state === loading) this.#enter({ name: "idle", engine });
    } catch (failure) {
      if (this.#state === loading) this.#loadOrFail(failure as Failure);
    }
  }

  async #open(engine: Engine): Promise<void> {
    const opening = this.#enter({ name: "opening", engine });
    await this.#pauseAfterLoss;
    await inTurn(async () => {
      if (this.#state === opening && this.#needsSurface) await this.#start(engine);
      if (this.#state === opening) this.#enter({ name: "idle", engine });
    });
  }

  /** Runs only once the device has accepted a frame, so that `ready` never resolves on a blank picture. */
  async #start(engine: Engine): Promise<void> {
    let step = this.#state;
    const isCurrent = (): boolean => this.#state === step;
    makeRoom(engine.backend);
    try {
      const surface = await openSurface(engine, () => (isCurrent() ? this.#settings.scene : undefined));
      if (!isCurrent() || !this.#sight.hasSize) return surface.release();

      step = this.#enter({ name: "checking", engine, surface });
      this.#renderer.drawFirstFrame();
      await surface.device.errorsReported();
      if (!isCurrent()) return;
      if (surface.isLost()) throw new Error("The first frame was refused");
      this.hasDrawn = true;
      this.#enter({ name: "running", engine, surface });
    } catch (error) {
      this.#settings.putAway();
      if (!isCurrent()) return;
      // WebGL2 has no back end after it, so a context that it has got is worth another try.
      if (this.surface && engine.backend === "webgl2") this.onLoss(error);
      else this.#loadOrFail(this.#backends.refused(engine, error));
    }
  }
}
