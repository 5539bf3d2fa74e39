// Injected into every page before its own scripts. All contestants are measured through this,
// and none holds benchmark code.

import { backend, firstFrame, firstSubmission } from "./activity.ts";
import { hold, layoutDone } from "./clock.ts";
import { liveBytes } from "./memory.ts";
import { backToBack, oneByOne, warmUp } from "./recording.ts";

type River = HTMLElement & { ready: Promise<void> };

const rivers = () => [...document.querySelectorAll<River>("kawanami-river")];

/** The server compresses everything, so an encoded size is a gzip size. */
function bytesRequestedBefore(timeMs: number): number {
  return performance
    .getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < timeMs)
    .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0);
}

const probe = {
  /** Waits for the first picture, then takes over the page's clock. */
  async start() {
    if (rivers().length > 0) {
      await customElements.whenDefined("kawanami-river");
      rivers()[0].scrollIntoView({ block: "nearest" });
      const inSight = rivers().filter((river) => river.getBoundingClientRect().top < innerHeight);
      await Promise.all(inSight.map((river) => river.ready));
    }
    await firstSubmission;
    hold();
    await firstFrame;
  },

  async startUp() {
    const { submittedMs, drawnMs } = await firstFrame;
    return { backend: backend(), firstFrameMs: drawnMs, downloadBytes: bytesRequestedBefore(submittedMs) };
  },

  /** Drags a slider from end to end and puts it back. */
  async drag(slider: HTMLInputElement, frames: number) {
    const [start, min, max] = [slider.value, slider.min, slider.max].map(Number);
    const moveTo = (value: number) => {
      slider.valueAsNumber = value;
      slider.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    };
    const recording = await oneByOne(frames, (progress) => moveTo(min + progress * (max - min)));
    moveTo(start);
    return recording;
  },

  /** Narrows the river by a quarter, as when a window's edge is dragged. */
  resize(frames: number) {
    const [river] = rivers();
    const widthPx = river.clientWidth;
    return oneByOne(frames, (progress) => {
      river.style.width = `${Math.round(widthPx * (1 - progress / 4))}px`;
    });
  },

  async moveOffScreen() {
    for (const river of rivers()) river.style.translate = "0 1000vh";
    await layoutDone();
  },

  backToBack,
  liveBytes,
  warmUp,
};

declare global {
  var benchProbe: typeof probe;
}
globalThis.benchProbe = probe;
