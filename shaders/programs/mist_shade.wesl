// The shadow volume, and the two textures that the march reads.
import constants::{MIST_CELL_M, MIST_SHADOW, MIST_SOFT_SHADOW};
import package::light::sunlight::sunshine;
import package::light::world::world;
import package::math::{Screen, corner_of, cover, hash};
import package::mist::block::{flow, mist, uses};
import package::mist::grid::{LAST_CELL, bilinear, cell_of, load, world_of};
import package::things::traces::sunshine_past_things;

@group(0) @binding(62) var shadow_volume: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// The sunlight that reaches each cell, past the land and the things in the water and through the mist.
@fragment
fn shadow(in: Screen) -> @location(0) vec4f {
    let cell = vec3f(cell_of(in.pixel));
    if !uses(MIST_SHADOW) {
        return vec4f(1.0);
    }
    let scatter = (hash(vec3u(cell)) - 0.5) * f32(uses(MIST_SOFT_SHADOW));
    let to_sun = normalize(world.sun + 0.25 * scatter);
    var optical_depth = 0.0;
    for (var stride = 1.0; stride < 6.0; stride += 1.0) {
        let at = cell + to_sun * (stride + scatter.x) * stride * 0.8;
        optical_depth += load(flow, vec3i(round(at))).w * 1.6 * stride * step(at.z, LAST_CELL.z);
    }
    let point = world_of(cell + scatter);
    let past_mist = exp(-mist.extinction_per_m * MIST_CELL_M * optical_depth);
    return vec4f(past_mist * sunshine(point, world.sun) * sunshine_past_things(point));
}

// A 3×3×3 Gaussian of weights 1, 2, 1: each fetch falls between eight cells.
fn softened(cell: vec3f) -> f32 {
    if !uses(MIST_SOFT_SHADOW) {
        return load(shadow_volume, vec3i(cell)).x;
    }
    var sum = 0.0;
    for (var corner = 0u; corner < 4u; corner++) {
        let at = cell.xy + corner_of(corner) - 0.5;
        sum += 2.0 * bilinear(shadow_volume, at, cell.z).x;
        sum += bilinear(shadow_volume, at, max(cell.z - 1.0, 0.0)).x;
        sum += bilinear(shadow_volume, at, min(cell.z + 1.0, LAST_CELL.z)).x;
    }
    return sum / 16.0;
}

struct Volumes {
    // The density of four levels, from the one below.
    @location(0) stack: vec4f,
    @location(1) light: vec4f,
}

@fragment
fn pack(in: Screen) -> Volumes {
    let cell = cell_of(in.pixel);
    var stack: vec4f;
    for (var level = 0; level < 4; level++) {
        stack[level] = load(flow, cell + vec3i(0, 0, level - 1)).w;
    }
    return Volumes(stack, vec4f(softened(vec3f(cell))));
}
