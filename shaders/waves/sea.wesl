// `model=physical`. The twin of `src/waves/sea`.
import constants::HEIGHT_FADE_SHARE;
import package::channel::{Shore, mirror_in};
import package::math::{TAU, smooth_unit, square};
import package::waves::footprint::{Footprint, cycles_per_pixel_squared, quartet_slope, visibility};
import package::waves::list::{Sinusoid, waves};
import package::waves::reflection::distance_fade;
import package::waves::stokes::{powers, profile_rate_m};
import package::waves::zones::{FAR, NEAR, from_eye_m, zones};

// Middle water drops what far water has not, over this last share of its reach.
const MIDDLE_FADE_SHARE: f32 = 0.4;

fn sea_phase_turns(wave: Sinusoid, point: vec2f) -> f32 {
    return wave.phase_turns + dot(wave.cycles_per_m, point);
}

fn sea_facing(wave: Sinusoid, outward: vec2f) -> f32 {
    return smooth_unit(4.0 * wave.wavelength_m * dot(wave.cycles_per_m, outward));
}

fn sea_height_share(point: vec2f) -> f32 {
    return smooth_unit((zones.near_end_m - from_eye_m(point)) / (HEIGHT_FADE_SHARE * zones.near_end_m + 1e-3));
}

// How much is kept of all that far water drops. The rest turns to roughness.
fn detail_share(point: vec2f) -> f32 {
    return smooth_unit((1.0 - from_eye_m(point) / (zones.middle_end_m + 1e-3)) / MIDDLE_FADE_SHARE);
}

// Of the waves at the head of the list or, with a `strength`, of their images. `stokes` weighs the bound harmonics.
fn lead_slope(point: vec2f, footprint: Footprint, stokes: f32, outward: vec2f, strength: f32) -> vec3f {
    var sum = vec3f(0.0);
    let count = waves.lead_count;
    for (var index = 0u; index < count; index++) {
        let wave = waves.list[index];
        let r = select(1.0, strength * sea_facing(wave, outward), strength > 0.0);
        let seen = visibility(vec4f(1.0, 4.0, 9.0, 0.0) * cycles_per_pixel_squared(wave.cycles_per_m, footprint));
        let weights = powers(r) * seen.xyz * vec3f(1.0, stokes, stokes);
        let rate_m = profile_rate_m(wave, sea_phase_turns(wave, point), weights);
        let variance = 0.5 * square(TAU * wave.amplitude_m) * dot(wave.cycles_per_m, wave.cycles_per_m);
        sum += vec3f(rate_m * wave.cycles_per_m, r * r * (1.0 - seen.x * seen.x) * variance);
    }
    return vec3f(TAU * sum.xy, sum.z);
}

// `sea_slope` in the far zone.
fn far_sea_slope(point: vec2f, footprint: Footprint) -> vec3f {
    return lead_slope(point, footprint, 0.0, vec2f(0.0), 0.0) + vec3f(0.0, 0.0, waves.trailing_variance);
}

fn sea_slope(point: vec2f, footprint: Footprint, shore: Shore, zone: u32) -> vec3f {
    let stokes = select(0.0, sea_height_share(point), zone == NEAR);
    // One fade serves all the waves here; their heights each have their own.
    let image_strength = select(waves.reflection * distance_fade(shore, waves.wavelength_m), 0.0, zone == FAR);
    var lead: vec3f;
    var rest: vec3f;
    // The waves, then their images. As a loop, the sums are compiled once.
    let rounds = 1u + u32(image_strength > 0.0);
    for (var round = 0u; round < rounds; round++) {
        let is_image = round > 0u;
        let at = select(point, mirror_in(shore, point), is_image);
        var pixel = footprint;
        pixel.away = select(footprint.away, reflect(footprint.away, shore.outward), is_image);
        let strength = select(0.0, image_strength, is_image);
        var sum = lead_slope(at, pixel, stokes, shore.outward, strength);
        if !is_image {
            lead = sum;
            sum = vec3f(0.0);
        }
        if zone != FAR {
            sum += quartet_slope(at, pixel, 0u, shore.outward, strength);
        }
        rest += vec3f(select(sum.xy, reflect(sum.xy, shore.outward), is_image), sum.z);
    }
    let kept = select(detail_share(point), 0.0, zone == FAR);
    return lead + vec3f(kept * rest.xy, mix(waves.trailing_variance, rest.z, kept * kept));
}
