// The air outside the grid: the wind, and a cheap mist that the simulation starts from and blends into.
import constants::MIST_FIELD_M;
import package::bake::textures::noise_map;
import package::channel::rough_shore_at;
import package::mist::block::mist;
import package::samplers::tiling;

// Chosen by eye: the thinnest and the thickest, and where it ends.
const CARPET_DENSITIES: vec2f = vec2f(0.02, 0.19);
const CARPET_TOP_M: f32 = 3.4;

// Slower near the water.
fn wind_at(height_m: f32) -> vec3f {
    return vec3f(mist.wind_m_per_s * (0.7 + 0.2 * height_m), 0.0);
}

// Mist rises from the water, and spills a little over the banks.
fn over_water(point: vec3f) -> f32 {
    return saturate(1.0 + (rough_shore_at(point.xy).distance_m - 1.0) / (2.0 + 3.0 * point.z));
}

// Where more of it rises and where less, from 0 to 1.
fn patchiness(point: vec2f) -> f32 {
    return smoothstep(0.36, 0.64, textureSampleLevel(noise_map, tiling, point / MIST_FIELD_M + mist.drift, 2.0).r);
}

// A carpet whose thickness is a noise. `blur` is the mip level, for long steps.
fn distant_density(point: vec3f, blur: f32) -> f32 {
    let noise = textureSampleLevel(noise_map, tiling, (point.xy + 0.8 * point.z) / MIST_FIELD_M + mist.drift, blur);
    let thickness_m = 0.25 + 1.5 * smoothstep(0.42, 0.7, noise.g);
    let at_foot = mix(CARPET_DENSITIES.x, CARPET_DENSITIES.y, smoothstep(0.36, 0.64, noise.r));
    return at_foot * exp2(-point.z / thickness_m) * saturate(CARPET_TOP_M - point.z) * over_water(point);
}
