// One animation loop for all of a page's rivers. It runs only while one of them needs frames.

/** A longer gap is a machine that slept or a page that froze, and the clock does not jump over it. */
const LONGEST_FRAME_S = 5;

export interface Animated {
  frame(wallSeconds: number): void;
}

/** The time of each one's last frame. */
const animated = new Map<Animated, number | undefined>();
let request = 0;

function tick(nowMs: number): void {
  request = requestAnimationFrame(tick);
  for (const [one, lastMs] of animated) {
    animated.set(one, nowMs);
    const seconds = (nowMs - (lastMs ?? nowMs)) / 1000;
    one.frame(seconds > LONGEST_FRAME_S ? 0 : seconds);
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
