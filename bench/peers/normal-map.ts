import { seededRandom } from "./random.ts";

export const NORMAL_MAP_SIZE = 256;

const WAVE_COUNT = 48;
const SLOPE_PER_WAVE = 0.045;

/** RGBA bytes. Each wave fits the tile a whole number of times, so the map repeats with no seam. */
export function normalMap(seed: number): Uint8Array {
  const size = NORMAL_MAP_SIZE;
  const random = seededRandom(seed);
  const cosine = Float32Array.from({ length: size }, (_, step) => Math.cos((2 * Math.PI * step) / size));
  const slopes = new Float32Array(2 * size * size);
  for (let wave = 0; wave < WAVE_COUNT; wave++) {
    const angle = 2 * Math.PI * random();
    const [alongX, alongY] = [Math.cos(angle), Math.sin(angle)];
    const cycles = 3 * 10 ** random();
    const [cyclesX, cyclesY] = [Math.round(cycles * alongX), Math.round(cycles * alongY)];
    const phase = Math.floor(size * random());
    for (let y = 0, index = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const slope = SLOPE_PER_WAVE * cosine[(cyclesX * x + cyclesY * y + phase) & (size - 1)];
        slopes[index++] += slope * alongX;
        slopes[index++] += slope * alongY;
      }
    }
  }
  const bytes = new Uint8ClampedArray(4 * size * size).fill(255);
  for (let texel = 0; texel < size * size; texel++) {
    const slopeX = slopes[2 * texel];
    const slopeY = slopes[2 * texel + 1];
    const scale = 127.5 / Math.sqrt(1 + slopeX * slopeX + slopeY * slopeY);
    bytes[4 * texel] = 127.5 - scale * slopeX;
    bytes[4 * texel + 1] = 127.5 - scale * slopeY;
    bytes[4 * texel + 2] = 127.5 + scale;
  }
  return new Uint8Array(bytes.buffer);
}
