import type { Handle } from "./handle.ts";

export interface Instrument {
  /** Its panel, under the picture. */
  readonly card: HTMLElement;
  /** Small panels share a tray, and stack when it stands beside a taller one. */
  readonly isSmall?: boolean;
  /** What it draws over the picture. */
  readonly marks?: Element[];
  readonly handles?: Handle[];
  /** `hasChanged` is false when nothing but the clock has moved. */
  update(hasChanged: boolean): void;
  /** It is no longer on show. */
  putAway?(): void;
}
