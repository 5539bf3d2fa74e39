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
}
