// Watches whether a box can be seen, and how many device pixels it covers.

/** No event tells of a transform, a new pixel ratio or a lost device, so a box in sight is looked at this often. */
const POLL_MS = 250;

export class Sight {
  widthPx = 0;
  heightPx = 0;
  readonly #box: HTMLElement;
  readonly #onLook: (hasResized: boolean) => void;
  readonly #resizes: ResizeObserver;
  readonly #intersections: IntersectionObserver;
  readonly #look = (): void => this.measure();
  #snapped: ResizeObserverSize | undefined;
  #isOnScreen = false;
  #poll = 0;

  constructor(box: HTMLElement, onLook: (hasResized: boolean) => void) {
    this.#box = box;
    this.#onLook = onLook;
    this.#resizes = new ResizeObserver(([entry]) => {
      this.#snapped = entry?.devicePixelContentBoxSize?.[0];
      this.measure();
    });
    this.#intersections = new IntersectionObserver((entries) => {
      this.#setOnScreen(entries.at(-1)?.isIntersecting ?? false);
      this.measure();
    });
  }

  get hasSize(): boolean {
    return this.widthPx > 0 && this.heightPx > 0;
  }

  get isInSight(): boolean {
    return this.#isOnScreen && this.hasSize && !document.hidden;
  }

  start(): void {
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#resizes.observe(this.#box, knowsDevicePixels ? { box: "device-pixel-content-box" } : {});
    this.#intersections.observe(this.#box);
    document.addEventListener("visibilitychange", this.#look);
  }

  stop(): void {
    this.#resizes.disconnect();
    this.#intersections.disconnect();
    document.removeEventListener("visibilitychange", this.#look);
    this.#setOnScreen(false);
    this.widthPx = this.heightPx = 0;
  }

  measure(): void {
    // The rectangle includes a slide deck's transform. A box in a closed <details> has one too.
    const { width, height } = this.#box.getBoundingClientRect();
    const scale = this.#box.checkVisibility?.() === false ? 0 : devicePixelRatio;
    const widthPx = toWholePixels(width * scale, this.#snapped?.inlineSize);
    const heightPx = toWholePixels(height * scale, this.#snapped?.blockSize);
    const hasResized = widthPx !== this.widthPx || heightPx !== this.heightPx;
    this.widthPx = widthPx;
    this.heightPx = heightPx;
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
