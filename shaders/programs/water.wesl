// The water. Each way to its local waves is an entry point: a compiler drops what an entry point cannot reach
// before it does any work on it.
import package::camera::{clip_of, ray_to, view, window_offset};
import package::channel::shore_at;
import package::disturbance::foam::foam_at;
import package::disturbance::passing_map::{is_mapped, mapped_passing};
import package::land::output::dry_share;
import package::light::sky::haze_along;
import package::math::dither;
import package::mist::veil::land_behind_mist;
import package::samplers::clamped;
import package::still::{land_depth_m, still_at};
import package::water::block::water;
import package::water::common_case::{is_common_case, orthographic};
import package::water::diagram::{amplitude_colour, lamp_colour};
import package::water::local::{DETAIL_RANGES, LocalWater, far_water_at, local_water_at, sighting_of};
import package::water::mesh::{Patch, is_on_grid, patch_vertex};
import package::water::shading::{WaterPixel, water_colour};
import package::waves::list::waves;
import package::waves::model::height_share;
import package::waves::ripples::{band_slope, ripples};
import package::waves::surface::{drawn_elevation_m, elevation_m};
import package::waves::zones::{wanted_cell_m, zone_at};

// Ripples are read only where they show. They fade out first, so a wrong derivative there is harmless.
diagnostic(off, derivative_uniformity);

@group(0) @binding(24) var wave_map: texture_2d<f32>;
@group(0) @binding(25) var wave_map_details: texture_2d<f32>;

override shows_zones: bool = false;
override shows_bumps: bool = false;

// Orange, sky blue and purple stay apart in every kind of colour blindness (Okabe and Ito 2008).
const ZONE_TINTS: mat3x3f = mat3x3f(0.902, 0.624, 0.0, 0.337, 0.706, 0.914, 0.8, 0.475, 0.655);
// A tint's own brightness, and what the water's green and its slope add. Chosen by eye, so that waves still show.
const ZONE_SHADING: vec3f = vec3f(0.75, 0.3, 1.6);
// `view=bump` draws slopes this many times as steep, or those of ordinary waves would hardly show.
const BUMP_GAIN: f32 = 3.0;
// The waterline is smoothed over a pixel's length on the water, but over no more than this share of its distance.
const WIDEST_WATERLINE: f32 = 0.05;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) point: vec3f,
    @location(1) haze: vec4f,
    // Where the point is on the wave map, as homogeneous coordinates.
    @location(2) mapped: vec3f,
}

fn fragment_at(point: vec3f) -> Fragment {
    let mapped = water.map_from_world * vec4f(point.xy, 0.0, 1.0);
    return Fragment(clip_of(point), point, haze_along(ray_to(point)), mapped.xyw);
}

@vertex
fn vertex(tile: Patch, @builtin(vertex_index) index: u32) -> Fragment {
    let level = patch_vertex(tile, index);
    if !is_on_grid(index) {
        return fragment_at(vec3f(level, 0.0));
    }
    return fragment_at(vec3f(level, drawn_elevation_m(level, wanted_cell_m(level))));
}

@vertex
fn level_vertex(tile: Patch, @builtin(vertex_index) index: u32) -> Fragment {
    return fragment_at(vec3f(patch_vertex(tile, index), 0.0));
}

// How much of the pixel the land covers. The still layer knows that for level water; where the
// water has height, the land's depth moves the waterline.
fn land_cover(point: vec3f, picture: vec2f, over_level_water: f32) -> f32 {
    if point.z == 0.0 || orthographic() > 0.0 {
        return over_level_water;
    }
    let ray = point - view.eye;
    let depth_m = dot(ray, view.forward);
    // A ray to a crest above the eye would never meet level water.
    let stretch = 1.0 / max(-ray.z, 1e-6);
    let pixel_m = depth_m * min(view.pixel * (1.0 + depth_m * stretch), WIDEST_WATERLINE);
    let waves_and_level_m = vec2f(depth_m, depth_m * view.eye.z * stretch);
    let covers = saturate((waves_and_level_m - land_depth_m(picture)) / pixel_m + 0.5);
    return saturate(over_level_water + covers.x - covers.y);
}

