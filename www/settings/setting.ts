// The shape of one row of the table of settings.

export interface Track {
  min: number;
  max: number;
  step: number;
}

export interface Setting {
  name: string;
  kind: "number" | "flag" | "choice" | "list" | "point" | "items";
  group: string;
  /** As text; empty if it has none. */
  default: string;
  min?: number;
  max?: number;
  unit?: string;
  track?: Track;
  words?: string[];
  low?: number[];
  high?: number[];
  /** Of a list of items: how many it holds, and each one's numbers. A polygon has up to so many `corners`. */
  most?: number;
  fields?: { name: string; min: number; max: number; unit: string }[];
  corners?: number;
  /** A notation keeps no value. It writes this setting: `factor` times its value, or over it if it `inverts`. */
  writes?: string;
  factor?: number;
  inverts?: boolean;
}
