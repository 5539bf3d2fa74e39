// The slope of the waves in one pixel, by zone. In each result xy is the slope that the pixel can
// show, and z is the variance of the slopes that it cannot, which shows as roughness.
import package::bindings::water;
import package::math::{TAU, smooth_unit, square};
import package::river::{Bank, mirror_in};
import package::waves::elevation::{nearness, paper_image_strength, phase_turns};
import package::waves::reflection::{angle_fade, angle_fades, distance_fade};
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
fn visibility(cycles_squared: vec4f) -> vec4f {
    let root = saturate(1.3333 - 5.3333 * cycles_squared);
    return root * root;
}

fn cycles_per_pixel_squared(cycles_per_m: vec2f, footprint: Footprint) -> f32 {
    let along = footprint.along_m * footprint.away;
    let across = footprint.across_m * vec2f(-footprint.away.y, footprint.away.x);
    return square(dot(cycles_per_m, along)) + square(dot(cycles_per_m, across));
}

// The waves at the head of the list, or their images in the bank if those have a `strength`.
// `stokes` weighs the bound harmonics.
fn lead_slope(point: vec2f, footprint: Footprint, stokes: f32, bank: Bank, strength: f32) -> vec3f {
    var sum = vec3f(0.0);
    let count = water.lead_count;
    for (var index = 0u; index < count; index++) {
        let wave = water.waves[index];
        let r = select(1.0, strength * angle_fade(bank, wave), strength > 0.0);
        let seen = visibility(vec4f(1.0, 4.0, 9.0, 0.0) * cycles_per_pixel_squared(wave.cycles_per_m, footprint));
        let rate_m = profile_rate_m(wave, dot(wave.cycles_per_m, point) + wave.phase_turns, powers(r) * seen.xyz * vec3f(1.0, stokes, stokes));
        sum += vec3f(rate_m * wave.cycles_per_m, r * r * (1.0 - seen.x * seen.x) * wave.slope_variance);
    }
    return vec3f(TAU * sum.xy, sum.z);
}

// The same for the plain sinusoids in the quartets from `first` on.
fn quartet_slope(point: vec2f, footprint: Footprint, first: u32, bank: Bank, strength: f32) -> vec3f {
    // `cycles_per_pixel_squared`, multiplied out.
    let stretch = square(footprint.along_m) - square(footprint.across_m);
    let form = stretch * footprint.away.xxy * footprint.away.xyy * vec3f(1.0, 2.0, 1.0) + square(footprint.across_m) * vec3f(1.0, 0.0, 1.0);
    var sum = vec3f(0.0);
    let end = first + water.quartet_count;
    for (var index = first; index < end; index++) {
        let four = water.quartets[index];
        var seen = vec4f(1.0);
        var unseen = vec4f(0.0);
        if 4.0 * footprint.along_m > water.shortest_m {
            seen = visibility(four.east * (four.east * form.x + four.north * form.y) + four.north * four.north * form.z);
            unseen = 1.0 - seen * seen;
        }
        if strength > 0.0 {
            let r = strength * angle_fades(bank, four);
            if dot(r, r) == 0.0 {
                continue;
            }
            seen *= r;
            unseen *= r * r;
        }
        let turns = four.east * point.x + four.north * point.y + four.phase_turns;
        let rate_m = seen * four.amplitude_m * sin(TAU * fract(turns) - 0.5 * TAU);
        sum += vec3f(dot(rate_m, four.east), dot(rate_m, four.north), dot(unseen, four.slope_variance));
    }
    return vec3f(TAU * sum.xy, sum.z);
}

// What far water drops turns to roughness on the way there.
fn middleness(point: vec2f) -> f32 {
    return smooth_unit(2.5 - 2.5 * distance(point, water.mesh_eye.xy) / (water.middle_end_m + 1e-3));
}

// `physical_slope` in the far zone.
fn far_slope(point: vec2f, footprint: Footprint) -> vec3f {
    return lead_slope(point, footprint, 0.0, Bank(), 0.0) + vec3f(0.0, 0.0, water.trailing_variance);
}

fn physical_slope(point: vec2f, footprint: Footprint, bank: Bank, zone: u32) -> vec3f {
    let stokes = select(0.0, nearness(point), zone == NEAR);
    // One fade serves all the waves here; their heights each have their own.
    let image_strength = select(water.reflection * distance_fade(bank, water.wavelength_m), 0.0, zone == FAR);
    var lead: vec3f;
    var rest: vec3f;
    // The waves, then their images. As a loop, the sums are compiled once.
    let rounds = 1u + u32(image_strength > 0.0);
    for (var round = 0u; round < rounds; round++) {
        let is_image = round > 0u;
        let at = select(point, mirror_in(bank, point), is_image);
        let pixel = Footprint(select(footprint.away, reflect(footprint.away, bank.outward), is_image), footprint.across_m, footprint.along_m);
        let strength = select(0.0, image_strength, is_image);
        var sum = lead_slope(at, pixel, stokes, bank, strength);
        if !is_image {
            lead = sum;
            sum = vec3f(0.0);
        }
        if zone != FAR {
            sum += quartet_slope(at, pixel, 0u, bank, strength);
        }
        rest += vec3f(select(sum.xy, reflect(sum.xy, bank.outward), is_image), sum.z);
    }
    let kept = select(middleness(point), 0.0, zone == FAR);
    return lead + vec3f(kept * rest.xy, mix(water.trailing_variance, rest.z, kept * kept));
}

// Mukai, Kato and Kosugi (2008), table 1, switched hard by distance.
fn paper_slope(point: vec2f, footprint: Footprint, bank: Bank, zone: u32) -> vec3f {
    var sum = quartet_slope(point, footprint, select(0u, water.quartet_count, zone == FAR), bank, 0.0);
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
        let seen = visibility(vec4f(cycles_per_pixel_squared(cycles_per_m, footprint))).x;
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
