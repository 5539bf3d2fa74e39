import type { Lesson } from "./lesson.ts";

/** Flat water, so that no wave can be taken for a fault in the mist. */
const CALM = "wave-height=0&wind-speed=1&floats=off&quality=high&controls=paused";
const DAWN = `${CALM}&hour=5.8`;
/** Each view is the one that shows its step's fault best. */
const AGAINST_THE_BANK = `${DAWN}&mist=0.7&eye=0,14,2.5&target=40,28,0&fov=22`;
const ALONG_THE_BANK = "mist=1&eye=0,14,6&target=24,24,0&fov=32";
const UNLIT = "shadow,soft-shadow,scattering,cubic";

export const mist: Lesson = {
  formulas: {
    beer: String.raw`\displaystyle T = e^{-\sigma d}`,
    blend: String.raw`\displaystyle S_n = (1 - \alpha) \, S_{n-1} + \alpha \, F_n`,
    noise: String.raw`\sqrt{\alpha / (2 - \alpha)}`,
    phase: String.raw`\displaystyle p(\theta) = \frac{1 - g^2}{4\pi \, (1 + g^2 - 2 g \cos \theta)^{3/2}}`,
  },
  steps: {
    march: {
      settings: `${AGAINST_THE_BANK}&mist-off=jitter,taa,${UNLIT}`,
      shape: "wide",
      given: { halving: "20 m", farther: "40 m" },
      key: { samples: "15", passed: "25%" },
    },
    jitter: {
      settings: AGAINST_THE_BANK,
      variants: [`mist-off=jitter,taa,${UNLIT}`, `mist-off=taa,${UNLIT}`],
      shape: "wide",
      key: { samples: "15" },
    },
    average: {
      settings: AGAINST_THE_BANK,
      variants: [`mist-off=taa,${UNLIT}`, `mist-off=${UNLIT}`],
      shape: "wide",
      key: { newShare: "0.1", noiseLeft: "0.23", frames: "22" },
    },
    scattering: {
      settings: `${CALM}&${ALONG_THE_BANK}`,
      variants: [
        `hour=5.8&mist-off=${UNLIT}`,
        "hour=5.8&mist-off=shadow,soft-shadow,cubic",
        "hour=18.2&mist-off=shadow,soft-shadow,cubic",
      ],
      shape: "wide",
      key: { asymmetry: "0.5", ratio: "27" },
    },
    shadow: {
      settings: `${DAWN}&${ALONG_THE_BANK}`,
      variants: ["mist-off=shadow,soft-shadow,cubic", "mist-off=soft-shadow,cubic", "mist-off=cubic"],
      shape: "wide",
      key: { samples: "15", direct: "240", stored: "30" },
    },
    cubic: {
      settings: `${DAWN}&mist=1&eye=4,18,7&target=13,25,0&fov=18`,
      variants: ["mist-off=cubic", "mist-off="],
      shape: "wide",
      key: { cell: "0.3 m", linearCells: "8", cubicCells: "64" },
    },
  },
};