fn with_ripples(point: vec2f, local: LocalWater) -> vec2f {
    var slope = local.slope;
    if local.details.x > 0.0 {
        // The waves under them carry the ripples to and fro.
        let carried = point + 0.5 * ripples.wavelength_m.x * slope;
        slope += local.details.x * band_slope(1u, carried);
        if local.details.y > 0.0 {
            slope += local.details.y * band_slope(2u, carried);
        }
    }
    return slope;
}

// With the land that stands in front of it.
fn finished(in: Fragment, own: vec3f) -> vec4f {
    let picture = in.pixel.xy * view.texel;
    var colour = own + (dither(in.pixel.xy) - 0.5) / 255.0;
    let still = still_at(picture);
    if still.a > 0.0 {
        let cover = land_cover(in.point, picture, dry_share(still.a));
        colour = mix(colour, land_behind_mist(still.rgb, picture), cover);
    }
    return vec4f(colour, 1.0);
}

fn shade(in: Fragment, slow: LocalWater, slope: vec2f) -> vec4f {
    var pixel = WaterPixel(in.point, in.pixel.xy * view.texel, in.haze, slope, 0.0, 0.0);
    var local = slow;
    if !is_common_case && is_mapped() {
        let passing = mapped_passing(in.point.xy);
        pixel.slope += passing.xy;
        pixel.passing_m = passing.z;
        local.roughness = length(vec2f(local.roughness, min(passing.w, 0.0)));
        if passing.w > 0.0 {
            pixel.foam = foam_at(in.point.xy, sighting_of(in.point.xy).footprint, passing.w);
        }
    }
    var colour = water_colour(pixel, local);
    if shows_zones {
        let gaze = select(normalize(in.point - view.eye), water.plan_gaze, orthographic() > 0.0);
        colour = ZONE_TINTS[zone_at(in.point.xy)] * dot(ZONE_SHADING, vec3f(1.0, colour.g, dot(local.slope, gaze.xy)));
    }
    if shows_bumps {
        colour = 0.5 + 0.5 * normalize(vec3f(-BUMP_GAIN * pixel.slope, 1.0));
    }
    return finished(in, colour);
}

@fragment
fn on_map(in: Fragment) -> @location(0) vec4f {
    let spot = min(in.mapped.xy / in.mapped.z, water.map_limit);
    let slopes = textureSampleLevel(wave_map, clamped, spot, 0.0);
    let details = textureSampleLevel(wave_map_details, clamped, spot, 0.0) * DETAIL_RANGES;
    let local = LocalWater(slopes.xy, slopes.z, slopes.w, details);
    return shade(in, local, with_ripples(in.point.xy, local));
}

@fragment
fn off_map(in: Fragment) -> @location(0) vec4f {
    let local = local_water_at(in.point.xy, shore_at(in.point.xy));
    return shade(in, local, with_ripples(in.point.xy, local));
}

@fragment
fn far(in: Fragment) -> @location(0) vec4f {
    let local = far_water_at(in.point.xy);
    return shade(in, local, local.slope);
}

@fragment
fn amplitude(in: Fragment) -> @location(0) vec4f {
    return finished(in, amplitude_colour(in.point.xy, sighting_of(in.point.xy).footprint.along_m));
}

@fragment
fn lamp(in: Fragment) -> @location(0) vec4f {
    return finished(in, lamp_colour(in.point.xy, sighting_of(in.point.xy).footprint.along_m));
}

// `view=elevation`: the height of the drawn surface as a grey, with nothing over it.
@fragment
fn elevation(in: Fragment) -> @location(0) vec4f {
    // Without perspective the pixel gives the point, more exactly than the rasteriser does.
    let point = mix(in.point, view.eye + window_offset(in.pixel.xy * view.texel), view.orthographic).xy;
    if shore_at(point).distance_m < 0.0 {
        discard;
    }
    return vec4f(vec3f(0.5 + 0.5 * height_share(point) * elevation_m(point, 0.0) / waves.height_m), 1.0);
}
