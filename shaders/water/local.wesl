// All that changes slowly across the water: over a wave's length, not a ripple's. Near the eye that
// is many pixels, so `programs/wave_map.wesl` works it out on a small map that they share.
import constants::THING_REACH_M;
import package::camera::{pixel_size_m, ray_to, view};
import package::channel::{Shore, rough_shore_at};
import package::disturbance::basin::sea_share;
import package::disturbance::from_above::basin_slope;
import package::light::sunlight::sunshine;
import package::light::world::world;
import package::samplers::clamped;
import package::still::mirror_image;
import package::things::traces::{distance_to_things_m, sunshine_past_things};
import package::water::reflection::mirror_spot;
import package::waves::footprint::Footprint;
import package::waves::model::{far_slope_at, has_ripples, slope_at};
import package::waves::ripples::{band_slope, bands_seen, breeze_at, ripples};
import package::waves::sea::detail_share;

// The greatest values of `details`, which the map keeps in 8 bits.
const DETAIL_RANGES: vec4f = vec4f(0.25, 0.25, 1.0, THING_REACH_M);
// These two are chosen by eye. From above, the slanting ray that shows waves would make ripples look like gravel.
const RIPPLES_FROM_ABOVE: f32 = 0.35;
// A unit of slope bends the edge of a shadow by this much.
const SHADOW_BEND_M: f32 = 2.0;
// At the horizon, a pixel is taken to be no longer than for a ray that dips by this.
const LEAST_DIP: f32 = 0.004;

struct LocalWater {
    slope: vec2f,
    // The root of the slope variance that no pixel can show.
    roughness: f32,
    // The share of the mirrored ray's length that lies after the water.
    beyond: f32,
    // The rms slopes of the two short bands of ripples, the sunshine, and the distance to the nearest thing.
    details: vec4f,
}

// A point of level water, as the eye sees it.
struct Sighting {
    point: vec2f,
    direction: vec3f,
    footprint: Footprint,
}

fn sighting_of(point: vec2f) -> Sighting {
    let ray = ray_to(vec3f(point, 0.0));
    let direction = normalize(ray);
    let away = normalize(direction.xy + 1e-4 * view.up.xy);
    let across_m = pixel_size_m(length(ray));
    return Sighting(point, direction, Footprint(away, across_m, across_m / max(-direction.z, LEAST_DIP)));
}

fn local_water_at(point: vec2f, shore: Shore) -> LocalWater {
    let sighting = sighting_of(point);
    let share = sea_share(point);
    var slope = vec3f(0.0);
    if share > 0.0 {
        slope = share * slope_at(point, sighting.footprint, shore);
    }
    return local_water(sighting, shore, slope, detail_share(point));
}

// The same, for the far zone alone.
fn far_water_at(point: vec2f) -> LocalWater {
    let sighting = sighting_of(point);
    let slope = sea_share(point) * far_slope_at(point, sighting.footprint);
    return local_water(sighting, rough_shore_at(point), slope, 0.0);
}

// `sea` is the open sea's slope. `short_share` is how much of the two short bands of ripples the zone keeps.
fn local_water(sighting: Sighting, shore: Shore, sea: vec3f, short_share: f32) -> LocalWater {
    let point = sighting.point;
    var sum = sea + basin_slope(point, sighting.footprint);
    var short_slopes = vec2f(0.0);
    if has_ripples() {
        let breeze = breeze_at(point, shore, sighting.footprint);
        let seen = bands_seen(sighting.footprint) * vec3f(1.0, vec2f(1.0, ripples.finest_share) * short_share);
        let amplitudes = seen * sqrt(breeze.variance.xyz);
        // The texture's own filtering takes more of a band, as it shrinks below four pixels.
        let kept = seen * smoothstep(vec3f(-1.0), vec3f(4.0), ripples.wavelength_m / sighting.footprint.along_m);
        let unseen = dot(vec4f(1.0 - kept * kept, 1.0), breeze.variance);
        sum += vec3f(amplitudes.x * band_slope(0u, point + breeze.warp_m), unseen);
        short_slopes = amplitudes.yz * mix(1.0, RIPPLES_FROM_ABOVE, view.orthographic);
    }

    let mirrored = vec3f(sighting.direction.xy, -sighting.direction.z);
    let beyond = textureSampleLevel(mirror_image, clamped, mirror_spot(mirrored, 0.0), 1.0).a;
    let lit = vec3f(point + SHADOW_BEND_M * sum.xy, 0.0);
    let sun = sunshine(lit, world.sun) * sunshine_past_things(lit);
    let details = vec4f(short_slopes, sun, distance_to_things_m(point));
    return LocalWater(sum.xy, sqrt(sum.z), max(beyond, view.orthographic), details);
}
