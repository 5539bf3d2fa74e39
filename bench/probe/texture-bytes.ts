type Shape = Pick<
  GPUTexture,
  "format" | "dimension" | "width" | "height" | "depthOrArrayLayers" | "mipLevelCount" | "sampleCount"
>;

/** Formats whose size does not follow from their name. Drivers pad 24-bit depth to 32. */
const PACKED_TEXEL_BYTES: Partial<Record<GPUTextureFormat, number>> = {
  rgb9e5ufloat: 4,
  rgb10a2uint: 4,
  rgb10a2unorm: 4,
  rg11b10ufloat: 4,
  stencil8: 1,
  depth16unorm: 2,
  depth24plus: 4,
  "depth24plus-stencil8": 4,
  depth32float: 4,
  "depth32float-stencil8": 5,
};

function texelBytes(format: GPUTextureFormat): number {
  const packed = PACKED_TEXEL_BYTES[format];
  if (packed) return packed;
  const match = /^([rgba]+)(8|16|32)/.exec(format);
  if (!match) throw new Error(`The size of a ${format} texel is unknown`);
  return (match[1].length * Number(match[2])) / 8;
}

export function textureBytes(texture: Shape): number {
  let texels = 0;
  for (let level = 0; level < texture.mipLevelCount; level++) {
    const shrunk = (size: number) => Math.max(1, size >> level);
    const layers =
      texture.dimension === "3d" ? shrunk(texture.depthOrArrayLayers) : texture.depthOrArrayLayers;
    texels += shrunk(texture.width) * shrunk(texture.height) * layers;
  }
  return texels * texture.sampleCount * texelBytes(texture.format);
}
