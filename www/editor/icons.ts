import { svg } from "../instruments/parts.ts";

const CLOCKWISE = "M19 12a7 7 0 1 1-2.5-5.4M17.5 2.5v5h-5";

/** Lines on a square of 24. */
const PATHS = {
  walls: "M5 19 19 5M6 20 20 6",
  posts: "M6 7v10a6 3 0 0 0 12 0V7A6 3 0 0 0 6 7a6 3 0 0 0 12 0",
  shoals: "M3 16 8 5l13 3-3 12z",
  dippers: "M11 12h2m-1-1v2M8 8a6 6 0 0 0 0 8m8 0a6 6 0 0 0 0-8M5 5a10 10 0 0 0 0 14m14 0a10 10 0 0 0 0-14",
  undo: "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
  redo: "m15 4 5 5-5 5m5-5H9a5 5 0 0 0 0 10h4",
  close: "m6 6 12 12M6 18 18 6",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5",
  clockwise: CLOCKWISE,
  anticlockwise: "M5 12a7 7 0 1 0 2.5-5.4M6.5 2.5v5h5",
  smaller: "M6 12h12",
  larger: "M6 12h12M12 6v12",
  edge: "M6 12h12M12 6v12",
  turn: CLOCKWISE,
  size: "M5 19 19 5M5 12v7h7m0-14h7v7",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): SVGElement =>
  svg("svg", { class: "sign", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
