import { WaterMesh } from "three/addons/objects/WaterMesh.js";
import { DirectRenderPipeline, Vector3 } from "three/webgpu";
import { TOWARDS_SUN } from "./landscape.ts";
import { normalTexture, sceneAround, waterGeometry } from "./three-scene.ts";

const water = new WaterMesh(waterGeometry(), {
  waterNormals: normalTexture(1),
  sunDirection: new Vector3(...TOWARDS_SUN),
  waterColor: 0x1c3a3a,
  distortionScale: 3,
  size: 8,
  resolutionScale: 0.5,
});
water.material.fog = true;

const { renderer, scene, camera } = await sceneAround(water);
// Encodes colour in each material, which saves a half-float target and a full-screen pass.
const pipeline = new DirectRenderPipeline(renderer);
renderer.setAnimationLoop(() => pipeline.render(scene, camera));
