// The box that holds a river's one canvas: the GPU's while it has a surface, else a still copy.
import type { River } from "../engine/api.ts";
import type { Surface } from "./devices.ts";

/** A paused picture settles in half as many. One whose camera keeps moving never does. */
const MOST_SETTLING_FRAMES = 32;

export class Easel {
  surface: Surface | undefined;
  /** Whether another frame of a paused river would look the same. */
  isSettled = false;
  /** Whether the still shows the present settings. */
  isStillCurrent = false;
  readonly #box: HTMLElement;
  readonly #still = document.createElement("canvas");

  constructor(box: HTMLElement) {
    this.#box = box;
    this.show();
  }

  get canvas(): HTMLCanvasElement {
    return this.surface?.canvas ?? this.#still;
  }

  show(canvas = this.canvas): void {
    if (this.#box.firstChild !== canvas) this.#box.replaceChildren(canvas);
  }

  showStill(): void {
    this.show(this.#still);
  }

  /** Releases the surface that it had. */
  setSurface(surface: Surface | undefined): void {
    const old = this.surface;
    this.surface = surface;
    this.show();
    old?.release();
  }

  /** Throws if the device has died. A frame that `mayWait` needs a call of `submitFrames`. */
  draw(river: River, mayWait = false): void {
    if (!this.surface || this.surface.isLost()) throw new Error("The device was lost");
    this.isSettled = !this.surface.painter.draw(river, mayWait);
  }

  drawUntilSettled(river: River): void {
    river.settle();
    let framesLeft = MOST_SETTLING_FRAMES;
    do this.draw(river);
    while (!this.isSettled && --framesLeft > 0);
  }

  /** Call it in the same task as a `draw` that did not wait, or the browser may have cleared the canvas. */
  copyToStill(): void {
    const { width, height } = this.canvas;
    Object.assign(this.#still, { width, height });
    // Kept in ordinary memory, it outlives a reset of the GPU.
    this.#still.getContext("2d", { willReadFrequently: true })?.drawImage(this.canvas, 0, 0);
    this.isStillCurrent = true;
  }

  stillAsPng(): Promise<Blob> {
    return new Promise((resolve, reject) => {
      this.#still.toBlob((png) => (png ? resolve(png) : reject(new Error("The picture is too large"))));
    });
  }
}
