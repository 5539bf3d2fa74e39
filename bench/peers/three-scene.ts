// What both three.js peers share.

import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DataTexture,
  DirectionalLight,
  FogExp2,
  HemisphereLight,
  InstancedMesh,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshBasicNodeMaterial,
  MeshLambertNodeMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  RepeatWrapping,
  Scene,
  SRGBColorSpace,
  WebGPURenderer,
} from "three/webgpu";
import * as landscape from "./landscape.ts";
import { NORMAL_MAP_SIZE, normalMap } from "./normal-map.ts";

const { CAMERA, FOG, RIVER } = landscape;

const colourOf = (srgb: landscape.Triple) => new Color().setRGB(...srgb, SRGBColorSpace);

function geometryOf({ positions, colours, indices }: landscape.Shape): BufferGeometry {
  const linearColours = new Float32Array(positions.length);
  for (const [vertex, colour] of colours.entries()) colourOf(colour).toArray(linearColours, 3 * vertex);
  const geometry = new BufferGeometry()
    .setAttribute("position", new BufferAttribute(new Float32Array(positions), 3))
    .setAttribute("color", new BufferAttribute(linearColours, 3))
    .setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}

export function normalTexture(seed: number): DataTexture {
  return Object.assign(new DataTexture(normalMap(seed), NORMAL_MAP_SIZE, NORMAL_MAP_SIZE), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}

export const waterGeometry = () => new PlaneGeometry(RIVER.widthM, RIVER.lengthM);

export async function sceneAround(water: Mesh) {
  const renderer = new WebGPURenderer({ antialias: landscape.WANTS_MSAA, alpha: false });
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  const started = renderer.init();

  const material = new MeshLambertNodeMaterial({ vertexColors: true });
  const instanced = (shape: landscape.Shape, matrices: Float32Array) => {
    const mesh = new InstancedMesh(geometryOf(shape), material, matrices.length / 16);
    mesh.instanceMatrix.set(matrices);
    return mesh;
  };
  // Nearest first, so that the depth test spares what is hidden.
  const meshes = [
    instanced(landscape.tree(), landscape.treeMatrices()),
    instanced(landscape.building(), landscape.buildingMatrices()),
    water.rotateX(-Math.PI / 2),
    new Mesh(geometryOf(landscape.terrain()), material),
    new Mesh(geometryOf(landscape.sky()), new MeshBasicNodeMaterial({ vertexColors: true, fog: false })),
  ];
  for (const [order, mesh] of meshes.entries()) mesh.renderOrder = order;

  const sun = new DirectionalLight(0xffffff, 2);
  sun.position.set(...landscape.TOWARDS_SUN);
  const scene = new Scene().add(...meshes, sun, new HemisphereLight(0xffffff, 0x777777, 1.6));
  scene.fog = new FogExp2(colourOf(FOG.colour), FOG.densityPerM);

  const camera = new PerspectiveCamera(
    CAMERA.fovDegrees,
    innerWidth / innerHeight,
    CAMERA.nearM,
    CAMERA.farM,
  );
  camera.position.set(...CAMERA.eye);
  camera.lookAt(...CAMERA.target);

  await started;
  return { renderer, scene, camera };
}
