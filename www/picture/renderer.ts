// Draws one river, and fills its box with one canvas: the GPU's while it has a surface, else a still copy.
import type { Scene } from "../engine/api.ts";
import type { Settings } from "../settings/store.ts";
import type { Surface } from "./devices.ts";
import { isFramed } from "./neighbours.ts";

/** A paused picture settles in half as many. One whose camera keeps moving never does. */
const MOST_SETTLING_FRAMES = 32;

export class Renderer {
  readonly still = document.createElement("canvas");
  /** Whether the still shows the present settings. */
  isStillCurrent = false;
  /** Whether another frame of a paused river would look the same. */
  isSettled = false;
  isPlaying = false;
  readonly #box: HTMLElement;
  readonly #settings: Settings;
  readonly #onLoss: (cause: unknown) => void;
  #surface: Surface | undefined;
  #hasCompiledAhead = false;

  constructor(box: HTMLElement, settings: Settings, onLoss: (cause: unknown) => void) {
    this.#box = box;
    this.#settings = settings;
    this.#onLoss = onLoss;
    this.show();
  }

  get canvas(): HTMLCanvasElement {
    return this.#surface?.canvas ?? this.still;
  }

  /** Whether a surface would show anything that the still does not. */
  get hasNews(): boolean {
    return this.isPlaying || !this.isStillCurrent;
  }

  show(canvas = this.canvas): void {
    if (this.#box.firstChild !== canvas) this.#box.replaceChildren(canvas);
  }

  setSurface(surface: Surface | undefined): void {
    this.#surface = surface;
    this.#hasCompiledAhead = false;
    this.show();
  }

  invalidate(): void {
    this.isSettled = this.isStillCurrent = this.#hasCompiledAhead = false;
    this.isPlaying = !this.#settings.get("paused");
  }

  /** Runs calls that may find the device dead or crash the wasm. False if they did, or there is no surface. */
  attempt(calls: (scene: Scene, surface: Surface) => void): boolean {
    const scene = this.#surface && this.#settings.scene;
    if (!scene) return false;
    try {
      calls(scene, this.#surface as Surface);
      return true;
    } catch (error) {
      this.#settings.putAway();
      this.#onLoss(error);
      return false;
    }
  }

  /** Throws if the device has died. A frame that `mayWait` needs a call of `submitFrames`. */
  draw(scene: Scene, mayWait = false): void {
    if (!this.#surface || this.#surface.isLost()) throw new Error("The device was lost");
    this.isSettled = !this.#surface.painter.draw(scene, mayWait);
  }

  /** Throws as `draw` does. */
  drawFirstFrame(): void {
    this.draw(this.#settings.scene as Scene);
    this.backUpIfFramed();
    // It has yet to settle.
    this.isStillCurrent = false;
  }

  /** Compiles in the background what a drag would otherwise wait for. */
  compileForSliders(): void {
    if (this.#hasCompiledAhead) return;
    this.#hasCompiledAhead = true;
    const controls = this.#settings.get("controls") as string[];
    const hasMistControl = ["all", "mist", "preset"].some((name) => controls.includes(name));
    const hasEditor = (this.#settings.get("instruments") as string[]).includes("editor");
    // A pipeline that is refused does no harm until a frame needs it.
    this.attempt((_, { device, painter }) =>
      device.compileAhead?.(() => painter.announceLater(hasMistControl, hasEditor)).catch(() => {}),
    );
  }

  /** Draws the river, or another in its place, and copies that to the still. False if it could not. */
  keepStill(mustSettle = !this.isPlaying, other?: Scene): boolean {
    return this.attempt((own) => {
      const scene = other ?? own;
      if (mustSettle) {
        scene.settle();
        scene.finishSolving();
      }
      let framesLeft = mustSettle ? MOST_SETTLING_FRAMES : 1;
      do this.draw(scene);
      while (!this.isSettled && --framesLeft > 0);
      this.#copyToStill();
    });
  }

  /** Another frame's river may cost this one its WebGL context without warning, so its still is made in good time. */
  backUpIfFramed(): void {
    if (this.#surface?.device.gl && isFramed() && !this.isStillCurrent) this.#copyToStill();
  }

  /** Call it in the same task as a `draw` that did not wait, or the browser may have cleared the canvas. */
  #copyToStill(): void {
    const { width, height } = this.canvas;
    Object.assign(this.still, { width, height });
    // Kept in ordinary memory, it outlives a reset of the GPU.
    this.still.getContext("2d", { willReadFrequently: true })?.drawImage(this.canvas, 0, 0);
    this.isStillCurrent = true;
  }
}
