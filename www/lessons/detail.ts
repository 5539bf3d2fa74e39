import type { Lesson } from "./lesson.ts";

const WAVES = "period=1.4&depth=3";
const ZONE_ENDS = "controls=none&instruments=readouts&readout-list=wavelength,near-end,middle-end";

export const detail: Lesson = {
  formulas: {
    reach: String.raw`\displaystyle D = \frac{L}{2} + \sqrt{\frac{L^2}{4} + \frac{h L}{\tan \theta} - h^2}`,
    root: String.raw`\sqrt{h L}`,
    normal: String.raw`\displaystyle \boldsymbol{N} = (\boldsymbol{p}_1 - \boldsymbol{p}_0) \times (\boldsymbol{p}_2 - \boldsymbol{p}_0)`,
    facing: String.raw`\boldsymbol{N} \cdot \boldsymbol{V} > 0`,
    diagonal: String.raw`L / \sqrt{2}`,
  },
  steps: {
    zones: {
      settings: `${WAVES}&camera=bank&${ZONE_ENDS}`,
      variants: ["view=natural", "view=zones"],
      shape: "wide",
      key: { wavelength: "3.06 m", nearEnd: "27.8 m", middleEnd: "120 m" },
    },
    climb: {
      settings: `${WAVES}&target=60,0,0&view=zones&${ZONE_ENDS}`,
      variants: ["eye=0,0,4", "eye=0,0,16", "eye=0,0,200"],
      shape: "wide",
      given: { high: "16 m", highest: "200 m", angle: "1°" },
      key: { nearEnd: "52.0 m", middleEnd: "238 m", ceiling: "175 m", highestMiddleEnd: "815 m" },
    },
    faces: {
      settings: `preset=single-wave&wind-direction=270&${WAVES}&wave-height=0.2&eye=0,0,1&target=20,0,0&fov=26&controls=paused`,
      variants: ["view=wireframe", "view=hidden-line", "view=shaded"],
      shape: "wide",
      given: { eye: "1 m" },
      key: { slope: "0.21", turnAt: "5 m" },
    },
    saving: {
      settings: "camera=bank&quality=high&controls=none&instruments=stats",
      variants: ["lod=near", "lod=auto"],
      shape: "wide",
      // As Mukai, Kato and Kosugi (2008) report them, in section 5.
      given: { smallGain: "8%", smallMesh: "1,000", largeGain: "96%", largeMesh: "12,000" },
    },
    models: {
      settings:
        "preset=single-wave&wind-direction=180&depth=0.5&period=2&wave-height=0.1&camera=top&span=40&view=elevation&controls=none&instruments=ruler,readouts&readout-list=wavelength,phase-speed",
      variants: ["model=physical&wind-speed=0", "model=paper&wind-speed=3"],
      shape: "wide",
      key: { physical: "4.06 m", paper: "6.25 m", chevrons: "4.42 m" },
    },
  },
};
