import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { WebGPUEngine } from "@babylonjs/core/Engines/webgpuEngine.js";
import { DirectionalLight } from "@babylonjs/core/Lights/directionalLight.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { Vector2, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateGround } from "@babylonjs/core/Meshes/Builders/groundBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import { VertexData } from "@babylonjs/core/Meshes/mesh.vertexData.js";
import "@babylonjs/core/Meshes/thinInstanceMesh.js";
import { Scene } from "@babylonjs/core/scene.js";
import { WaterMaterial } from "@babylonjs/materials/water/waterMaterial.js";
import * as landscape from "./landscape.ts";
import { NORMAL_MAP_SIZE, normalMap } from "./normal-map.ts";

const { CAMERA, FOG, RIVER } = landscape;
const TILE_M = 24;

const canvas = Object.assign(document.createElement("canvas"), { width: innerWidth, height: innerHeight });
document.body.append(canvas);
const engine = new WebGPUEngine(canvas, { antialias: landscape.WANTS_MSAA, stencil: false });
await engine.initAsync();

const scene = new Scene(engine);
scene.useRightHandedSystem = true;
scene.fogMode = Scene.FOGMODE_EXP2;
scene.fogColor = new Color3(...FOG.colour);
scene.fogDensity = FOG.densityPerM;

const camera = new TargetCamera("eye", new Vector3(...CAMERA.eye), scene);
camera.setTarget(new Vector3(...CAMERA.target));
camera.fov = (CAMERA.fovDegrees * Math.PI) / 180;
camera.minZ = CAMERA.nearM;
camera.maxZ = CAMERA.farM;

new DirectionalLight("sun", new Vector3(...landscape.TOWARDS_SUN).negate(), scene).intensity = 0.55;

const landMaterial = new StandardMaterial("land", scene);
landMaterial.specularColor = Color3.Black();
landMaterial.emissiveColor = new Color3(0.6, 0.6, 0.6);

const skyMaterial = new StandardMaterial("sky", scene);
skyMaterial.disableLighting = true;
skyMaterial.emissiveColor = Color3.White();
skyMaterial.fogEnabled = false;

const waterMaterial = new WaterMaterial("water", scene, new Vector2(innerWidth / 2, innerHeight / 2));
const ripples = RawTexture.CreateRGBATexture(normalMap(1), NORMAL_MAP_SIZE, NORMAL_MAP_SIZE, scene);
ripples.wrapU = ripples.wrapV = RawTexture.WRAP_ADDRESSMODE;
ripples.uScale = RIVER.widthM / TILE_M;
ripples.vScale = RIVER.lengthM / TILE_M;
Object.assign(waterMaterial, {
  bumpTexture: ripples,
  bumpHeight: 0.15,
  bumpAffectsReflection: true,
  fresnelSeparate: true,
  waveHeight: 0,
  waveLength: 0.5,
  windForce: 2,
  waterColor: new Color3(0.1, 0.22, 0.22),
  colorBlendFactor: 0.4,
  waterColor2: new Color3(0.1, 0.22, 0.22),
  colorBlendFactor2: 0.4,
});

function meshOf(
  { positions, colours, indices }: landscape.Shape,
  material: Material,
  matrices?: Float32Array,
): Mesh {
  const normals: number[] = [];
  VertexData.ComputeNormals(positions, indices, normals, { useRightHandedSystem: true });
  const colors = colours.flatMap((colour) => [...colour, 1]);
  const mesh = new Mesh(material.name, scene);
  Object.assign(new VertexData(), { positions, normals, colors, indices }).applyToMesh(mesh);
  mesh.material = material;
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  if (matrices) mesh.thinInstanceSetBuffer("matrix", matrices, 16, true);
  return mesh;
}

const trees = meshOf(landscape.tree(), landMaterial, landscape.treeMatrices());
const buildings = meshOf(landscape.building(), landMaterial, landscape.buildingMatrices());
const water = CreateGround("water", { width: RIVER.widthM, height: RIVER.lengthM }, scene);
water.material = waterMaterial;
const terrain = meshOf(landscape.terrain(), landMaterial);
const sky = meshOf(landscape.sky(), skyMaterial);

// Only the bed lies under water, so the refraction needs nothing else.
waterMaterial.reflectionTexture?.renderList?.push(trees, buildings, terrain, sky);
waterMaterial.refractionTexture?.renderList?.push(terrain);
// Meshes were made nearest first. Drawing them so lets the depth test spare what is hidden.
scene.setRenderingOrder(0, (first, second) => first.getMesh().uniqueId - second.getMesh().uniqueId);
for (const mesh of scene.meshes) mesh.freezeWorldMatrix();

await scene.whenReadyAsync(true);
engine.runRenderLoop(() => scene.render());
