// The shape of one row of the table of settings.

export interface Track {
  min: number;
  max: number;
  step: number;
}

export interface Setting {
  name: string;
  kind: "number" | "flag" | "choice" | "list" | "point";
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
  /** A notation keeps no value. It writes this setting: `factor` times its value, or over it if it `inverts`. */
  writes?: string;
  factor?: number;
  inverts?: boolean;
}
