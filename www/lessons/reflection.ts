import type { Lesson } from "./lesson.ts";

const WAVE = "preset=single-wave&river-width=60&depth=10&period=2&wave-height=0.1&controls=none";
/** The north bank is at y = 30 m, and post A starts against it. */
const AT_THE_BANK = `${WAVE}&wind-direction=180&camera=side&floats=off&target=0,24,0&span=16&gauge-a=0,30&gauge-b=0,26`;
const FROM_ABOVE = `${WAVE}&reflection=1&camera=top&view=elevation`;

export const reflection: Lesson = {
  formulas: {
    standing: String.raw`\displaystyle \eta = H \cos \left(\frac{2\pi s}{L}\right) \, \cos \left(\frac{2\pi t}{T}\right)`,
    coefficient: String.raw`\displaystyle K = \frac{H_\text{max} - H_\text{min}}{H_\text{max} + H_\text{min}}`,
    oblique: String.raw`\displaystyle \Delta s = \frac{L}{2 \cos \theta}, \qquad v = \frac{c}{\sin \theta}`,
  },
  steps: {
    absorbed: {
      settings: `${AT_THE_BANK}&instruments=section,gauge,compass`,
      shape: "strip",
      key: { towards: "0°", range: "0.10 m" },
    },
    wall: {
      settings: `${AT_THE_BANK}&reflection=1&speed=0.25&instruments=section,gauge,ruler`,
      shape: "strip",
      key: {
        atWall: "0.20 m",
        firstNode: "1.56 m",
        secondNode: "4.68 m",
        thirdNode: "7.81 m",
        spacing: "3.12 m",
        stir: "5 mm",
        flatEvery: "1 s",
      },
    },
    partial: {
      settings: `${AT_THE_BANK}&reflection=0.5&instruments=section,gauge`,
      shape: "strip",
      key: { most: "0.15 m", least: "0.05 m", leastAt: "1.56 m", returned: "0.5", energy: "25%" },
    },
    oblique: {
      settings: `${FROM_ABOVE}&target=0,25,0&span=32&speed=0.5&ruler-from=-6,30&ruler-to=-6,24.5&instruments=ruler,stopwatch,compass`,
      variants: ["wind-direction=225", "wind-direction=240"],
      shape: "wide",
      given: { angle: "45°", widerAngle: "60°" },
      key: {
        spacing: "4.42 m",
        first: "2.21 m",
        slide: "4.42 m/s",
        arriving: "45°",
        leaving: "135°",
        widerSpacing: "6.25 m",
        widerFirst: "3.12 m",
        widerSlide: "3.61 m/s",
      },
    },
    wind: {
      settings: `${FROM_ABOVE}&span=170&gauge-a=0,30&gauge-b=20,-30&instruments=gauge,compass`,
      variants: ["wind-direction=225", "wind-direction=270", "wind-direction=0"],
      shape: "wide",
      key: { alongRange: "0.10 m", southRange: "0.20 m" },
    },
  },
};
