// The light that comes up from under the surface.
import package::bindings::{stone_map, tiling, water, world};
import package::math::{TAU, square};
import package::river::Bank;
import package::uniforms::WATER_INDEX;
import package::waves::ripples::{Breeze, faded_band};
import package::waves::slope::Footprint;

// Pure water (Pope and Fry 1997), plus a lowland river's silt and dissolved matter.
const EXTINCTION_PER_M: vec3f = vec3f(0.34, 0.057, 0.009) + vec3f(0.42, 0.56, 0.86);
// The colour of water too deep to see the bed through.
const DEEP_ALBEDO: vec3f = vec3f(0.016, 0.03, 0.021);
// Below this depth the bed adds less than one step of an 8-bit picture.
const BED_SEEN_M: f32 = 2.9;

fn downwelling(sun: f32) -> vec3f {
    return world.skylight + world.sunlight * world.sun.z * sun;
}

// A lit thing `depth_m` down, seen along `path_m` of water (Beer–Lambert, both ways).
fn submerged(light: vec3f, deep: vec3f, depth_m: f32, path_m: f32) -> vec3f {
    return mix(deep, light, exp(-EXTINCTION_PER_M * (path_m + 0.7 * depth_m)));
}

// Crests are lenses. Where the rays under one cross, the bed gets a bright line.
fn caustics(bed: vec2f, breeze: Breeze, footprint: Footprint) -> f32 {
    let entry = bed + water.depth_m * world.sun.xy / WATER_INDEX + breeze.warp_m;
    let power = 0.25 * water.depth_m * TAU / water.ripple_wavelength_m * sqrt(breeze.ripple_variance);
    let strength = min(9.0 * power.yz, vec2f(0.8, 0.55));
    let focus = strength.x * faded_band(1u, entry, footprint).z + strength.y * faded_band(2u, entry, footprint).z;
    return 0.25 + 0.77 * inverseSqrt(square(1.0 - focus) + 0.05);
}

fn body_light(point: vec3f, direction: vec3f, normal: vec3f, bank: Bank, sun: f32, breeze: Breeze, footprint: Footprint, has_caustics: bool) -> vec3f {
    let deep = DEEP_ALBEDO * downwelling(0.3 + 0.7 * sun);
    if water.depth_m > BED_SEEN_M {
        return deep;
    }
    let ray = refract(direction, normal, 1.0 / WATER_INDEX);
    let to_bed_m = max(water.depth_m + point.z, 0.0) / max(-ray.z, 0.1);
    let to_wall_m = max(bank.distance_m, 0.0) / max(dot(ray.xy, bank.outward), 1e-3);
    let path_m = min(to_bed_m, to_wall_m);
    let bed = point.xy + ray.xy * path_m;

    let away = footprint.away * 0.5;
    let along = away * footprint.along_m;
    let across = vec2f(-away.y, away.x) * footprint.across_m;
    let pebble = textureSampleGrad(stone_map, tiling, bed * 0.47 + 0.1 * breeze.warp_m, along, across);
    let cobble = textureSampleGrad(stone_map, tiling, bed.yx * 0.17 + 0.2 * breeze.warp_m, 0.36 * along.yx, 0.36 * across.yx);
    let stone = mix(pebble, cobble, smoothstep(0.6, 0.66, cobble.r) * smoothstep(0.1, 0.6, cobble.g));
    let albedo = mix(vec3f(0.2, 0.15, 0.08), vec3f(0.4, 0.37, 0.3), smoothstep(0.35, 0.8, stone.r)) * stone.r * (0.3 + 1.1 * stone.g);
    var focused = sun;
    if has_caustics {
        focused *= caustics(bed, breeze, footprint);
    }
    let light = albedo * downwelling(focused) * select(1.0, 0.4, to_wall_m < to_bed_m);
    let seen = submerged(light, deep, path_m * -ray.z, path_m);
    return mix(seen, deep, smoothstep(0.7 * BED_SEEN_M, BED_SEEN_M, water.depth_m));
}
