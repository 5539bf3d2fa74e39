import type { River } from "./engine/api.ts";
import type { Backend, KawanamiRiver } from "./public.ts";

/** What the element hands to the parts that it loads on demand. */
export interface Host {
  readonly element: KawanamiRiver;
  /** Lies exactly over the picture. It lets the pointer through; a child takes it with `pointer-events: auto`. */
  readonly overlay: HTMLElement;
  /** Below the controls. It takes no room while empty. */
  readonly dock: HTMLElement;
  /** For reading only. Keep no reference: it is replaced when the element moves or changes back end. */
  readonly river: River;
  /** The name of a file in www/strings. */
  readonly language: string;
  /** Undefined when nothing can draw. */
  readonly backend: Backend | undefined;
  /** The canvas on show. It, too, gets replaced. */
  readonly canvas: HTMLCanvasElement;

  readonly settings: import("./settings/store.ts").Settings;
  /** The names of the instruments and legends to show. */
  readonly cardsWanted: string[];
  /** Lets `fill` replace the blank cards, with no change in the element's height. */
  keepHeight(fill: () => void): void;
  addStyle(css: string): void;
  /** Just before each frame that `onFrame` will report. */
  onBeforeDraw(listener: () => void): void;
  /** After each frame, with the milliseconds of script that it took. A paused river soon has no frames. */
  onFrame(listener: (scriptMs: number) => void): void;
  /** After any change of a setting, the camera, the size or the language, and after a step, seek or reset. */
  onChange(listener: () => void): void;
  /** Alters a setting as the reader, so `change` fires and Reset undoes it. Undefined unsets it. */
  setAsReader(name: string, value: string | number | undefined): void;
  /**
   * For timing: draws frames back to back, and resolves with the milliseconds until the GPU finished them.
   * `overrides` are settings, as text, that hold for these frames alone.
   */
  timeFrames(count: number, overrides?: Record<string, string>): Promise<number>;
}
