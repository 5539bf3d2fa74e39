import type { Picture } from "../picture/picture.ts";
import type { KawanamiRiver } from "../public.ts";
import type { Settings } from "../settings/store.ts";
import type { Bar } from "../ui/bar.ts";
import type { Styles } from "../ui/styles.ts";

/** What the panel needs of the figure that loads it. */
export interface Host {
  readonly element: KawanamiRiver;
  readonly settings: Settings;
  readonly language: string;
  readonly styles: Styles;
  readonly picture: Pick<Picture, "canCapture" | "capture" | "whenLoaded">;
  readonly bar: Pick<Bar, "cells" | "more" | "tools">;
  readonly frame: HTMLElement;
  readonly bench: HTMLElement;
  readonly overlay: HTMLElement;
  /** Only the main script knows where it was loaded from. */
  readonly distFolder: () => URL | undefined;
  onChange(listener: () => void): void;
  refreshSoon(): void;
}
