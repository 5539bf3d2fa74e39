// Replaces requestAnimationFrame. The screen paces the page until `hold()`; from then on a frame
// happens only when `tick()` is called, and the page sees exactly 1/60 s pass.

const STEP_MS = 1000 / 60;

const requestScreenFrame = window.requestAnimationFrame.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
let lastId = 0;
let timestampMs = 0;
let held = false;

function runCallbacks(): void {
  for (const [id, callback] of [...waiting]) {
    if (waiting.delete(id)) callback(timestampMs);
  }
}

window.requestAnimationFrame = (callback) => {
  if (!held && waiting.size === 0) {
    requestScreenFrame((screenTimestampMs) => {
      if (held) return;
      timestampMs = screenTimestampMs;
      runCallbacks();
    });
  }
  waiting.set(++lastId, callback);
  return lastId;
};

window.cancelAnimationFrame = (id) => void waiting.delete(id);

export function hold(): void {
  held = true;
}

export function tick(): void {
  timestampMs += STEP_MS;
  runCallbacks();
}

/** Resolves once the browser has laid out the page and its observers have reported. */
export function layoutDone(): Promise<void> {
  return new Promise((resolve) => requestScreenFrame(() => setTimeout(resolve)));
}

/** Resolves at the start of the screen's next frame, with its time. */
export const screenFrame = (): Promise<number> => new Promise(requestScreenFrame);
