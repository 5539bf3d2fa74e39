// One animation loop for all of a window's rivers. It runs only while one of them needs frames.
import type { Engine, Governor } from "../engine/api.ts";
import { submitFrames } from "./devices.ts";

/** A longer gap is a machine that slept or a page that froze, and the clock does not jump over it. */
const LONGEST_FRAME_S = 5;

/** What the governor asks of a frame. */
export interface Pace {
  level: number;
  draws: number;
}

export interface Animated {
  /** Its engine, if its detail is to follow the frame time. */
  readonly governedBy: Engine | undefined;
  /** In company, all the frames are submitted together after the last. */
  frame(wallSeconds: number, pace: Pace, hasCompany: boolean): void;
}

const UNGOVERNED: Pace = { level: 0, draws: 1 };

export class Ticker {
  static readonly #byWindow = new WeakMap<Window, Ticker>();

  /** A picture-in-picture window goes on getting frames while the page that opened it is hidden. */
  static of(view: Window): Ticker {
    const ticker = Ticker.#byWindow.get(view) ?? new Ticker(view);
    Ticker.#byWindow.set(view, ticker);
    return ticker;
  }

  readonly #view: Window;
  /** The time of each one's last frame. */
  readonly #animated = new Map<Animated, number | undefined>();
  #request = 0;
  /** The rivers share one GPU, so they share one governor. */
  #governor: Governor | undefined;

  constructor(view: Window) {
    this.#view = view;
  }

  setAnimating(one: Animated, isAnimating: boolean): void {
    if (isAnimating === this.#animated.has(one)) return;
    if (isAnimating) this.#animated.set(one, undefined);
    else this.#animated.delete(one);

    if (this.#animated.size > 0) this.#request ||= this.#view.requestAnimationFrame(this.#tick);
    else {
      this.#view.cancelAnimationFrame(this.#request);
      this.#request = 0;
    }
  }

  readonly #tick = (nowMs: number): void => {
    this.#request = this.#view.requestAnimationFrame(this.#tick);
    const hasCompany = this.#animated.size > 1;
    try {
      this.#drawEach(nowMs, hasCompany);
    } finally {
      if (hasCompany) submitFrames();
    }
  };

  #drawEach(nowMs: number, hasCompany: boolean): void {
    let pace: Pace | undefined;
    for (const [one, lastMs] of this.#animated) {
      this.#animated.set(one, nowMs);
      const gapSeconds = (nowMs - (lastMs ?? nowMs)) / 1000;
      const engine = one.governedBy;
      if (engine) pace ??= this.#govern(engine, gapSeconds);
      one.frame(gapSeconds > LONGEST_FRAME_S ? 0 : gapSeconds, (engine && pace) ?? UNGOVERNED, hasCompany);
    }
  }

  #govern(engine: Engine, seconds: number): Pace {
    this.#governor ??= new engine.Governor();
    return { draws: this.#governor.observe(seconds), level: this.#governor.level() };
  }
}
