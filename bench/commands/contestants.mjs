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

export const OURS = {
  tour: embedCase("Kawanami tour", "camera=tour"),
  bank: embedCase("Kawanami bank", "camera=bank"),
  low: embedCase("Kawanami bank, quality=low", "camera=bank&quality=low"),
  mist: embedCase("Kawanami tour, mist=0.6", "camera=tour&mist=0.6"),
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
