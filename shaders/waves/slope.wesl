// The slope of the waves in one pixel, by zone. In each result xy is the slope that the pixel can
// show, and z is the variance of the slopes that it cannot, which shows as roughness.
import package::bindings::water;
import package::math::{TAU, smooth_unit, square, wrapped};
import package::river::{Bank, mirror_in};
import package::waves::elevation::{nearness, paper_image_strength, phase_turns};
import package::waves::reflection::{angle_fade, distance_fade};
import package::waves::stokes::{powers, profile_rate_m};

const NEAR: u32 = 0;
const MIDDLE: u32 = 1;
const FAR: u32 = 2;

// What a pixel covers of the water: an ellipse, drawn out away from the eye.
struct Footprint {
    away: vec2f,
    across_m: f32,
    along_m: f32,
}

// A wave fades as its wavelength falls from four pixels to two. Takes squared cycles per pixel.
fn visibility(cycles_squared: f32) -> f32 {
    return square(saturate(1.3333 - 5.3333 * cycles_squared));
}

fn cycles_per_pixel_squared(cycles_per_m: vec2f, footprint: Footprint) -> f32 {
    let along = footprint.along_m * footprint.away;
    let across = footprint.across_m * vec2f(-footprint.away.y, footprint.away.x);
    return square(dot(cycles_per_m, along)) + square(dot(cycles_per_m, across));
}

// Waves `first` to `end`, or with `is_image` their images in the bank. `stokes` weighs the bound harmonics.
fn sum_slopes(point: vec2f, footprint: Footprint, first: u32, end: u32, stokes: f32, bank: Bank, is_image: bool, strength: f32) -> vec3f {
    var sum = vec3f(0.0);
    for (var index = first; index < end; index++) {
        let wave = water.waves[index];
        let turns = dot(wave.cycles_per_m, point) + wave.phase_turns;
        let fineness = cycles_per_pixel_squared(wave.cycles_per_m, footprint);
        let r = select(1.0, strength * angle_fade(bank, wave), is_image);
        let seen = visibility(fineness);
        var rate_m = r * seen * wave.amplitude_m * sin(wrapped(turns));
        if stokes > 0.0 {
            let bound = stokes * vec2f(visibility(4.0 * fineness), visibility(9.0 * fineness));
            rate_m = profile_rate_m(wave, turns, powers(r) * vec3f(seen, bound));
        }
        sum += vec3f(rate_m * wave.cycles_per_m, r * r * (1.0 - seen * seen) * wave.slope_variance);
    }
    return vec3f(TAU * sum.xy, sum.z);
}

// What far water drops turns to roughness on the way there.
fn middleness(point: vec2f) -> f32 {
    return smooth_unit(2.5 - 2.5 * distance(point, water.mesh_eye.xy) / (water.middle_end_m + 1e-3));
}

fn physical_slope(point: vec2f, footprint: Footprint, bank: Bank, zone: u32) -> vec3f {
    let stokes = select(0.0, nearness(point), zone == NEAR);
    let lead = sum_slopes(point, footprint, 0u, water.lead_count, stokes, bank, false, 1.0);
    if zone == FAR {
        return lead + vec3f(0.0, 0.0, water.trailing_variance);
    }

    var rest = sum_slopes(point, footprint, water.lead_count, water.wave_count, 0.0, bank, false, 1.0);
    // One fade serves all the waves here; their heights each have their own.
    let strength = water.reflection * distance_fade(bank, water.wavelength_m);
    if strength > 0.0 {
        let image = mirror_in(bank, point);
        let flipped = Footprint(reflect(footprint.away, bank.outward), footprint.across_m, footprint.along_m);
        let sum = sum_slopes(image, flipped, 0u, water.lead_count, stokes, bank, true, strength)
            + sum_slopes(image, flipped, water.lead_count, water.wave_count, 0.0, bank, true, strength);
        rest += vec3f(reflect(sum.xy, bank.outward), sum.z);
    }
    let kept = middleness(point);
    return lead + vec3f(kept * rest.xy, mix(water.trailing_variance, rest.z, kept * kept));
}

// Mukai, Kato and Kosugi (2008), table 1, switched hard by distance.
fn paper_slope(point: vec2f, footprint: Footprint, bank: Bank, zone: u32) -> vec3f {
    let first_noise = water.wave_count + select(0u, water.noise_count, zone == FAR);
    var sum = sum_slopes(point, footprint, first_noise, first_noise + water.noise_count, 0.0, bank, false, 1.0);
    for (var index = 0u; index < water.wave_count; index++) {
        var wave = water.waves[index];
        if zone != NEAR {
            // A cosine of the same height (eq. 8), which far water holds at t = 0.
            wave.amplitude_m += wave.bound_m.y;
            wave.bound_m = vec2f(0.0);
            wave.phase_turns *= f32(zone == MIDDLE);
        }
        let east = vec2f(1.0 / wave.wavelength_m, 0.0);
        let cycles_per_m = east + sign(dot(wave.cycles_per_m, point)) * wave.cycles_per_m;
        let seen = visibility(cycles_per_pixel_squared(cycles_per_m, footprint));
        let rate_m = profile_rate_m(wave, phase_turns(wave, point), vec3f(seen));
        sum += vec3f(TAU * rate_m * cycles_per_m, (1.0 - seen * seen) * 0.5 * square(TAU * wave.amplitude_m * length(cycles_per_m)));
        if zone == NEAR {
            let image = mirror_in(bank, point);
            let strength = seen * paper_image_strength(wave) * distance_fade(bank, wave.wavelength_m);
            let turned = reflect(east + sign(dot(wave.cycles_per_m, image)) * wave.cycles_per_m, bank.outward);
            sum += vec3f(TAU * profile_rate_m(wave, phase_turns(wave, image), vec3f(strength)) * turned, 0.0);
        }
    }
    return sum;
}
