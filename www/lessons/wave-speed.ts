import type { Lesson } from "./lesson.ts";

const DEEP = "preset=single-wave&wind-direction=270&depth=10&controls=none";
const TOOLS = "instruments=section,ruler,stopwatch";
const CUT = "camera=side&floats=off";

export const waveSpeed: Lesson = {
  formulas: {
    speed: String.raw`\displaystyle c = \frac{L}{T}`,
    deep: String.raw`\displaystyle L = \frac{g T^2}{2\pi}, \qquad c = \frac{g T}{2\pi}`,
    shallow: String.raw`\sqrt{g d}`,
    dispersion: String.raw`\displaystyle c^2 = \frac{g L}{2\pi} \tanh \frac{2\pi d}{L}`,
    doppler: String.raw`\displaystyle T^\prime = \frac{L}{c \pm U}`,
  },
  steps: {
    measure: {
      settings: `${DEEP}&period=1&wave-height=0.1&${CUT}&span=10&speed=0.5&${TOOLS}`,
      shape: "strip",
      key: { fourWaves: "6.25 m", wavelength: "1.56 m", time: "4.00 s", crestSpeed: "1.56 m/s" },
    },
    period: {
      settings: `${DEEP}&period=2&wave-height=0.1&${CUT}&span=20&speed=0.5&${TOOLS}`,
      shape: "strip",
      key: { twoWaves: "12.49 m", wavelength: "6.25 m", time: "4.00 s", crestSpeed: "3.12 m/s" },
    },
    height: {
      settings: `${DEEP}&period=2&wave-height=0.3&camera=side&target=4,0,0&span=20&speed=0.5&${TOOLS}`,
      shape: "strip",
      key: { wavelength: "6.25 m", crestSpeed: "3.12 m/s", gain: "1%", sway: "2 s", orbit: "0.30 m" },
    },
    depth: {
      settings: `preset=single-wave&wind-direction=270&depth=0.5&controls=none&wave-height=0.03&${CUT}&span=20&${TOOLS}`,
      variants: ["period=2", "period=4"],
      shape: "strip",
      key: {
        shortLength: "4.06 m",
        shortSpeed: "2.03 m/s",
        longLength: "8.67 m",
        longSpeed: "2.17 m/s",
        limit: "2.21 m/s",
      },
    },
    current: {
      settings:
        "preset=single-wave&depth=10&controls=none&period=2&wave-height=0.1&current=1&camera=top&span=30&view=elevation&instruments=gauge,ruler,compass",
      variants: ["wind-direction=270", "wind-direction=90"],
      shape: "wide",
      key: {
        wavelength: "6.25 m",
        crestSpeed: "3.12 m/s",
        withSpeed: "4.12 m/s",
        withPeriod: "1.51 s",
        againstSpeed: "2.12 m/s",
        againstPeriod: "2.94 s",
      },
    },
    groups: {
      settings: `${DEEP}&period=2&wave-height=0.2&beat=0.15&${CUT}&span=40&${TOOLS}`,
      shape: "strip",
      given: { run: "15 m" },
      key: { time: "9.6 s", groupSpeed: "1.56 m/s", crestSpeed: "3.12 m/s" },
    },
  },
};
