// The light that comes up from under the surface.
import constants::{BED_SEEN_M, RIPPLE_BANDS, WATER_INDEX};
import package::bake::textures::{noise_map, ripple_map, stone_map};
import package::camera::view;
import package::channel::rough_shore_at;
import package::disturbance::basin::basin_share;
import package::disturbance::bed::{depth_at_m, has_shoals};
import package::light::world::world;
import package::math::{TAU, square};
import package::samplers::tiling;
import package::water::block::water;
import package::water::common_case::is_common_case;
import package::waves::list::waves;
import package::waves::ripples::{has_two_trains, ripple_spot, ripples};

// Pure water (Pope and Fry 1997), plus a lowland river's silt and dissolved matter.
const EXTINCTION_PER_M: vec3f = vec3f(0.34, 0.057, 0.009) + vec3f(0.5, 0.5, 0.76);
// The colour of water too deep to see the bed through.
const DEEP_ALBEDO: vec3f = vec3f(0.015, 0.027, 0.019);

// The bed's colours and sizes are chosen by eye. The cobbles' pattern is turned and sheared, so that no row shows.
const SILT: vec3f = vec3f(0.19, 0.13, 0.06);
const STONE_COLOUR: vec3f = vec3f(0.2, 0.17, 0.115);
const WALL_SHADE: f32 = 0.16;
const PLAIN_BED: f32 = 0.33;
// Rings and wake focus light as if they all had this wavenumber.
const RING_WAVENUMBER: f32 = 6.0;
const COBBLE_TILES_PER_M: mat2x2f = mat2x2f(0.2, 0.13, -0.16, 0.25);

fn shows_bed() -> bool {
    return !is_common_case && water.least_depth_m < BED_SEEN_M;
}

fn downwelling(sun: f32) -> vec3f {
    return world.skylight + world.sunlight * world.sun.z * sun;
}

fn deep_light(sun: f32) -> vec3f {
    return DEEP_ALBEDO * downwelling(0.3 + 0.7 * sun);
}

// A lit thing `depth_m` down, seen along `path_m` of water (Beer–Lambert, both ways).
fn submerged(light: vec3f, deep: vec3f, depth_m: f32, path_m: f32) -> vec3f {
    return mix(deep, light, exp(-EXTINCTION_PER_M * (path_m + 0.7 * depth_m)));
}

// A band's height, which is a quarter of a cycle behind its slope.
fn ripple_height(index: u32, point: vec2f) -> f32 {
    let phasor = textureSample(ripple_map, tiling, ripple_spot(index, point)).xy - 128.0 / 255.0;
    return dot(phasor, ripples.bands[index].to_height);
}

// Crests are lenses. Where the rays under one cross, the bed gets a bright line.
// `swell` is how far the longer waves have brought the rays together.
fn caustics(bed: vec2f, depth_m: f32, rms_slopes: vec2f, swell: f32) -> f32 {
    let entry = bed + depth_m * world.sun.xy / WATER_INDEX;
    let power = min(2.5 * depth_m * TAU / ripples.wavelength_m.yz * rms_slopes, vec2f(0.95, 0.25));
    var heights = vec2f(ripple_height(1u, entry), ripple_height(2u, entry));
    if has_two_trains() {
        heights += vec2f(ripple_height(1u + RIPPLE_BANDS, entry), ripple_height(2u + RIPPLE_BANDS, entry));
    }
    return 0.12 + 0.9 * inverseSqrt(square(1.0 - swell - dot(power, heights)) + 0.04);
}

// The stony bed, or the foot of the wall, along the refracted ray. `lenses` holds the rms slopes of the two short
// bands of ripples, and the height of rings and wake.
fn shallow_light(point: vec3f, direction: vec3f, normal: vec3f, sun: f32, lenses: vec3f) -> vec3f {
    let shore = rough_shore_at(point.xy);
    let ray = refract(direction, normal, 1.0 / WATER_INDEX);
    let path_per_depth = 1.0 / max(-ray.z, 0.1);
    var depth_m = depth_at_m(point.xy);
    if has_shoals() {
        // The ray may strike a shoal's side or its top on the way down.
        let midway_m = min(depth_m, BED_SEEN_M) * 0.5;
        depth_m = min(depth_m, max(depth_at_m(point.xy + ray.xy * path_per_depth * midway_m), midway_m));
    }
    let to_bed_m = max(depth_m + point.z, 0.0) * path_per_depth;
    let to_wall_m = max(shore.distance_m, 0.0) / max(dot(ray.xy, shore.outward), 1e-3);
    let path_m = min(to_bed_m, to_wall_m);
    let bed = point.xy + ray.xy * to_bed_m;

    let warp = 0.55 * textureSample(noise_map, tiling, bed * 0.035).ra;
    let gravel = textureSample(stone_map, tiling, bed * 0.9 + warp);
    let cobble = textureSample(stone_map, tiling, bed * COBBLE_TILES_PER_M + warp);
    // Rounding off a paving stone's corners makes a cobble, with gravel between.
    let off_centre = length(cobble.ba - 0.5) + 0.25 * (1.0 - cobble.g) + 6.25 * square(cobble.r - 0.62);
    let dome = 1.0 - smoothstep(0.12, 0.33, off_centre);
    var stone = mix(gravel.r * (0.25 + 0.5 * gravel.g), cobble.r * (0.6 + 0.7 * dome), smoothstep(0.05, 0.3, dome));
    // From above, stones would hide a basin's pattern.
    stone = mix(stone, PLAIN_BED, 0.85 * view.orthographic * basin_share(point.xy));
    let albedo = mix(SILT, STONE_COLOUR, stone) * mix(stone, WALL_SHADE, smoothstep(0.0, 0.3, to_bed_m - to_wall_m));
    let deep = deep_light(sun);
    // Waves of the main period are this much shorter over a shoal, if it is shallow.
    let wavenumber2 = TAU / waves.wavelength_m * max(TAU / waves.wavelength_m, 1.0 / depth_m);
    let curvature_per_m = wavenumber2 * point.z + square(RING_WAVENUMBER) * lenses.z;
    let swell = clamp((1.0 - 1.0 / WATER_INDEX) * depth_m * curvature_per_m, -1.0, 0.8);
    let light = albedo * downwelling(sun * caustics(bed, depth_m, lenses.xy, swell));
    let seen = submerged(light, deep, path_m * -ray.z, path_m);
    return mix(seen, deep, smoothstep(0.7 * BED_SEEN_M, BED_SEEN_M, depth_m));
}
