import type { KawanamiRiver } from "../public.ts";
import type { Settings } from "../settings/store.ts";
import type { Plane } from "../ui/plane.ts";
import type { Styles } from "../ui/styles.ts";

/** What the editor needs of the figure that loads it. */
export interface Host {
  readonly element: KawanamiRiver;
  readonly settings: Settings;
  readonly language: string;
  readonly styles: Styles;
  readonly plane: Plane;
  readonly frame: HTMLElement;
  readonly view: HTMLElement;
  readonly overlay: HTMLElement;
  /** The editor's own place, under the picture. It is hidden while the editor is not asked for. */
  readonly bench: HTMLElement;
  onChange(listener: () => void): void;
  onFrame(listener: () => void): void;
  refreshSoon(): void;
}
