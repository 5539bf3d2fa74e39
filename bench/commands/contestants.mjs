import { embedCase, quickCase } from "../harness/cases.mjs";

const WATERS = {
  "three-water": "three.js WaterMesh",
  "babylon-water": "Babylon.js WaterMaterial",
  "three-water2": "three.js Water2Mesh",
};

/** @param {boolean} msaa */
function peers(msaa) {
  return Object.entries(WATERS).map(([script, name]) => ({
    name: `${name}, ${msaa ? "4× MSAA" : "no AA"}`,
    path: `/peers/${script}.html${msaa ? "?msaa" : ""}`,
    body: `<script type="module" src="${script}.js"></script>`,
  }));
}

export const PLAIN_PEERS = peers(false);
export const SMOOTH_PEERS = peers(true);

/** No rival: it shows how much of each figure is the browser's own. */
export const FLOOR = {
  name: "one flat triangle",
  path: "/peers/one-triangle.html",
  body: `<script type="module" src="one-triangle.js"></script>`,
};

/** Two gaps, in front of the `bank` camera. */
export const twoGaps = (x = -4) => `${x},-30,${x},13;${x},15,${x},19;${x},21,${x},30`;
const EIGHT_STONES = "-8,20,-1;-6,23,-2;-4,17,-3;-2,21,-4;0,25,-5;2,14,-6;6,19,-7;10,22,-8";

export const OURS = {
  tour: embedCase("Kawanami tour", "camera=tour"),
  bank: embedCase("Kawanami bank", "camera=bank"),
  low: embedCase("Kawanami bank, quality=low", "camera=bank&quality=low"),
  mist: embedCase("Kawanami tour, mist=0.6", "camera=tour&mist=0.6"),
  basin: embedCase("Kawanami bank, two gaps", `camera=bank&walls=${twoGaps()}`),
  stones: embedCase(
    "Kawanami bank, eight stones and the boat",
    `camera=bank&stones=${EIGHT_STONES}&boat-speed=2.5`,
  ),
};

/** Cases that answer one target each, and need only one round. */
export const CHECKS = {
  withControls: embedCase("Kawanami with controls", "controls=basic"),
  webgl2: embedCase("Kawanami with controls, WebGL2", "controls=basic&backend=webgl2"),
  wideTour: quickCase("Kawanami tour, river-width=300", "camera=tour&river-width=300"),
  wideBank: quickCase("Kawanami bank, river-width=300", "camera=bank&river-width=300"),
  allNear: quickCase("Kawanami bank, lod=near", "camera=bank&lod=near"),
  paused: quickCase("Kawanami paused", "paused"),
};

export const DRAGGED = embedCase("drag", "controls=all");

export const OFF_SCREEN = quickCase("Kawanami off screen");
