import type { SettingProperties } from "./generated/properties.ts";

export type Backend = "webgpu" | "webgl2";
export type Zone = "near" | "middle" | "far";

export interface Notice {
  code: "breaking" | "shallow" | "out-of-range" | "unreadable" | "unused";
  /** Plain text, in the reader's language. */
  message: string;
}

/** What the model works out from the settings, in metres and seconds. */
export interface Measures {
  wavelength: number;
  /** Through the water. */
  phaseSpeed: number;
  /** Through the water. */
  groupSpeed: number;
  /** Infinite when the current holds the crests still. */
  periodAtBank: number;
  drawnHeight: number;
  /** The greatest height that a wave of this period can have at this depth. */
  heightLimit: number;
  nearEnd: number;
  middleEnd: number;
  /** Where the boat is, moored or under way. */
  boat: { x: number; y: number };
  /** In this frame, except `land`, which is the whole landscape at full detail. */
  triangles: Record<Zone | "landDrawn" | "land", number>;
}

export interface Readouts extends Measures {
  /** Undefined until the wasm has loaded, and when nothing can draw. */
  backend: Backend | undefined;
  notices: Notice[];
}

export interface Sample {
  elevation: number;
  zone: Zone;
}

export interface RiverEventMap extends Omit<HTMLElementEventMap, "change"> {
  /** The reader has altered the setting that `detail.name` names. */
  change: CustomEvent<{ name: string }>;
}

export interface RiverMembers {
  /** Resolves after the first frame; rejects if nothing can draw. Reading it starts the load. */
  readonly ready: Promise<void>;
  /** Every number is NaN until the wasm has loaded. Reading it starts the load. */
  readonly readouts: Readouts;
  /** Every setting that has been given, as a query that brings this river back. */
  readonly query: string;
  /** The full wave model at a point, now. Null on land, and until the wasm has loaded. */
  sample(x: number, y: number): Sample | null;
  play(): void;
  pause(): void;
  step(seconds: number): void;
  /** Sets the clock and ends any cross-fade. */
  seek(seconds: number): void;
  /** Resolves once the basin has caught up with the settings and the clock, and so is in its steady state. */
  settle(): Promise<void>;
  /** The settled picture of the river as it is at this call, as a PNG. */
  capture(): Promise<Blob>;
  /** Shows a preset as it is meant to look, dropping the settings that would win over it. */
  showPreset(name: string | undefined): void;
  /** Opens the dialog that gives a link, snippets and files for the present state. */
  share(): Promise<void>;
  /** For a page's own controls: what `change` does to the river counts as the reader's, so Reset undoes it. */
  asReader(change: () => void): void;
}

export interface KawanamiRiver extends HTMLElement, SettingProperties, RiverMembers {
  addEventListener<Type extends keyof RiverEventMap>(
    type: Type,
    listener: (this: KawanamiRiver, event: RiverEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "kawanami-river": KawanamiRiver;
  }
}
