// All that changes slowly across the water: over a wave's length, not a ripple's. Near the eye that
// is many pixels, so `programs/swell.wesl` works it out on a small map that they share.
import package::bindings::{clamped, mirror_image, view, water, world};
import package::camera::{pixel_size_m, ray_to};
import package::light::sunlight::{past_floats, sunshine};
import package::math::unrotate;
import package::river::{Bank, nearer_bank};
import package::water::reflection::mirror_spot;
import package::waves::elevation::is_paper;
import package::waves::ripples::{band_slope, bands_seen, breeze_at};
import package::waves::slope::{Footprint, far_slope, middleness, paper_slope, physical_slope};

// The greatest values that the map's second, 8-bit texture holds.
const SWELL_RANGES: vec4f = vec4f(0.25, 0.25, 1.0, 7.0);

// Distances from the boat are from its side.
const HALF_BEAM_M: f32 = 0.6;

struct Swell {
    slope: vec2f,
    // The root of the slope variance that no pixel can show.
    roughness: f32,
    // The share of the mirrored ray's length that lies after the water.
    beyond: f32,
    // The rms slopes of the two short bands of ripples, the sunshine, and the distance to the nearest prop.
    details: vec4f,
}

fn zone_at(point: vec2f) -> u32 {
    let distance_m = distance(point, water.mesh_eye.xy);
    return u32(distance_m >= water.near_end_m) + u32(distance_m >= water.middle_end_m);
}

// How far a point of the water is from a prop, or out of range if the prop's images cannot fall there.
// They lie within `radius_m` of the line from it to the eye, and `slope` moves them sideways.
fn distance_to_prop_m(point: vec2f, prop: vec2f, radius_m: f32, slope: f32) -> f32 {
    let offset = unrotate(point - prop, normalize(view.eye.xy - prop + 1e-3));
    let is_in_line = max(abs(offset.y), -offset.x) < radius_m + (0.12 + slope) * length(offset);
    return select(2.0 * SWELL_RANGES.w, length(offset), is_in_line);
}

// A point of level water, as the eye sees it.
struct Site {
    point: vec2f,
    direction: vec3f,
    footprint: Footprint,
    bank: Bank,
}

fn site_of(point: vec2f) -> Site {
    let ray = ray_to(vec3f(point, 0.0));
    let direction = normalize(ray);
    let across_m = pixel_size_m(length(ray));
    let footprint = Footprint(normalize(direction.xy + 1e-4 * view.up.xy), across_m, across_m / max(-direction.z, 0.004));
    return Site(point, direction, footprint, nearer_bank(point));
}

fn swell_at(point: vec2f) -> Swell {
    let site = site_of(point);
    var waves: vec3f;
    if is_paper {
        waves = paper_slope(point, site.footprint, site.bank, zone_at(point));
    } else {
        waves = physical_slope(point, site.footprint, site.bank, zone_at(point));
    }
    return swell_of(site, waves, middleness(point));
}

// The same, for the physical model's far zone alone.
fn far_swell_at(point: vec2f) -> Swell {
    let site = site_of(point);
    return swell_of(site, far_slope(point, site.footprint), 0.0);
}

// `short_share` is how much of the two short bands of ripples the zone keeps.
fn swell_of(site: Site, slope_and_variance: vec3f, short_share: f32) -> Swell {
    let point = site.point;
    var waves = slope_and_variance;
    var ripples = vec2f(0.0);
    if !is_paper {
        let breeze = breeze_at(point, site.bank, site.footprint);
        let seen = bands_seen(site.footprint) * vec3f(1.0, vec2f(1.0, water.finest_ripples) * short_share);
        let amplitudes = seen * sqrt(breeze.variance.xyz);
        let kept = seen * smoothstep(vec3f(-1.0), vec3f(4.0), water.ripple_wavelength_m / site.footprint.along_m);
        waves += vec3f(amplitudes.x * band_slope(0u, point + breeze.warp_m), dot(vec4f(1.0 - kept * kept, 1.0), breeze.variance));
        // The slanting ray that shows waves from above would make ripples look like gravel.
        ripples = amplitudes.yz * (1.0 - 0.65 * view.flatness);
    }

    let beyond = textureSampleLevel(mirror_image, clamped, mirror_spot(vec3f(site.direction.xy, -site.direction.z), 0.0), 1.0).a;

    let buoy = water.world_from_prop[0][3].xy;
    let boat = water.world_from_prop[1][3].xy;
    let slope = length(waves.xy);
    let to_floats_m = min(distance_to_prop_m(point, buoy, 0.8, slope), distance_to_prop_m(point, boat, 2.4, slope) - HALF_BEAM_M);
    let to_props_m = min(to_floats_m, distance_to_prop_m(point, water.pole, 1.8, slope));
    // Waves bend the edges of shadows.
    let lit = vec3f(point + 2.0 * waves.xy, 0.0);
    var sun = sunshine(lit, world.sun);
    if min(distance(point, buoy), distance(point, boat) - HALF_BEAM_M) < SWELL_RANGES.w {
        sun *= past_floats(lit);
    }
    return Swell(waves.xy, sqrt(waves.z), max(beyond, view.flatness), vec4f(ripples, sun, to_props_m));
}
