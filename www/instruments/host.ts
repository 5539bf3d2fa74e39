import type { Picture } from "../picture/picture.ts";
import type { KawanamiRiver } from "../public.ts";
import type { Settings } from "../settings/store.ts";
import type { Plane } from "../ui/plane.ts";
import type { Styles } from "../ui/styles.ts";

/** What the instruments need of the figure that loads them. */
export interface Host {
  readonly element: KawanamiRiver;
  readonly settings: Settings;
  readonly language: string;
  readonly styles: Styles;
  readonly picture: Pick<Picture, "backend" | "canvas" | "surface" | "hold" | "whenRunning">;
  readonly plane: Plane;
  readonly frame: HTMLElement;
  readonly stage: HTMLElement;
  readonly overlay: HTMLElement;
  readonly dock: HTMLElement;
  onChange(listener: () => void): void;
  onBeforeDraw(listener: () => void): void;
  onFrame(listener: (scriptMs: number) => void): void;
}
