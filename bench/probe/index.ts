// Injected into every page before its own scripts. All contestants are measured through this,
// and none holds benchmark code.

import { backend, firstFrame, firstSubmission } from "./activity.ts";
import { hold, layoutDone, tick } from "./clock.ts";
import { liveBytes } from "./memory.ts";
import { backToBack, oneByOne, warmUp } from "./recording.ts";

type River = HTMLElement & { ready: Promise<void>; time: number; seek(seconds: number): void };

const rivers = () => [...document.querySelectorAll<River>("kawanami-river")];

/** The server compresses everything, so an encoded size is a gzip size. */
function bytesRequestedBefore(timeMs: number): number {
  return performance
    .getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < timeMs)
    .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0);
}

let isFirstRiver = true;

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

  /** Puts a new river in embed.html's. It finds the wasm loaded and the shaders compiled. */
  async replaceRiver(address: string) {
    isFirstRiver = false;
    history.replaceState(null, "", address);
    const river = document.createElement("kawanami-river") as River;
    for (const flag of ["fill", "from-address"]) river.toggleAttribute(flag);
    rivers()[0].replaceWith(river);
    const ready = river.ready.then(() => true);
    while (!(await Promise.race([ready, layoutDone()]))) tick();
  },

  async startUp() {
    const { submittedMs, drawnMs } = await firstFrame;
    return {
      backend: backend(),
      firstFrameMs: isFirstRiver ? drawnMs : Number.NaN,
      downloadBytes: isFirstRiver ? bytesRequestedBefore(submittedMs) : Number.NaN,
    };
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
    // Ends the cross-fade, which would otherwise be charged to the next slider.
    for (const river of rivers()) river.seek(river.time);
    return recording;
  },

  /** Narrows the river by a quarter, as when a window's edge is dragged. */
  resize(frames: number) {
    const [river] = rivers();
    const widthPx = river.clientWidth;
    const change = (progress: number) => {
      river.style.width = `${Math.round(widthPx * (1 - progress / 4))}px`;
    };
    return oneByOne(frames, change);
  },

  async moveOffScreen() {
    for (const river of rivers()) river.style.translate = "0 1000vh";
    await layoutDone();
  },

  backToBack,
  liveBytes,
  oneByOne,
  warmUp,
};

declare global {
  var benchProbe: typeof probe;
}
globalThis.benchProbe = probe;
