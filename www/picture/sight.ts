// Watches whether a box can be seen, and how many device pixels it covers.
import { windowOf } from "../ui/dom.ts";
import type { Plane } from "../ui/plane.ts";

/**
 * No event tells of a transform, of `visibility`, of a new pixel ratio or of a lost device, so a box on
 * the screen is looked at this often.
 */
const POLL_MS = 250;

export class Sight {
  widthPx = 0;
  heightPx = 0;
  readonly #box: HTMLElement;
  readonly #plane: Plane;
  readonly #onLook: (hasResized: boolean) => void;
  readonly #look = (): void => this.measure();
  #snapped: ResizeObserverSize | undefined;
  #isOnScreen = false;
  #isVisible = false;
  #poll = 0;

  constructor(box: HTMLElement, plane: Plane, onLook: (hasResized: boolean) => void) {
    this.#box = box;
    this.#plane = plane;
    this.#onLook = onLook;
  }

  get hasSize(): boolean {
    return this.widthPx > 0 && this.heightPx > 0;
  }

  get isInSight(): boolean {
    return this.#isOnScreen && this.#isVisible && this.hasSize && !this.#box.ownerDocument.hidden;
  }

  /** Watches from the box's present window, until the signal. */
  start(signal: AbortSignal): void {
    const view = windowOf(this.#box);
    const resizes = new view.ResizeObserver(([entry]) => {
      this.#snapped = entry?.devicePixelContentBoxSize?.[0];
      this.measure();
    });
    const intersections = new view.IntersectionObserver((entries) => {
      this.#setOnScreen(entries.at(-1)?.isIntersecting ?? false);
      this.measure();
    });
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    resizes.observe(this.#box, knowsDevicePixels ? { box: "device-pixel-content-box" } : {});
    intersections.observe(this.#box);
    view.document.addEventListener("visibilitychange", this.#look, { signal });
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      intersections.disconnect();
      this.#setOnScreen(false);
      this.widthPx = this.heightPx = 0;
    });
  }

  measure(): void {
    const view = windowOf(this.#box);
    // A box in a closed <details> still has a place.
    const scale = this.#box.checkVisibility?.() === false ? 0 : view.devicePixelRatio;
    const [width, height] = this.#plane.size;
    const widthPx = toWholePixels(width * scale, this.#snapped?.inlineSize);
    const heightPx = toWholePixels(height * scale, this.#snapped?.blockSize);
    const hasResized = widthPx !== this.widthPx || heightPx !== this.heightPx;
    this.widthPx = widthPx;
    this.heightPx = heightPx;
    this.#isVisible = view.getComputedStyle(this.#box).visibility === "visible";
    this.#onLook(hasResized);
  }

  #setOnScreen(isOnScreen: boolean): void {
    this.#isOnScreen = isOnScreen;
    clearInterval(this.#poll);
    if (isOnScreen) this.#poll = window.setInterval(this.#look, POLL_MS);
  }
}

/** The browser knows which way it rounded an edge, but its count leaves transforms out. */
function toWholePixels(exactPx: number, snappedPx = -1): number {
  return Math.abs(exactPx - snappedPx) < 1 ? snappedPx : Math.round(exactPx);
}
