// Injected into every page before its own scripts. All contestants are measured through this,
// and none holds benchmark code.

import { backend, firstFrame, firstSubmission } from "./activity.ts";
import { hold, layoutDone } from "./clock.ts";
import { edit, wasmBytes } from "./editing.ts";
import { liveBytes } from "./memory.ts";
import { backToBack, oneByOne, pacedScriptMs, warmUp } from "./recording.ts";

type River = HTMLElement & {
  ready: Promise<void>;
  time: number;
  seek(seconds: number): void;
  settle(): Promise<void>;
};

const rivers = () => [...document.querySelectorAll<River>("kawanami-river")];

/** The server compresses everything, so an encoded size is a gzip size. */
function bytesRequestedBefore(timeMs: number): number {
  return performance
    .getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .filter((entry) => entry.name.startsWith("http") && entry.startTime < timeMs)
    .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0);
}

let hasFirstSettings = true;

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
    await rivers()[0]?.settle();
  },

  /** Takes the page's river from the settings of one query to those of another, and sets its clock back. */
  async show(before: string, after: string) {
    hasFirstSettings = false;
    const [river] = rivers();
    const wanted = new URLSearchParams(after);
    for (const name of new Set([...new URLSearchParams(before).keys(), ...wanted.keys()])) {
      const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
      if (!(property in river)) throw new Error(`Spell ${name} as docs/settings.md does`);
      Reflect.set(river, property, wanted.get(name));
    }
    river.seek(Number(wanted.get("time")));
    await river.settle();
    await layoutDone();
    // The instruments' script is fetched when one is first shown.
    while (wanted.has("instruments") && !river.shadowRoot?.querySelector(".card, .editor"))
      await layoutDone();
  },

  async startUp() {
    const { submittedMs, drawnMs } = await firstFrame;
    return {
      backend: backend(),
      firstFrameMs: hasFirstSettings ? drawnMs : Number.NaN,
      downloadBytes: hasFirstSettings ? bytesRequestedBefore(submittedMs) : Number.NaN,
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

  backend,
  backToBack,
  edit,
  liveBytes,
  pacedScriptMs,
  warmUp,
  wasmBytes,
};

declare global {
  var benchProbe: typeof probe;
}
globalThis.benchProbe = probe;
