// The simulation's grid. A texture holds its levels one above the other, so that one raster pass
// works on every cell. Positions are in cells, with their centres at whole numbers.
import constants::{MIST_CELL_M, MIST_LEVELS, MIST_SIDE};
import package::mist::block::mist;
import package::samplers::clamped;

const LAST_CELL: vec3f = vec3f(f32(MIST_SIDE), f32(MIST_SIDE), f32(MIST_LEVELS)) - 1.0;
const MIST_TOP_M: f32 = f32(MIST_LEVELS) * MIST_CELL_M;

fn cell_of(pixel: vec4f) -> vec3i {
    let texel = vec2u(pixel.xy);
    return vec3i(vec3u(texel.x, texel.y % MIST_SIDE, texel.y / MIST_SIDE));
}

fn world_of(cell: vec3f) -> vec3f {
    return vec3f(mist.corner_m, 0.0) + (cell + 0.5) * MIST_CELL_M;
}

fn grid_of(point: vec3f) -> vec3f {
    return (point - vec3f(mist.corner_m, 0.0)) / MIST_CELL_M - 0.5;
}

// How many cells a position is inside the grid's sides.
fn inset_of(cell: vec3f) -> f32 {
    let inside = min(cell.xy, LAST_CELL.xy - cell.xy);
    return min(inside.x, inside.y);
}

fn load(field: texture_2d<f32>, cell: vec3i) -> vec4f {
    let held = clamp(cell, vec3i(0), vec3i(LAST_CELL));
    return textureLoad(field, vec2i(held.x, held.y + held.z * i32(MIST_SIDE)), 0);
}

fn bilinear(field: texture_2d<f32>, at: vec2f, level: f32) -> vec4f {
    let texel = clamp(at, vec2f(0.0), LAST_CELL.xy) + 0.5 + vec2f(0.0, level * f32(MIST_SIDE));
    return textureSampleLevel(field, clamped, texel / vec2f(f32(MIST_SIDE), f32(MIST_SIDE * MIST_LEVELS)), 0.0);
}

fn trilinear(field: texture_2d<f32>, at: vec3f) -> vec4f {
    let height = clamp(at.z, 0.0, LAST_CELL.z - 1e-3);
    let level = floor(height);
    return mix(bilinear(field, at.xy, level), bilinear(field, at.xy, level + 1.0), height - level);
}

// The cubic B-spline's weights for the cells from −1 to 2.
fn spline_weights(f: f32) -> vec4f {
    let g = 1.0 - f;
    return vec4f(g * g * g, f * f * (3.0 * f - 6.0) + 4.0, g * g * (3.0 * g - 6.0) + 4.0, f * f * f) / 6.0;
}

// Two linear fetches give those four weights (Sigg and Hadwiger 2005): their offsets, and the first's share.
fn spline_fetches(f: f32) -> vec3f {
    let w = spline_weights(f);
    let share = w.x + w.y;
    return vec3f(w.y / share - 1.0, w.w / (1.0 - share) + 1.0, share);
}

// `stack` holds four levels in each texel, from the one below to two above, so 64 cells take four fetches.
fn tricubic(stack: texture_2d<f32>, at: vec3f) -> f32 {
    let cell = floor(at);
    let x = spline_fetches(at.x - cell.x);
    let y = spline_fetches(at.y - cell.y);
    let low = cell.xy + vec2f(x.x, y.x);
    let high = cell.xy + vec2f(x.y, y.y);
    let south = mix(bilinear(stack, vec2f(high.x, low.y), cell.z), bilinear(stack, low, cell.z), x.z);
    let north = mix(bilinear(stack, high, cell.z), bilinear(stack, vec2f(low.x, high.y), cell.z), x.z);
    return dot(mix(north, south, y.z), spline_weights(at.z - cell.z));
}
