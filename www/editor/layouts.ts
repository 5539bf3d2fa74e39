// The ready layouts. Each is only settings, so it travels in a link.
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
  "wave-height": "0.14",
  "wind-direction": "270",
  "wind-speed": "0",
  current: "0",
  irregularity: "0",
  reflection: "0",
  floats: "off",
};
const CALM = { "wave-height": "0", "dipper-height": "0.2" };
/** Higher waves would break on a shoal. */
const LOW = { "wave-height": "0.08" };

export const LAYOUTS = {
  oneGap: { walls: "-12,-30,-12,-1.2;-12,1.2,-12,30" },
  twoGaps: { walls: "-12,-30,-12,-4.5;-12,-2.7,-12,2.7;-12,4.5,-12,30" },
  twoDippers: { ...CALM, dippers: "-12,-3.6;-12,3.6" },
  lineOfDippers: {
    ...CALM,
    "dipper-height": "0.06",
    dippers:
      "-12,-6.6;-12,-5.4;-12,-4.2;-12,-3;-12,-1.8;-12,-0.6;-12,0.6;-12,1.8;-12,3;-12,4.2;-12,5.4;-12,6.6",
  },
  slantingWall: { ...LOW, walls: "-6,-6,6,6" },
  slantingShoal: { ...LOW, shoals: "0.2,-16,-14,12,14,24,14,24,-14" },
  lens: {
    ...LOW,
    shoals:
      "0.2,-8,-7,-6.64,-4.88,-5.79,-2.5,-5.5,0,-5.79,2.5,-6.64,4.88,-8,7,-9.36,4.88,-10.21,2.5,-10.5,0,-10.21,-2.5,-9.36,-4.88",
  },
  harbour: { walls: "-9,1.6,-3,6;-3,6,12,6;12,6,12,-6;12,-6,-3,-6;-3,-6,-9,-1.6" },
  movingSource: {
    ...CALM,
    "dipper-height": "0.1",
    depth: "0.25",
    period: "3",
    span: "64",
    dippers: "-8,0",
    "dipper-speed": "0.5",
  },
} satisfies Record<string, Changes>;

export type LayoutName = keyof typeof LAYOUTS;

/** A new camera drops the viewpoint, so the layout's own `span` comes after it. */
export const changesFor = (name: LayoutName): Changes => ({
  ...Object.fromEntries(CLEARED.map((setting) => [setting, null])),
  ...TANK,
  ...LAYOUTS[name],
});
