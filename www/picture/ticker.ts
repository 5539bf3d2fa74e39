// One animation loop for all of a page's rivers. It runs only while one of them needs frames.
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

/** The time of each one's last frame. */
const animated = new Map<Animated, number | undefined>();
let request = 0;
/** The rivers share one GPU, so they share one governor. */
let governor: Governor | undefined;

function govern(engine: Engine, seconds: number): Pace {
  governor ??= new engine.Governor();
  return { draws: governor.observe(seconds), level: governor.level() };
}

function tick(nowMs: number): void {
  request = requestAnimationFrame(tick);
  const hasCompany = animated.size > 1;
  try {
    drawEach(nowMs, hasCompany);
  } finally {
    if (hasCompany) submitFrames();
  }
}

function drawEach(nowMs: number, hasCompany: boolean): void {
  let pace: Pace | undefined;
  for (const [one, lastMs] of animated) {
    animated.set(one, nowMs);
    const gapSeconds = (nowMs - (lastMs ?? nowMs)) / 1000;
    const engine = one.governedBy;
    if (engine) pace ??= govern(engine, gapSeconds);
    one.frame(gapSeconds > LONGEST_FRAME_S ? 0 : gapSeconds, (engine && pace) ?? UNGOVERNED, hasCompany);
  }
}

export function setAnimating(one: Animated, isAnimating: boolean): void {
  if (isAnimating === animated.has(one)) return;
  if (isAnimating) animated.set(one, undefined);
  else animated.delete(one);

  if (animated.size > 0) request ||= requestAnimationFrame(tick);
  else {
    cancelAnimationFrame(request);
    request = 0;
  }
}
