import { WaterMesh as Water2Mesh } from "three/addons/objects/Water2Mesh.js";
import { Vector2 } from "three/webgpu";
import { RIVER } from "./landscape.ts";
import { normalTexture, sceneAround, waterGeometry } from "./three-scene.ts";

const TILE_M = 12;

const geometry = waterGeometry();
const { uv } = geometry.attributes;
for (let corner = 0; corner < uv.count; corner++) {
  uv.setXY(corner, (uv.getX(corner) * RIVER.widthM) / TILE_M, (uv.getY(corner) * RIVER.lengthM) / TILE_M);
}
const water = new Water2Mesh(geometry, {
  normalMap0: normalTexture(1),
  normalMap1: normalTexture(2),
  color: 0x5f8f96,
  flowDirection: new Vector2(0, 1),
  resolutionScale: 0.5,
});

// This water samples the framebuffer, which DirectRenderPipeline does not allow.
const { renderer, scene, camera } = await sceneAround(water);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
