// The ready layouts. Each is only settings, so it travels in a link.
import type { Point } from "../instruments/lab.ts";
import type { Changes } from "../settings/store.ts";
import { namesInGroup } from "../settings/table.ts";

/** Whatever would blur a pattern or hide it goes back to its default, if a layout does not set it. */
const CLEARED = [
  ...namesInGroup("main", "waves", "river", "basin"),
  "preset",
  "mist",
  "hour",
  "lod",
  "polygons",
];

/** One regular wave in still water, between banks that send nothing back. 16 wavelengths span the picture. */
const TANK = {
  camera: "top",
  period: "1.25",
  "wave-height": "0.18",
  "wind-direction": "270",
  "wind-speed": "0",
  current: "0",
  irregularity: "0",
  reflection: "0",
  floats: "off",
};
const CALM = { "wave-height": "0", "dipper-height": "0.2" };
/** Higher waves would break on a shoal, or dazzle where they meet their reflection. */
const LOW = { "wave-height": "0.11" };

export const LAYOUTS = {
  oneGap: { walls: "-12,-30,-12,-1.2;-12,1.2,-12,30" },
  twoGaps: { walls: "-12,-30,-12,-4.5;-12,-2.7,-12,2.7;-12,4.5,-12,30" },
  twoDippers: { ...CALM, dippers: "-12,-3.6;-12,3.6" },
  lineOfDippers: {
    ...CALM,
    "dipper-height": "0.09",
    dippers:
      "-12,-6.6;-12,-5.4;-12,-4.2;-12,-3;-12,-1.8;-12,-0.6;-12,0.6;-12,1.8;-12,3;-12,4.2;-12,5.4;-12,6.6",
  },
  slantingWall: { ...LOW, walls: "-6,-6,6,6" },
  // Any other edge in the river would send waves back across the pattern.
  slantingShoal: { ...LOW, shoals: "0.2,-32,-30,28,30,50,30,50,-30" },
  lens: {
    ...LOW,
    shoals:
      "0.2,-8,-7,-6.64,-4.88,-5.79,-2.5,-5.5,0,-5.79,2.5,-6.64,4.88,-8,7,-9.36,4.88,-10.21,2.5,-10.5,0,-10.21,-2.5,-9.36,-4.88",
  },
  // Walls alone would keep all that comes in. The north bank is its beach.
  harbour: {
    ...LOW,
    "river-width": "14",
    "wind-direction": "180",
    walls: "-13,7,-10,-1;-10,-1,-1,-3;1,-3,10,-1;10,-1,13,7",
  },
  movingSource: {
    ...CALM,
    "dipper-height": "0.17",
    depth: "0.25",
    period: "3",
    span: "50",
    dippers: "-4,0",
    "dipper-speed": "0.5",
  },
} satisfies Record<string, Changes>;

/** Every layout fits in this much water from north to south. A wider picture than that would show the basin's ends. */
const BREADTH_M = 15;
const WIDEST_SPAN_M = 60;

export const spanToHold = ([widthPx, heightPx]: Point): number =>
  Math.min(WIDEST_SPAN_M, Math.ceil((BREADTH_M * widthPx) / heightPx));

export type LayoutName = keyof typeof LAYOUTS;

/** The views that show a pattern. A layout ends any other. */
export const VIEWS = ["natural", "amplitude", "lamp"] as const;

/** A new camera drops the viewpoint, so the layout's own `span` comes after it. */
export const changesFor = (name: LayoutName, view: unknown): Changes => ({
  ...(!VIEWS.some((kept) => kept === view) && { view: null }),
  ...Object.fromEntries(CLEARED.map((setting) => [setting, null])),
  ...TANK,
  ...LAYOUTS[name],
});
